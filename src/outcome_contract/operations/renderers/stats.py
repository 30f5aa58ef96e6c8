"""The `stats` view, as text for a person at a terminal."""

from outcome_contract._text.tables import table
from outcome_contract.analyses.sessions import count_analyses
from outcome_contract.operations.operation import Json
from outcome_contract.operations.renderers.parts import (
    FIGURES,
    figures,
    filter_note,
    paragraphs,
    title,
)

_BAR_WIDTH = 30


def stats_text(view: Json) -> str:
    """The rows and their totals, the distribution as bars, and the worst transcripts."""
    if not view["totals"]["transcripts"]:
        return f"Nothing is analyzed{filter_note(view)}. Pick a session: outcomes analysis ledger"
    rates = [
        [
            row["label"],
            f"{row['transcripts']:,}",
            f"{row['transcript_success_rate']:.1%}",
            f"{row['segments']:,}",
            f"{row['segment_success_rate']:.1%}",
            f"{row['avg_failed_segments']:.2f}",
        ]
        for row in [*view["rows"], view["totals"]]
    ]
    most = max(bucket["count"] for bucket in view["failure_distribution"])
    bars = [
        [bucket["label"], f"{bucket['count']:,}", "█" * -(-_BAR_WIDTH * bucket["count"] // most)]
        for bucket in view["failure_distribution"]
    ]
    worst = [[row["session_id"], *figures(row), title(row)] for row in view["worst_transcripts"]]
    headings = [">TRANSCRIPTS", ">SUCCEEDED", ">SEGMENTS", ">SUCCEEDED", ">FAILED EACH"]
    return paragraphs(
        f"{count_analyses(view['totals']['transcripts'])}{filter_note(view)}",
        table([view["group_by_label"].upper(), *headings], rates),
        table(["FAILED SEGMENTS", ">TRANSCRIPTS", ""], bars),
        "Most failed Segments\n" + table([">SESSION", *FIGURES, "TITLE"], worst),
    )
