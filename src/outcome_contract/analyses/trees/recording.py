"""What is kept apart from a current tree, so that no view over many sessions has to read one."""

from typing import Any

from sqlalchemy import Connection, bindparam, delete, insert

from outcome_contract.analyses.search import text_terms
from outcome_contract.analyses.trees.grounding import Grounding
from outcome_contract.analyses.trees.segments import Node, is_failure, texts_of, walk
from outcome_contract.store.tables.search import failed_segments

_UNKNOWN_COST = -1
_FORGET = delete(failed_segments).where(failed_segments.c.session_id == bindparam("session"))
_RECORD = insert(failed_segments).returning(failed_segments.c.id)


def costs(grounding: Grounding) -> dict[str, Any]:
    """An analysis's columns of cost. Its Failures cost 0 only if everything is known."""
    whole = grounding.timeline.measure(grounding.timeline.whole)
    costed = not (whole["cost_usd"] is None or whole["unpriced"] or grounding.unmeasured_failures)
    failed = grounding.failed and grounding.failed["cost_usd"]
    return {
        "cost_usd": whole["cost_usd"],
        "failed_cost_usd": failed or (0.0 if costed else None),
        "costed": costed,
    }


def tree_terms(root: Node) -> str:
    """The search terms of a masked tree."""
    return text_terms(text for segment, _ in walk(root) for text in texts_of(segment))


def record_failures(db: Connection, session_id: int, grounding: Grounding) -> None:
    """Replace a session's rows of the `failures` view."""
    db.execute(_FORGET, {"session": session_id})
    if rows := failure_rows(session_id, grounding):
        db.execute(_RECORD, rows)


def failure_rows(session_id: int, grounding: Grounding) -> list[dict[str, Any]]:
    """A row of `failed_segments` for each Failure in the tree."""
    rows = []
    for position, (segment, depth) in enumerate(walk(grounding.root)):
        if not is_failure(segment):
            continue
        goal, explanation = texts_of(segment)
        measured = grounding.measures_of(segment["id"])
        described = {
            "segment_id": segment["id"],
            "depth": depth,
            "goal": goal,
            "explanation": explanation,
            "event_range": measured and segment["meta"]["event_range"],
            "measured": measured,
            "ungrounded": grounding.faults.get(segment["id"]),
        }
        rows.append(
            {
                "session_id": session_id,
                "position": position,
                "rank": (measured and measured["cost_usd"]) or _UNKNOWN_COST,
                "segment": described,
                "segment_terms": text_terms([goal, explanation]),
            }
        )
    return rows
