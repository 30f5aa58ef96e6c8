"""Deriving what an upgrade or a changed transcript has left to do, when it is first needed.

`terms` indexes a session that release 0.1.0 stored, and `failures` lists its tree's Failures.
`costs` measures an analysis again, after its transcript was rewritten.
"""

from typing import Literal

from sqlalchemy import Connection, bindparam, delete, select, update

from outcome_contract.analyses.search import index_sessions
from outcome_contract.analyses.sessions.derived import terms_of_sessions
from outcome_contract.analyses.sessions.transcript import load_timeline
from outcome_contract.analyses.trees.analysis import load_analysis
from outcome_contract.analyses.trees.grounding import Grounding
from outcome_contract.analyses.trees.recording import costs, record_failures, tree_terms
from outcome_contract.store import Store
from outcome_contract.store.tables import analyses
from outcome_contract.store.tables.search import backlog

Job = Literal["terms", "failures", "costs"]

_AT_ONCE = 16  # Other writers get a turn between these.
_NEXT = select(backlog.c.session_id).where(backlog.c.job == bindparam("job")).limit(_AT_ONCE)


def catch_up(store: Store, job: Job) -> None:
    """Do `job` for each session that awaits it. With none, this only reads."""
    while True:
        with store.read() as db:
            waiting = db.scalars(_NEXT, {"job": job}).all()
        if not waiting:
            return
        take = delete(backlog).where(backlog.c.job == job, backlog.c.session_id.in_(waiting))
        with store.write(sessions=waiting) as db:
            taken = db.scalars(take.returning(backlog.c.session_id)).all()  # Less a rival's.
            if job == "terms":
                _index(db, list(taken))
            else:
                for session_id in taken:
                    _measure(db, session_id)


def _index(db: Connection, session_ids: list[int]) -> None:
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
