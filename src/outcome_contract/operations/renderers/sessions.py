"""A session and its transcript, as text for a person at a terminal."""

from textwrap import indent

from outcome_contract._text import plural
from outcome_contract._text.tables import cell, table
from outcome_contract.operations.operation import Json
from outcome_contract.operations.renderers.parts import (
    page_note,
    paragraphs,
)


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
    return paragraphs(*blocks, page_note(page["page"], page["total_pages"]))
