"""A session and its transcript, as text for a person at a terminal."""

from textwrap import indent

from outcome_contract._text import plural
from outcome_contract._text.tables import cell, table
from outcome_contract.operations.operation import Json
from outcome_contract.operations.renderers.parts import (
    money,
    page_note,
    paragraphs,
    seconds,
)

_NOTES = {
    "call": "call {}",
    "waited_s": "allowed after {:,.0f} s",
    "result": "{}",
    "exit_code": "exit code {}",
    "at": "at {}",
}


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
        **_measures(session["measured"]),
        "Forked from": session["forked_from"],
        "Goal check": check and f"{check['verdict']} ({check['goal_name'] or check['goal_id']})",
        "Genesis": session["genesis"],
        "Analysis of": session["analysis_target_id"],
    }
    return table(["Session", str(session["id"])], (row for row in fields.items() if row[1]))


def _measures(measured: Json) -> dict[str, str | None]:
    usage, calls, failures = (measured[key] for key in ("usage", "tool_calls", "tool_failures"))
    cost = [f"{money(measured['cost_usd'])}, an estimate at list prices"] * bool(
        measured["cost_usd"]
    )
    if unpriced := measured["unpriced"]:
        cost.append(f"{unpriced:,} {'reply' if unpriced == 1 else 'replies'} could not be priced")
    failed = "" if failures is None else f", of which {failures:,} failed"
    return {
        "Agent time": seconds(measured["agent_s"]),
        "Tokens": usage and ", ".join(f"{usage[key]:,} {key.replace('_', ' ')}" for key in usage),
        "Cost": "; ".join(cost),
        "Tool calls": f"{calls:,}{failed}" if calls else None,
    }


def transcript_text(page: Json) -> str:
    """Each event under its id and role. Its text is indented, so it cannot pass for a heading."""
    if not page["events"]:
        return f"Session {page['session_id']} has no transcript."
    blocks = [f"Sub-agent {page['agent']}"] if page["agent"] else []
    for event in page["events"]:
        heading = f"[{event['id']}] {event['role']}" + " (continued)" * ("continued" in event)
        if notes := [form.format(event[key]) for key, form in _NOTES.items() if key in event]:
            heading += f": {', '.join(notes)}"
        blocks.append(f"{cell(heading)}\n{indent(event['text'], '    ')}")
    return paragraphs(*blocks, page_note(page["page"], page["total_pages"]))
