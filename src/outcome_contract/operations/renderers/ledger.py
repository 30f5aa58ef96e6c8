"""The `ledger` view, as text for a person at a terminal."""

from outcome_contract._text import plural
from outcome_contract._text.tables import table
from outcome_contract.operations.operation import Json
from outcome_contract.operations.renderers.parts import (
    COST_NOTE,
    FIGURES,
    attributes,
    cost,
    figures,
    filter_note,
    page_note,
    paragraphs,
    title,
)


def ledger_text(view: Json) -> str:
    """A page of the ledger, then its counts."""
    counts = view["counts"]
    if not counts["total"]:
        if applied := view["filters"]["applied"]:
            kind = (
                "archived session" if applied.get("scope", "archived") == "archived" else "session"
            )
            return f"No {kind} matches{filter_note(view)}."
        return "No session is archived yet. Bring some in with: outcomes sessions import PATH"
    rows = [
        [
            row["session_id"],
            row["created_at"][:10],
            *(figures(row["analysis"]) if row["analysis"] else ["not analyzed", None, None]),
            cost(row["measured"]),
            row["measured"]["tool_failures"],
            *attributes(row),
            title(row),
        ]
        for row in view["rows"]
    ]
    headings = [">SESSION", "CREATED", *FIGURES, ">COST", ">FAILED CALLS"]
    headings += ["HARNESS", "MODEL", "AGENT ROOT", "TITLE"]
    footer = (
        f"{plural(counts['total'], 'session')}{filter_note(view)}: "
        f"{counts['analyzed']:,} analyzed, {counts['total'] - counts['analyzed']:,} not. "
        + page_note(view["page"], -(-counts["total"] // view["per_page"]))
    )
    priced = any(row["measured"]["cost_usd"] for row in view["rows"])
    return paragraphs(table(headings, rows) if rows else "", footer.rstrip(), COST_NOTE * priced)
