"""The `stats` view, as text for a person at a terminal."""

from outcome_contract._text.tables import table
from outcome_contract.analyses.sessions import count_analyses
from outcome_contract.operations.operation import Json
from outcome_contract.operations.renderers.parts import (
    COST_NOTE,
    FIGURES,
    figures,
    filter_note,
    money,
    paragraphs,
    rate,
    title,
)

_BAR_WIDTH = 30


def stats_text(view: Json) -> str:
    """The rows and their totals, the distribution as bars, and the worst transcripts."""
    if not view["totals"]["transcripts"]:
        return f"Nothing is analyzed{filter_note(view)}. Pick a session: outcomes analysis ledger"
    most = max(bucket["count"] for bucket in view["failure_distribution"])
    bars = [
        [bucket["label"], f"{bucket['count']:,}", "█" * -(-_BAR_WIDTH * bucket["count"] // most)]
        for bucket in view["failure_distribution"]
    ]
    worst = [[row["session_id"], *figures(row), title(row)] for row in view["worst_transcripts"]]
    return paragraphs(
        f"{count_analyses(view['totals']['transcripts'])}{filter_note(view)}",
        _rates(view["group_by_label"], [*view["rows"], view["totals"]]),
        _rates("Week", view["trend"]) if "trend" in view else "",
        f"Brackets hold 95% intervals. {_costing(view['totals'])}",
        table(["FAILED SEGMENTS", ">TRANSCRIPTS", ""], bars),
        "Most failed Segments\n" + table([">SESSION", *FIGURES, "TITLE"], worst),
    )


def _rates(group: str, rows: list[Json]) -> str:
    cells = [
        [
            row["label"],
            f"{row['transcripts']:,}",
            rate(row["transcript_success_rate"], row["transcript_success_interval"]),
            f"{row['segments']:,}",
            rate(row["segment_success_rate"], row["segment_success_interval"]),
            f"{row['avg_failed_segments']:.2f}",
            money(row["cost_usd"], partial=row["costed"] < row["transcripts"]),
            money(row["failed_cost_usd"], partial=row["costed"] < row["transcripts"]),
        ]
        for row in rows
    ]
    headings = [">TRANSCRIPTS", ">SUCCEEDED", ">SEGMENTS", ">SUCCEEDED", ">FAILED EACH"]
    return table([group.upper(), *headings, ">COST", ">OF IT FAILED"], cells)


def _costing(totals: Json) -> str:
    if totals["cost_usd"] is None:
        return "No cost is known."
    return f"{COST_NOTE}\nAll is known for {totals['costed']:,} of {totals['transcripts']:,}."
