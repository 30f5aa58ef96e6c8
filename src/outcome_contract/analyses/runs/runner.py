"""The detached process that supervises runs, so that they outlive whatever started them.

It reads the analyzer, and then one run's id a line, on stdin, and prints each id when it is done
with it. It leaves once stdin has closed and its runs have ended. One runner serves a whole batch,
because loading the database layer costs far more than a thread does.
"""

import json
import os
import secrets
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

import msgspec
from sqlalchemy import URL, Connection, Row, select

from outcome_contract import run_environment
from outcome_contract.analyses.analyzer.command import Analyzer
from outcome_contract.analyses.analyzer.output import Accepted, Rejected
from outcome_contract.analyses.analyzer.prompt import Prompt, build_prompt
from outcome_contract.analyses.runs.lifecycle import end_run, has_saved, take_run
from outcome_contract.analyses.runs.reconciling import settle
from outcome_contract.analyses.runs.supervising import NoTree, Supervisor
from outcome_contract.analyses.runs.workspace import Workspace
from outcome_contract.analyses.sessions.session import find_session
from outcome_contract.analyses.sessions.transcript import load_transcript
from outcome_contract.analyses.trees.saving import save_analysis
from outcome_contract.errors import Failed, OutcomeError, Uncertain
from outcome_contract.settings import ensure_home
from outcome_contract.store import Store
from outcome_contract.store.tables import OPEN, runs

_T = TypeVar("_T")

_WATCH_SECONDS = 1
# An answer has been paid for, so a run waits out a database that is restarting.
_PAUSES = (1, 2, 4, 8, 15, 30, 60, 60, 60, 60)


class _Runner:
    def __init__(self, store: Store, analyzer: Analyzer, workspace: Workspace) -> None:
        self._store = store
        self._analyzer = analyzer
        self._workspace = workspace
        self._active: dict[int, Supervisor] = {}
        self.left_runs_open = False

    def supervise(self, run_id: int) -> None:
        """See one run through, and record its end whatever goes wrong."""
        try:
            self._analyze(run_id)
        except Exception as error:
            reason = str(error) if isinstance(error, NoTree | OutcomeError) else repr(error)
            try:
                _with_retries(lambda: self._fail(run_id, reason))
            except OutcomeError:
                self.left_runs_open = True
        finally:
            self._active.pop(run_id, None)
            self._workspace.of_run(run_id).remove()
            with suppress(OSError):  # Whoever started us may be gone.
                os.write(sys.stdout.fileno(), b"%d\n" % run_id)

    def watch(self) -> None:
        """Stop the analyzer of each run that was deleted, or ended from another machine."""
        while True:
            time.sleep(_WATCH_SECONDS)
            active = self._active.copy()
            mine = select(runs.c.id).where(OPEN, runs.c.runner == self._workspace.name)
            with suppress(OutcomeError), self._store.read() as db:
                for run_id in active.keys() - set(db.scalars(mine)):
                    active[run_id].abandoned.set()

    def _analyze(self, run_id: int) -> None:
        if not (taken := _with_retries(lambda: self._take(run_id))):
            return
        target, prompt = taken
        supervisor = self._active[run_id] = Supervisor(
            self._analyzer.command,
            run_environment.for_run(run_id, target.id, _without_password(self._store.engine.url)),
            self._workspace.of_run(run_id),
        )
        answer = supervisor.ask(prompt.text)
        if isinstance(answer, Rejected) and _with_retries(lambda: self._is_wanted(run_id)):
            answer = supervisor.retry(prompt.text, answer)
        _with_retries(lambda: self._finish(run_id, target.id, target.transcript_bytes, answer))

    def _take(self, run_id: int) -> tuple[Row[Any], Prompt] | None:
        """The run's target and its prompt, unless another runner has the run."""
        with self._store.read() as db:
            target = find_session(db, find_session(db, run_id).analysis_target_id)
            prompt = build_prompt(target.id, load_transcript(db, target.id), self._analyzer.prompt)
        with self._store.write() as db:
            won = take_run(db, run_id, self._workspace.name, prompt.cuts)
        return (target, prompt) if won else None

    def _finish(
        self, run_id: int, target_id: int, read_bytes: int, answer: Accepted | Rejected
    ) -> None:
        if isinstance(answer, Accepted) and self._is_wanted(run_id):
            payload = {"session_id": target_id, "analyzer_session_id": run_id, **answer._asdict()}
            save_analysis(
                self._store, payload, read_bytes=read_bytes, also=lambda db: self._end(db, run_id)
            )
        else:
            with self._store.write() as db:
                self._end(db, run_id)

    def _is_wanted(self, run_id: int) -> bool:
        """Whether the run is still open, and has not saved through MCP already."""
        with self._store.read() as db:
            is_open = db.scalar(select(runs.c.id).where(runs.c.id == run_id, OPEN))
            return bool(is_open) and not has_saved(db, run_id)

    def _fail(self, run_id: int, reason: str) -> None:
        with self._store.write() as db:
            runner = db.scalar(select(runs.c.runner).where(runs.c.id == run_id))
            if runner in (None, self._workspace.name):
                self._end(db, run_id, reason)

    def _end(self, db: Connection, run_id: int, error: str | None = None) -> None:
        now = self._store.now()
        end_run(db, run_id, now, error)
        settle(db, now)


def _without_password(url: URL) -> str:
    return url.difference_update_query(["password"]).render_as_string(hide_password=True)


def _with_retries(action: Callable[[], _T]) -> _T:
    for pause in _PAUSES:
        try:
            return action()
        except (Failed, Uncertain):
            time.sleep(pause)
    return action()


def main() -> None:
    """Supervise the runs named on stdin."""
    analyzer = msgspec.convert(json.loads(sys.stdin.readline()), Analyzer)
    workspace = Workspace(secrets.token_hex(8))
    runner = _Runner(Store(), analyzer, workspace)
    ensure_home()
    workspace.folder.mkdir(mode=0o700, parents=True)
    with workspace.lock():
        threading.Thread(target=runner.watch, daemon=True).start()
        threads: list[threading.Thread] = []
        for line in sys.stdin:
            threads = [thread for thread in threads if thread.is_alive()]
            threads.append(threading.Thread(target=runner.supervise, args=[int(line)]))
            threads[-1].start()
        for thread in threads:
            thread.join()
    if not runner.left_runs_open:  # `reconcile` ends the runs of a folder that is left behind.
        workspace.remove()


if __name__ == "__main__":
    main()
