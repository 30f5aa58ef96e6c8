"""Handing runs to a runner process, and hearing when they end."""

import json
import logging
import subprocess
import sys
import threading
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import IO, Self, cast

import msgspec
from sqlalchemy import select

from outcome_contract.analyses.analyzer.command import Analyzer
from outcome_contract.analyses.runs.items import settle
from outcome_contract.analyses.runs.lifecycle import end_run
from outcome_contract.errors import OutcomeError
from outcome_contract.run_environment import for_runner
from outcome_contract.store import Store
from outcome_contract.store.tables import runs

# -P keeps a stray module in the working folder from being imported in place of a real one.
_RUNNER = [sys.executable, "-P", "-m", f"{__package__}.runner"]

log = logging.getLogger("outcome_contract")


class Launcher:
    """Starts a runner when one is needed. Leaving the `with` block lets it finish alone."""

    def __init__(
        self, store: Store, analyzer: Analyzer, on_end: Callable[[], object] = lambda: None
    ) -> None:
        self._store = store
        self._analyzer = analyzer
        self._on_end = on_end
        self._lock = threading.Lock()
        self._to_runner: IO[bytes] | None = None
        self._handed: set[int] = set()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._close_pipe()

    def start(self, run_ids: Collection[int]) -> None:
        """Have these committed runs started. One that cannot be is failed, with the reason."""
        if not run_ids:
            return
        try:
            with self._lock:
                pipe = self._to_runner = self._to_runner or self._spawn()
                self._handed.update(run_ids)
                with suppress(BrokenPipeError):  # `_listen` deals with a runner that died.
                    pipe.write(b"".join(b"%d\n" % run_id for run_id in run_ids))
                    pipe.flush()
        except OSError as error:
            self._fail_untaken(run_ids, str(error))

    def _spawn(self) -> IO[bytes]:
        process = subprocess.Popen(
            _RUNNER,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=for_runner(self._store.engine.url.render_as_string(hide_password=False)),
            start_new_session=True,
        )
        threading.Thread(target=self._listen, args=[process], daemon=True).start()
        pipe = cast(IO[bytes], process.stdin)
        with suppress(BrokenPipeError):
            pipe.write(json.dumps(msgspec.to_builtins(self._analyzer)).encode() + b"\n")
        return pipe

    def _listen(self, process: subprocess.Popen[bytes]) -> None:
        last_message = b"it gave no reason"
        with cast(IO[bytes], process.stdout) as lines:
            for line in lines:
                if line.strip().isdigit():
                    self._handed.discard(int(line))
                    self._on_end()
                else:
                    last_message = line.strip() or last_message
        process.wait()
        with self._lock:
            self._close_pipe()
            unfinished, self._handed = self._handed, set()
        if unfinished:
            self._fail_untaken(unfinished, last_message.decode(errors="replace"))

    def _close_pipe(self) -> None:
        if self._to_runner:
            with suppress(BrokenPipeError):
                self._to_runner.close()
        self._to_runner = None

    def _fail_untaken(self, run_ids: Collection[int], cause: str) -> None:
        """Fail the runs that no runner took. `reconcile` ends the others, with their processes."""
        reason = f"The process that supervises analyzers could not start this one.\n{cause}"
        untaken = select(runs.c.id).where(runs.c.id.in_(run_ids), runs.c.runner.is_(None))
        try:
            with self._store.write(runs=True) as db:
                now = self._store.now()
                for run_id in db.scalars(untaken).all():
                    end_run(db, run_id, now, reason)
                settle(db, now)
        except OutcomeError as error:
            log.warning("%s %s", reason, error)
        self._on_end()
