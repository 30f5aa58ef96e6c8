"""Analyses, as text for a person at a terminal."""

from collections.abc import Iterator
from textwrap import indent

from outcome_contract._text import plural
from outcome_contract._text.tables import cell, table
from outcome_contract.actions import outcome_text
from outcome_contract.actions.refusals import problem_lines
from outcome_contract.analyses.sessions import count_analyses
from outcome_contract.analyses.trees import walk
from outcome_contract.operations.operation import Json
from outcome_contract.operations.renderers.parts import (
    COST_NOTE,
    FIGURES,
    attributes,
    cost,
    figures,
    name,
    page_note,
    paragraphs,
    seconds,
)
from outcome_contract_generated import codes

_FAULTS = {
    codes.SEGMENT_UNKNOWN_EVENT: "Citing events that the transcript does not have",
    codes.SEGMENT_RANGE_ORDER: "Citing events in the wrong order",
    codes.SEGMENT_RANGE_OUTSIDE: "Citing events outside their parent's",
}


def saved_text(answer: Json) -> str:
    """A save's outcome, then its warnings."""
    warnings = [*problem_lines(answer.get("problems", ()))]
    heading = ["Warnings:"] if warnings else []
    return "\n".join([outcome_text(answer, "outcomes"), *heading, *warnings])


def analysis_text(view: Json) -> str:
    """A session's analysis, then the ones that it superseded."""
    session = view["session"]
    heading = f"Session {session['id']}: {cell(name(session))}"
    if failure := view["last_failure"]:
        run = f"The analyzer's last run, session {failure['analysis_session_id']}, failed:"
        heading = paragraphs(
            heading, f"{run}\n{indent(failure['error'], '    ')}", failure.get("advice", "")
        )
    if since := (view["analysis_in_flight"] or {}).get("started_at"):
        end = f"outcomes analysis cancel-run {session['id']}"
        heading = paragraphs(heading, f"Being analyzed since {since}. To end that: {end}")
    if view["analysis"] is None:
        return paragraphs(heading, view["note"])
    previous = [
        [analysis["id"], *figures(analysis), analysis["analyzed_at"], analysis["superseded_at"]]
        for analysis in view["previous_analyses"]
    ]
    superseded = table([">EARLIER", *FIGURES, "ANALYZED", "SUPERSEDED"], previous)
    opening = f"To open one: outcomes analysis show {session['id']} --analysis-id ID"
    return paragraphs(
        heading,
        _analysis(view["analysis"], view["measured"]),
        "\n".join(_grounding(view)),
        f"{superseded}\n{opening}" if previous else "",
    )


def get_text(answer: Json) -> str:
    """One analysis with its tree."""
    return _analysis(answer["outcome_analysis"])


def list_text(answer: Json) -> str:
    """A page of current analyses."""
    pagination = answer["pagination"]
    if not pagination["total_count"]:
        return "No analysis matches. Save one with: outcomes analysis save FILE"
    rows = [
        [row["id"], row["session_id"], row["analyzed_at"], *figures(row), *attributes(row)]
        for row in answer["outcome_analyses"]
    ]
    headings = [">ID", ">SESSION", "ANALYZED", *FIGURES, "HARNESS", "MODEL", "AGENT ROOT"]
    paging = page_note(pagination["page"], pagination["total_pages"])
    footer = f"{count_analyses(pagination['total_count'])}. {paging}"
    return paragraphs(table(headings, rows) if rows else "", footer)


def _grounding(view: Json) -> Iterator[str]:
    """What failed work took, and where the tree is not borne out."""
    if (failed := view["failed"]) and failed["events"]:
        known = filter(None, [cost(failed), seconds(failed["agent_s"])])
        yield f"Inside Failures: {', '.join([plural(failed['events'], 'event'), *known])}."
    if view["measured"] and (left := view["unmeasured_failures"]):
        yield f"{plural(left, 'Failure')} could not be measured."
    if any(measured["cost_usd"] for measured in view["measured"].values()):
        yield COST_NOTE
    for code, fault in _FAULTS.items():
        if ids := [id_ for id_, found in view["ungrounded"].items() if found == code]:
            yield f"{fault}: {', '.join(ids)} [{code}]"


def _analysis(analysis: Json, measured: Json | None = None) -> str:
    lines = [
        f"Analysis {analysis['id']}, saved {analysis['analyzed_at']}: {analysis['root_outcome']}, "
        f"{plural(analysis['segment_count'], 'Segment')}, "
        f"{analysis['failure_segment_count']:,} failed, {analysis['max_depth']} deep."
    ]
    if analysis["superseded_at"]:
        lines.append(f"Superseded {analysis['superseded_at']}: this is not the current analysis.")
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
            *(_measures(measured.get(segment["id"])) if measured else []),
            f"{'  ' * depth}{segment['goal']['text']} → {segment['outcome']['explanation']}",
        ]
        for segment, depth in walk(analysis["root"])
    )
    headings = ["SEGMENT", "OUTCOME", "TRIGGER", "KIND", *[">COST", ">TIME"] * bool(measured)]
    return paragraphs("\n".join(lines), table([*headings, "GOAL → EXPLANATION"], segments))


def _measures(measured: Json | None) -> list[str | None]:
    return [cost(measured), seconds(measured["agent_s"]) if measured else None]
