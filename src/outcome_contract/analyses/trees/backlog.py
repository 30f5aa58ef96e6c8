"""Deriving what an upgrade or a changed transcript has left to do, when it is first needed.

`terms` indexes a session that release 0.1.0 stored, and `failures` lists its tree's Failures.
`costs` measures an analysis again, after its transcript was rewritten.
"""

import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal

from sqlalchemy import Connection, bindparam, delete, func, select, update

from outcome_contract._text import plural
from outcome_contract.analyses.search import index_sessions
from outcome_contract.analyses.sessions.derived import terms_of_sessions
from outcome_contract.analyses.sessions.transcript import load_timeline
from outcome_contract.analyses.trees.analysis import load_analysis
from outcome_contract.analyses.trees.grounding import Grounding
from outcome_contract.analyses.trees.recording import costs, record_failures, tree_terms
from outcome_contract.errors import Failed
from outcome_contract.store import Store
from outcome_contract.store.tables import analyses
from outcome_contract.store.tables.search import backlog

Job = Literal["terms", "failures", "costs"]

_DOING = {
    "terms": "indexing for search",
    "failures": "listing the Failures of older analyses",
    "costs": "measuring analyses against their new transcripts",
}
_AT_ONCE = 16  # Other writers get a turn between these.
_REPORT_SECONDS = 2.0
_WAITING = select(backlog.c.session_id).where(backlog.c.job == bindparam("job"))
_NEXT = _WAITING.limit(_AT_ONCE)
_LEFT = _WAITING.with_only_columns(func.count())

_fails_if_slow = ContextVar("fails_if_slow", default=False)


def catch_up(store: Store, job: Job) -> None:
    """Do `job` for each session that awaits it. With none, this only reads.

    Every few seconds it says on stderr how many are left.
    """
    reported = time.monotonic()
    while True:
        with store.read() as db:
            waiting = db.scalars(_NEXT, {"job": job}).all()
        if not waiting:
            return
        _do(store, job, waiting)
        if time.monotonic() - reported >= _REPORT_SECONDS:
            _report(store, job)
            reported = time.monotonic()


@contextmanager
def failing_if_slow() -> Iterator[None]:
    """Inside this block, `catch_up` stops and raises its first report. What it did is kept."""
    token = _fails_if_slow.set(True)
    try:
        yield
    finally:
        _fails_if_slow.reset(token)


def _report(store: Store, job: Job) -> None:
    with store.read() as db:
        left = db.scalar(_LEFT, {"job": job})
    if not left:
        return
    progress = f"{_DOING[job]}, with {plural(left, 'session')} to go"
    if _fails_if_slow.get():
        raise Failed("catching-up", "the database", progress, "ask again", status=503)
    print(f"outcomes: {progress}", file=sys.stderr)


def _do(store: Store, job: Job, session_ids: Sequence[int]) -> None:
    take = delete(backlog).where(backlog.c.job == job, backlog.c.session_id.in_(session_ids))
    with store.write(sessions=session_ids) as db:
        # Another process may have done some of them since they were read.
        taken = db.scalars(take.returning(backlog.c.session_id)).all()
        if job == "terms":
            _index(db, taken)
        else:
            for session_id in taken:
                _measure(db, session_id)


def _index(db: Connection, session_ids: Sequence[int]) -> None:
    terms: dict[int, dict[str, str]] = {}
    for session_id in session_ids:  # One transcript is in memory at a time.
        terms |= terms_of_sessions(db, {session_id: load_timeline(db, session_id)})
        if analysis := load_analysis(db, session_id):
            terms[session_id]["tree_terms"] = tree_terms(analysis["root"])
    index_sessions(db, terms)


def _measure(db: Connection, session_id: int) -> None:
    if analysis := load_analysis(db, session_id):
        grounding = Grounding(analysis["root"], load_timeline(db, session_id))
        db.execute(update(analyses).where(analyses.c.id == analysis["id"]), costs(grounding))
        record_failures(db, session_id, grounding)
