"""Saving, listing and getting analyses."""

from msgspec.structs import replace

from outcome_contract._text import plural
from outcome_contract.analyses.analyzer import save_answer
from outcome_contract.analyses.filters import parse_filters
from outcome_contract.analyses.sessions import require_reachable, session_url
from outcome_contract.analyses.views import get_analysis, list_analyses
from outcome_contract.models import ActionOutcome
from outcome_contract.operations.handlers.committing import committed
from outcome_contract.operations.operation import Caller, Json
from outcome_contract.run_environment import confinement
from outcome_contract.store import open_store


def save(arguments: Json, caller: Caller) -> ActionOutcome:
    """Check a tree, and store it as its session's current analysis."""
    if (session := caller.local.get("session")) is not None:
        around = arguments if "root" in arguments else {"root": arguments}
        arguments = around | {"session_id": session}
    if caller.surface == "cli":  # The command may have been run by an analyzer.
        caller = replace(caller, **confinement())
    store = open_store()
    require_reachable(store, arguments.get("session_id"), caller.only_session)
    analysis, superseded, warnings = save_answer(store, arguments, caller.analyzer_session)

    session_id = analysis["session_id"]
    summary = (
        f"Saved analysis {analysis['id']} of session {session_id}: {analysis['root_outcome']}, "
        f"{plural(analysis['segment_count'], 'Segment')}, "
        f"{analysis['failure_segment_count']:,} failed, {analysis['max_depth']} deep."
    )
    if superseded:
        summary += " It supersedes the one before, which is kept."
    extra = {
        "outcome_analysis": analysis,
        "superseded_previous": superseded,
        "view_url": session_url(session_id),
        **({"problems": warnings} if warnings else {}),
    }
    step = (f"outcomes analysis show {session_id}", "see the tree")
    return committed("analysis.save", summary, session_id, extra, step)


def list_current(arguments: Json, caller: Caller) -> Json:
    """A page of current analyses, without their trees."""
    store = open_store()
    filters = parse_filters(store, arguments)
    return list_analyses(store, filters, arguments["page"], arguments["per_page"])


def get(arguments: Json, caller: Caller) -> Json:
    """A session's current analysis, with its tree."""
    return get_analysis(open_store(), arguments["session_id"])
