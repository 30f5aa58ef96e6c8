"""The detached process that supervises runs, so that they outlive whatever started them.

It reads the analyzer, and then one run's id a line, on stdin, and prints each id when it is done
with it. It leaves once stdin has closed and its runs have ended. One runner serves a whole batch,
because loading the database layer costs far more than a thread does.
"""

import json
import os
import resource
import secrets
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

import msgspec
from sqlalchemy import URL, Connection, select

from outcome_contract import run_environment
from outcome_contract.analyses.analyzer.command import Analyzer
from outcome_contract.analyses.analyzer.output import Accepted, Rejected
from outcome_contract.analyses.analyzer.prompt import build_prompt, retry_prompt
from outcome_contract.analyses.analyzer.saving import save_answer
from outcome_contract.analyses.runs.adopting import adopt_orphans
from outcome_contract.analyses.runs.items import settle
from outcome_contract.analyses.runs.lifecycle import end_run, has_saved, pop_rejection, take_run
from outcome_contract.analyses.runs.liveness import BEAT_EVERY, beat
from outcome_contract.analyses.runs.supervising import NoTree, Supervisor
from outcome_contract.analyses.runs.workspace import Workspace
from outcome_contract.analyses.sessions.session import find_session
from outcome_contract.analyses.sessions.transcript import load_transcript
from outcome_contract.analyses.trees import INVALID_TREE
from outcome_contract.errors import Failed, OutcomeError, Refused, Uncertain
from outcome_contract.settings import ensure_home
from outcome_contract.store import Store
from outcome_contract.store.tables import OPEN, runs

_T = TypeVar("_T")

_WATCH_SECONDS = 1
_OPEN_FILES = 10_240  # A run holds three, and macOS allows no more than this.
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
            cause = str(error) if isinstance(error, OutcomeError) else repr(error)
            failure = error if isinstance(error, NoTree) else NoTree(f"The run broke off.\n{cause}")
            try:
                _with_retries(lambda: self._fail(run_id, failure))
            except OutcomeError:
                self.left_runs_open = True
        finally:
            self._active.pop(run_id, None)
            self._workspace.of_run(run_id).remove()
            with suppress(OSError):  # Whoever started us may be gone.
                os.write(sys.stdout.fileno(), b"%d\n" % run_id)

    def watch(self) -> None:
        """Show that this runner lives, and stop each analyzer whose run was ended or deleted."""
        name, next_beat = self._workspace.name, time.monotonic() + BEAT_EVERY.total_seconds()
        while True:
            time.sleep(_WATCH_SECONDS)
            active = self._active.copy()
            with suppress(OutcomeError):
                with self._store.read() as db:
                    mine = set(db.scalars(select(runs.c.id).where(OPEN, runs.c.runner == name)))
                for run_id in active.keys() - mine:
                    active[run_id].abandoned.set()
                if mine and time.monotonic() > next_beat:
                    with self._store.write(runs=True) as db:
                        beat(db, name)
                    next_beat = time.monotonic() + BEAT_EVERY.total_seconds()

    def _analyze(self, run_id: int) -> None:
        if not (taken := _with_retries(lambda: self._take(run_id))):
            return
        target_id, prompt = taken
        supervisor = self._active[run_id] = Supervisor(
            self._analyzer.command,
            run_environment.for_run(run_id, target_id, _without_password(self._store.engine.url)),
            self._workspace.of_run(run_id),
        )
        if rejected := self._attempt(run_id, target_id, prompt):
            rejected = self._attempt(run_id, target_id, retry_prompt(prompt, rejected))
        if rejected:
            raise supervisor.invalid_twice(rejected)

    def _take(self, run_id: int) -> tuple[int, bytes] | None:
        """The run's target and its prompt, unless the run is not this runner's to start."""
        with self._store.read() as db:
            target = find_session(db, find_session(db, run_id).analysis_target_id)
            events = load_transcript(db, target.id)
        prompt = build_prompt(target.id, events, self._analyzer.prompt)
        read = {
            "cuts": prompt.cuts,
            "read_version": target.transcript_version,
            "event_ids": [event["id"] for event in events],
        }
        with self._store.write(runs=True) as db:
            won = take_run(db, run_id, self._workspace.name, self._analyzer, **read)
        return (target.id, prompt.text) if won else None

    def _attempt(self, run_id: int, target_id: int, prompt: bytes) -> Rejected | None:
        """Ask once, and end the run, unless there was a tree and it was turned down."""
        try:
            answer = self._active[run_id].ask(prompt)
        except NoTree as failure:
            # It may have given its tree to a tool or a command, which refused it.
            if failure.exit_status is None:
                raise
            if not (refused := _with_retries(lambda: self._pop_rejection(run_id))):
                raise
            answer = refused
        return _with_retries(lambda: self._land(run_id, target_id, answer))

    def _land(self, run_id: int, target_id: int, answer: Accepted | Rejected) -> Rejected | None:
        """Save the answer and end the run, or else give the reasons to ask again."""
        if not self._is_wanted(run_id):
            with self._store.write(runs=True) as db:
                self._end(db, run_id)
            return None
        if isinstance(answer, Rejected):
            self._pop_rejection(run_id)  # What it printed came later than any save it tried.
            return answer
        payload = {"session_id": target_id, **answer._asdict()}
        try:
            save_answer(self._store, payload, run_id, also=lambda db: self._end(db, run_id))
        except Refused as error:
            if error.code != INVALID_TREE:
                raise
            return self._pop_rejection(run_id)
        return None

    def _pop_rejection(self, run_id: int) -> Rejected | None:
        with self._store.write(runs=True) as db:
            return pop_rejection(db, run_id)

    def _is_wanted(self, run_id: int) -> bool:
        """Whether the run is still open, and has not saved through MCP already."""
        with self._store.read() as db:
            is_open = db.scalar(select(runs.c.id).where(runs.c.id == run_id, OPEN))
            return bool(is_open) and not has_saved(db, run_id)

    def _fail(self, run_id: int, failure: NoTree) -> None:
        with self._store.write(runs=True) as db:
            runner = db.scalar(select(runs.c.runner).where(runs.c.id == run_id))
            if runner in (None, self._workspace.name):
                self._end(db, run_id, str(failure), failure.exit_status)

    def _end(
        self, db: Connection, run_id: int, error: str | None = None, exit_status: int | None = None
    ) -> None:
        now = self._store.now()
        end_run(db, run_id, now, error, exit_status)
        settle(db, now)


def _allow_open_files() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < _OPEN_FILES:  # No limit is -1 on Linux.
        most = _OPEN_FILES if hard < 0 else min(hard, _OPEN_FILES)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))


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
    _allow_open_files()
    adopt_orphans()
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
