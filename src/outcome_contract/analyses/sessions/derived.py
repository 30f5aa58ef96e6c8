"""What is derived from sessions, and so is refreshed in the transaction that writes them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, literal, select

from outcome_contract.analyses.events import Timeline
from outcome_contract.analyses.search import fact_terms, index_sessions, text_terms
from outcome_contract.analyses.sessions.goal_checks import facts
from outcome_contract.store.tables import CURRENT, analyses, sessions
from outcome_contract.store.tables.search import backlog


class Written(NamedTuple):
    """A session just created or updated. `timeline` is None if its transcript was not touched."""

    id: int
    created: bool
    timeline: Timeline | None


def refresh(db: Connection, written: Sequence[Written]) -> None:
    """Index these sessions, and queue the analysis of each new transcript to be measured again."""
    if not written:
        return
    index_sessions(db, terms_of_sessions(db, {each.id: each.timeline for each in written}))
    if rewritten := [each.id for each in written if each.timeline and not each.created]:
        queued = (backlog.c.job == "costs", backlog.c.session_id.in_(rewritten))
        db.execute(delete(backlog).where(*queued))
        analyzed = select(literal("costs"), analyses.c.session_id)
        analyzed = analyzed.where(CURRENT, analyses.c.session_id.in_(rewritten))
        db.execute(insert(backlog).from_select(["job", "session_id"], analyzed))


def terms_of_sessions(
    db: Connection, timelines: Mapping[int, Timeline | None]
) -> dict[int, dict[str, str]]:
    """By session id, the terms of its stored title and goal check, and of its timeline if given."""
    stored = select(*sessions.c["id", "title", "goal_check"]).where(sessions.c.id.in_(timelines))
    terms = {}
    for session_id, title, goal_check in db.execute(stored):
        about = [text_terms([title or ""]), fact_terms(facts(goal_check) if goal_check else ())]
        terms[session_id] = {"about_terms": " ".join(about)}
        if timeline := timelines[session_id]:
            texts = (event["text"] for event in timeline.events)
            terms[session_id]["transcript_terms"] = text_terms(texts)
    return terms
