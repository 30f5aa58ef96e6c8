"""Sessions, analyses, the ledger and the stats, as text for a person at a terminal."""

from textwrap import indent
from typing import Any

from outcome_contract._text import plural
from outcome_contract._text.tables import cell, table
from outcome_contract.analyses.segments import walk
from outcome_contract.analyses.sessions.session import count_analyses

Json = dict[str, Any]

_TITLE_WIDTH = 60
_BAR_WIDTH = 30
_FIGURES = ("OUTCOME", ">FAILED", ">SEGMENTS")


def session_text(answer: Json) -> str:
    """A session's fields, leaving out those that are not set."""
    session = answer["session"]
    check = session["goal_check"]
    size = plural(session["transcript_bytes"], "byte")
    fields = {
        "Slug": session["slug"],
        "Title": session["title"],
        "Status": session["status"],
        "Agent root": session["agent_root"],
        "Harness": session["agent_runtime"],
        "Model": session["model"],
        "Created": session["created_at"],
        "Archived": session["archived_at"],
        "Transcript": f"{plural(session['transcript_events'], 'event')}, {size}",
        "Goal check": check and f"{check['verdict']} ({check['goal_name'] or check['goal_id']})",
        "Genesis": session["genesis"],
        "Analysis of": session["analysis_target_id"],
    }
    return table(["Session", str(session["id"])], (row for row in fields.items() if row[1]))


def transcript_text(page: Json) -> str:
    """Each event under its id and role. Its text is indented, so it cannot pass for a heading."""
    if not page["events"]:
        return f"Session {page['session_id']} has no transcript."
    blocks = [f"Sub-agent {page['agent']}"] if page["agent"] else []
    for event in page["events"]:
        heading = f"[{event['id']}] {event['role']}" + " (continued)" * ("continued" in event)
        blocks.append(f"{cell(heading)}\n{indent(event['text'], '    ')}")
    return _paragraphs(*blocks, _page_note(page["page"], page["total_pages"]))


def analysis_text(view: Json) -> str:
    """A session's analysis, then the ones that it superseded."""
    session = view["session"]
    heading = f"Session {session['id']}: {cell(session['title'] or session['slug'])}"
    if failure := view["last_failure"]:
        run = f"The analyzer's last run, session {failure['analysis_session_id']}, failed:"
        heading = _paragraphs(heading, f"{run}\n{indent(failure['error'], '    ')}")
    if view["analysis"] is None:
        return _paragraphs(heading, view["note"])
    previous = [
        [analysis["id"], *_figures(analysis), analysis["analyzed_at"], analysis["superseded_at"]]
        for analysis in view["previous_analyses"]
    ]
    superseded = table([">EARLIER", *_FIGURES, "ANALYZED", "SUPERSEDED"], previous)
    return _paragraphs(heading, _analysis(view["analysis"]), superseded if previous else "")


def get_text(answer: Json) -> str:
    """One analysis with its tree."""
    return _analysis(answer["outcome_analysis"])


def list_text(answer: Json) -> str:
    """A page of current analyses."""
    pagination = answer["pagination"]
    if not pagination["total_count"]:
        return "No analysis matches. Save one with: outcomes analysis save FILE"
    rows = [
        [row["id"], row["session_id"], row["analyzed_at"], *_figures(row), *_attributes(row)]
        for row in answer["outcome_analyses"]
    ]
    headings = [">ID", ">SESSION", "ANALYZED", *_FIGURES, "HARNESS", "MODEL", "AGENT ROOT"]
    paging = _page_note(pagination["page"], pagination["total_pages"])
    footer = f"{count_analyses(pagination['total_count'])}. {paging}"
    return _paragraphs(table(headings, rows) if rows else "", footer)


def ledger_text(view: Json) -> str:
    """A page of the ledger, then its counts."""
    counts = view["counts"]
    if not counts["total"]:
        if view["filters"]["applied"]:
            return f"No archived session matches{_filtered(view)}."
        return "No session is archived yet. Bring some in with: outcomes sessions import PATH"
    rows = [
        [
            row["session_id"],
            row["created_at"][:10],
            *(_figures(row["analysis"]) if row["analysis"] else ["not analyzed", None, None]),
            *_attributes(row),
            _title(row),
        ]
        for row in view["rows"]
    ]
    headings = [">SESSION", "CREATED", *_FIGURES, "HARNESS", "MODEL", "AGENT ROOT", "TITLE"]
    footer = (
        f"{plural(counts['total'], 'session')}{_filtered(view)}: "
        f"{counts['analyzed']:,} analyzed, {counts['unanalyzed']:,} not. "
        + _page_note(view["page"], -(-counts["total"] // view["per_page"]))
    )
    return _paragraphs(table(headings, rows) if rows else "", footer)


def stats_text(view: Json) -> str:
    """The rows and their totals, the distribution as bars, and the worst transcripts."""
    if not view["totals"]["transcripts"]:
        return f"Nothing is analyzed{_filtered(view)}. Pick a session: outcomes analysis ledger"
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
    worst = [[row["session_id"], *_figures(row), _title(row)] for row in view["worst_transcripts"]]
    figures = [">TRANSCRIPTS", ">SUCCEEDED", ">SEGMENTS", ">SUCCEEDED", ">FAILED EACH"]
    return _paragraphs(
        f"{count_analyses(view['totals']['transcripts'])}{_filtered(view)}",
        table([view["group_by_label"].upper(), *figures], rates),
        table(["FAILED SEGMENTS", ">TRANSCRIPTS", ""], bars),
        "Most failed Segments\n" + table([">SESSION", *_FIGURES, "TITLE"], worst),
    )


def _analysis(analysis: Json) -> str:
    lines = [
        f"Analysis {analysis['id']}, saved {analysis['analyzed_at']}: {analysis['root_outcome']}, "
        f"{plural(analysis['segment_count'], 'Segment')}, "
        f"{analysis['failure_segment_count']:,} failed, {analysis['max_depth']} deep."
    ]
    if analysis["stale"]:
        lines.append("Stale: the transcript has changed since it was analyzed.")
    if analysis["notes"]:
        lines.append(f"Notes:\n{indent(analysis['notes'], '    ')}")
    segments = (
        [
            segment["id"],
            segment["outcome"]["kind"],
            f"{segment['trigger']['kind']} ({segment['trigger']['source']})",
            segment["goal"]["kind"],
            f"{'  ' * depth}{segment['goal']['text']} → {segment['outcome']['explanation']}",
        ]
        for segment, depth in walk(analysis["root"])
    )
    headings = ["SEGMENT", "OUTCOME", "TRIGGER", "KIND", "GOAL → EXPLANATION"]
    return _paragraphs("\n".join(lines), table(headings, segments))


def _figures(analysis: Json) -> list[str]:
    return [
        analysis["root_outcome"] + " (stale)" * analysis["stale"],
        f"{analysis['failure_segment_count']:,}",
        f"{analysis['segment_count']:,}",
    ]


def _attributes(row: Json) -> list[str | None]:
    return [row["agent_runtime"], row["model"], row["agent_root"]]


def _title(row: Json) -> str:
    title: str = row["title"] or row["slug"]
    return title if len(title) <= _TITLE_WIDTH else f"{title[: _TITLE_WIDTH - 1]}…"


def _filtered(view: Json) -> str:
    return f" ({view['filters']['summary']})" if view["filters"]["applied"] else ""


def _page_note(page: int, pages: int) -> str:
    if page > pages:
        return f"There is no page {page}: the last is {pages}."
    more = f"; for the next, add --page {page + 1}" if page < pages else ""
    return f"Page {page} of {pages}{more}." if pages > 1 else ""


def _paragraphs(*blocks: str) -> str:
    return "\n\n".join(filter(None, blocks)).rstrip(" ")
