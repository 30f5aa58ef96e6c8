"""The `failures` view, as text for a person at a terminal."""

import re

from outcome_contract._text import plural
from outcome_contract._text.tables import table
from outcome_contract.operations.operation import Json
from outcome_contract.operations.renderers.parts import (
    COST_NOTE,
    cost,
    filter_note,
    page_note,
    paragraphs,
    seconds,
)


def failures_text(view: Json) -> str:
    """A page of Failures, their count, and how to read the events of the first."""
    total, unknown = view["counts"]["total"], view["counts"]["cost_unknown"]
    if not total:
        return (
            f"No analysis has a Failure{filter_note(view)}."
            " For failed tool calls, which need no analysis: outcomes analysis tools"
        )
    rows = [
        [
            cost(row["measured"]),
            seconds(row["measured"] and row["measured"]["agent_s"]),
            row["session_id"],
            row["segment_id"]
            + " (stale)" * row["stale"]
            + " (ungrounded)" * bool(row["ungrounded"]),
            f"{row['goal']} → {row['explanation']}",
        ]
        for row in view["rows"]
    ]
    counts = f"{plural(total, 'Failure')}{filter_note(view)}"
    counts += f", {unknown:,} of unknown cost. " if unknown else ". "
    footer = [(counts + page_note(view["page"], -(-total // view["per_page"]))).rstrip()]
    if unknown < total:
        footer.append(COST_NOTE)
    if row := next((row for row in view["rows"] if _is_plain(row["event_range"])), None):
        first, last = row["event_range"]
        command = f"sessions transcript {row['session_id']} --from-event {first} --to-event {last}"
        footer.append(f"To read the events of {row['segment_id']}: outcomes {command}")
    headings = [">COST", ">TIME", ">SESSION", "SEGMENT", "GOAL → EXPLANATION"]
    return paragraphs(table(headings, rows) if rows else "", "\n".join(footer))


def _is_plain(event_ids: list[str] | None) -> bool:
    """Whether there are ids, and they can be pasted into any shell as they are."""
    return event_ids is not None and all(re.fullmatch(r"\w[\w.:/-]*", id_) for id_ in event_ids)
