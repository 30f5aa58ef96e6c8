"""Saving an analysis, listing and getting analyses, and the five views."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from outcome_contract.errors import Refused
from outcome_contract.operations.declaration import Caller, Command, Json, Operation, Route, Tool
from outcome_contract.operations.sessions import as_text, committed

if TYPE_CHECKING:
    from outcome_contract.models import ActionOutcome

_FILTERS = ["from", "to", "agent_root", "agent_runtime", "model", "analyzed", "outcome"]


def _save(arguments: Json, caller: Caller) -> ActionOutcome:
    from outcome_contract._text import plural
    from outcome_contract.analyses.save import save_analysis
    from outcome_contract.analyses.sessions.session import require_reachable, session_url
    from outcome_contract.store import open_store

    if (session := caller.local.get("session")) is not None:
        around = arguments if "root" in arguments else {"root": arguments}
        arguments = around | {"session_id": session}
    if caller.analyzer_session is not None:
        arguments = arguments | {"analyzer_session_id": caller.analyzer_session}
    store = open_store()
    require_reachable(store, arguments.get("session_id"), caller.only_session)
    analysis, superseded, warnings = save_analysis(store, arguments)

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
    return committed(SAVE.name, summary, session_id, extra, step)


def _saved_text(answer: Json) -> str:
    from outcome_contract.actions import outcome_text
    from outcome_contract.actions.refusals import problem_lines

    warnings = [*problem_lines(answer.get("problems", ()))]
    heading = ["Warnings:"] if warnings else []
    return "\n".join([outcome_text(answer, "outcomes"), *heading, *warnings])


def _list(arguments: Json, caller: Caller) -> Json:
    from outcome_contract.analyses.filters import parse_filters
    from outcome_contract.analyses.views.analysis import list_analyses
    from outcome_contract.store import open_store

    store = open_store()
    filters = parse_filters(store, arguments)
    return list_analyses(store, filters, arguments["page"], arguments["per_page"])


def _get(arguments: Json, caller: Caller) -> Json:
    from outcome_contract.analyses.views.analysis import get_analysis
    from outcome_contract.store import open_store

    return get_analysis(open_store(), arguments["session_id"])


def _view(arguments: Json, caller: Caller) -> Json:
    from outcome_contract.analyses.filters import parse_filters
    from outcome_contract.analyses.sessions.session import require_reachable
    from outcome_contract.analyses.views import analysis, goal_checks, ledger, stats
    from outcome_contract.store import open_store

    store = open_store()
    view = arguments.get("view", "analysis" if "session_id" in arguments else "ledger")
    session = arguments.get("session_id") if view == "analysis" else None
    require_reachable(store, session, caller.only_session)
    filters = parse_filters(store, arguments)
    match view:
        case "ledger":
            return ledger.ledger_view(store, filters, arguments["page"])
        case "stats":
            return stats.stats_view(store, filters, arguments["group_by"])
        case "goal_checks":
            return goal_checks.goal_checks_view(store, filters)
        case "batches":
            from outcome_contract.analyses.views.batches import batches_view

            return batches_view(store, batch_id=arguments.get("batch_id"), limit=arguments["limit"])
    if session is None:
        fix = "give session_id, or read the ledger view to find one"
        raise Refused("invalid-input", "the analysis view", "it needs a session", fix)
    from outcome_contract.analyses.batches import last_failure

    found = analysis.analysis_view(store, session)
    return found | {"last_failure": last_failure(store, found["session"]["id"])}


def _goal_checks(arguments: Json, caller: Caller) -> Json:
    view = _view(arguments | {"view": "goal_checks"}, caller)
    return view | {"filters": view["filters"]["applied"]}


SAVE = Operation(
    name="analysis.save",
    summary="Save a Segment tree as the analysis of an archived session.",
    description="The whole tree is checked first: a refusal names every problem and saves "
    "nothing, so it is safe to correct the tree and save again. A new analysis supersedes the "
    "one before, which is kept. Ids are positions (S0, S0.0, S0.1, S0.1.0), a first child is "
    "never a Correction, and every outcome has an explanation of at most 140 characters.",
    input="analysis",
    output="save-output",
    effect="private",
    handler=_save,
    commands=[
        Command(
            "analysis save",
            file=True,
            local=[
                click.Option(
                    ["--session"],
                    metavar="SESSION",
                    help="Save for this session's id or slug. FILE may then be a bare tree.",
                )
            ],
            render=_saved_text,
        )
    ],
    routes=[Route("POST", "outcome_analyses", creates=True)],
    tool=Tool("save_outcome_analysis", groups=["sessions"], in_run=True),
    checks_own_input=True,
)

LIST = Operation(
    name="analysis.list",
    summary="List current analyses, newest first, without their trees.",
    input="analyses-input",
    output="analyses-output",
    effect="read",
    handler=_list,
    commands=[Command("analysis list", render=as_text("analyses:list_text"))],
    routes=[Route("GET", "outcome_analyses")],
)

GET = Operation(
    name="analysis.get",
    summary="Get a session's current analysis, with its tree.",
    input="session-ref-input",
    output="analysis-output",
    effect="read",
    handler=_get,
    commands=[
        Command("analysis get", positional=["session_id"], render=as_text("analyses:get_text"))
    ],
    routes=[Route("GET", "outcome_analyses/{session_id}")],
)

GOAL_CHECKS = Operation(
    name="analysis.goal_checks",
    summary="Tally the goal checks of sessions at rest.",
    description="This is Zimmer's route: the goal_checks view, with its filters flat.",
    input="filters-input",
    output="goal-checks-view",
    effect="read",
    handler=_goal_checks,
    routes=[Route("GET", "goal_checks")],
)

VIEW = Operation(
    name="analysis.view",
    summary="Read one of the five views of sessions and their analyses.",
    description="Reading never starts an analysis.",
    input="view-input",
    output="view-output",
    effect="read",
    handler=_view,
    commands=[
        Command(
            "analysis show",
            summary="Show a session's analysis, and the ones that it superseded.",
            positional=["session_id!"],
            fixed={"view": "analysis"},
            only=["session_id"],
            render=as_text("analyses:analysis_text"),
        ),
        Command(
            "analysis ledger",
            summary="List archived sessions, analyzed or not.",
            fixed={"view": "ledger"},
            only=[*_FILTERS, "page"],
            render=as_text("analyses:ledger_text"),
        ),
        Command(
            "analysis stats",
            summary="Show success rates, and where the failures are.",
            fixed={"view": "stats"},
            only=[*_FILTERS, "group_by"],
            render=as_text("analyses:stats_text"),
        ),
        Command(
            "analysis goal-checks",
            summary=GOAL_CHECKS.summary,
            fixed={"view": "goal_checks"},
            only=_FILTERS,
            render=as_text("goal_checks:goal_checks_text"),
        ),
        Command(
            "analysis batches",
            summary="List recent batches, or show one with its failures.",
            positional=["batch_id"],
            fixed={"view": "batches"},
            only=["batch_id", "limit"],
            render=as_text("batches:batches_text"),
        ),
    ],
    routes=[Route("GET", "views/{view}")],
    tool=Tool(
        "get_outcome_analysis",
        groups=["sessions", "sessions_readonly"],
        description="Read outcome analyses; this never starts one. The views are analysis (one "
        "session's Segment tree, its Failures and its superseded readings), ledger (archived "
        "sessions, with analyzed and unanalyzed counts), stats (success rates by harness, model "
        "or agent root), goal_checks (the tally over sessions at rest) and batches (Analyze All "
        "batches, and the limits on agents). The filters narrow ledger, stats and goal_checks.",
        in_run=True,
    ),
)

OPERATIONS = [SAVE, LIST, GET, VIEW, GOAL_CHECKS]
