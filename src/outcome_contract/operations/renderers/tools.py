"""The `tools` view, as text for a person at a terminal."""

from outcome_contract._text import plural
from outcome_contract._text.tables import table
from outcome_contract.operations.operation import Json
from outcome_contract.operations.renderers.parts import (
    filter_note,
    page_note,
    paragraphs,
    rate,
    seconds,
)

_HEADINGS = [">CALLS", ">FAILED", ">CANCELLED", ">FAILURE RATE", ">MEAN", ">LONGEST"]


def tools_text(view: Json) -> str:
    """The rows and their totals, then what they leave out."""
    totals = view["totals"]
    unstated = f"Left out, with no stated result: {plural(totals['unstated'], 'call')}."
    if not totals["total"]:
        return paragraphs(
            f"No tool call with a result is stored{filter_note(view)}."
            " Import transcripts, or import them again: outcomes sessions import PATH",
            unstated if totals["unstated"] else "",
        )
    notes = [
        "Brackets hold 95% intervals.",
        unstated if totals["unstated"] else "",
        page_note(view["page"], -(-view["total_rows"] // view["per_page"])),
    ]
    return paragraphs(
        f"{plural(totals['total'], 'call')} in {plural(totals['sessions'], 'session')}"
        + filter_note(view),
        _calls(view["group_by_label"], [*view["rows"], totals]),
        _calls("Week", view["trend"]) if "trend" in view else "",
        " ".join(filter(None, notes)),
    )


def _calls(group: str, rows: list[Json]) -> str:
    cells = [
        [
            row["label"],
            *(f"{row[key]:,}" for key in ("total", "failed", "cancelled")),
            rate(row["failure_rate"], row["failure_interval"]),
            seconds(row["mean_s"]),
            seconds(row["longest_s"]),
            *(row[key] and row[key][:10] for key in ("first_failed_at", "last_failed_at")),
        ]
        for row in rows
    ]
    return table([group.upper(), *_HEADINGS, "FIRST FAILED", "LAST FAILED"], cells)
