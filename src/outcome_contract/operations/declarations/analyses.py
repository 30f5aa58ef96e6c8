"""Saving an analysis, listing and getting analyses, and the views."""

from __future__ import annotations

import click

from outcome_contract.operations.argument_sets import FILTERS
from outcome_contract.operations.deferred import handlers, renderers
from outcome_contract.operations.operation import Command, Operation, Route, Tool

SAVE = Operation(
    name="analysis.save",
    summary="Save a Segment tree as the analysis of an archived session.",
    description="The whole tree is checked first: a refusal names every problem and saves "
    "nothing, so it is safe to correct the tree and save again. A new analysis supersedes the "
    "one before, which is kept. Ids are positions (S0, S0.0, S0.1, S0.1.0), a first child is "
    "never a Correction, and every outcome has an explanation of at most 140 characters. "
    "Give each Segment meta.event_range, the ids of its first and last transcript event, and its "
    "time and cost are measured; a range that the transcript does not bear out is a warning.",
    input="analysis",
    output="save-output",
    effect="private",
    handler=handlers.analyses.save,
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
            render=renderers.analyses.saved_text,
        )
    ],
    routes=[Route("POST", "outcome_analyses", creates=True)],
    tool=Tool("save_outcome_analysis", groups=["sessions"], in_run=True),
    checks_own_input=True,
    large=True,
)

LIST = Operation(
    name="analysis.list",
    summary="List current analyses, newest first, without their trees.",
    input="analyses-input",
    output="analyses-output",
    effect="read",
    handler=handlers.analyses.list_current,
    commands=[Command("analysis list", render=renderers.analyses.list_text)],
    routes=[Route("GET", "outcome_analyses")],
)

GET = Operation(
    name="analysis.get",
    summary="Get a session's current analysis, with its tree.",
    input="session-ref-input",
    output="analysis-output",
    effect="read",
    handler=handlers.analyses.get,
    commands=[
        Command("analysis get", positional=["session_id"], render=renderers.analyses.get_text)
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
    handler=handlers.views.flat_goal_checks,
    routes=[Route("GET", "goal_checks")],
)

#: By the names that the schema `view-input` allows.
VIEWS: dict[str, handlers.views.View] = {
    "analysis": handlers.run_views.analysis,
    "ledger": handlers.views.ledger,
    "stats": handlers.views.stats,
    "failures": handlers.views.failures,
    "tools": handlers.views.tools,
    "goal_checks": handlers.views.goal_checks,
    "batches": handlers.run_views.batches,
}

VIEW = Operation(
    name="analysis.view",
    summary="Read one of the views of sessions and their analyses.",
    description="Reading never starts an analysis.",
    input="view-input",
    output="view-output",
    effect="read",
    handler=lambda arguments, caller: handlers.views.read(VIEWS, arguments, caller),
    commands=[
        Command(
            "analysis show",
            summary="Show a session's analysis, and the ones that it superseded.",
            positional=["session_id!"],
            fixed={"view": "analysis"},
            only=["session_id", "analysis_id"],
            render=renderers.analyses.analysis_text,
        ),
        Command(
            "analysis ledger",
            summary="List or search archived sessions, analyzed or not.",
            fixed={"view": "ledger"},
            only=[*FILTERS, "sort", "order", "page"],
            render=renderers.ledger.ledger_text,
        ),
        Command(
            "analysis stats",
            summary="Show success rates, their trend, and what failed work cost.",
            fixed={"view": "stats"},
            only=[*FILTERS, "group_by", "sort", "order", "trend"],
            render=renderers.stats.stats_text,
        ),
        Command(
            "analysis failures",
            summary="List failed Segments across sessions, costliest first.",
            fixed={"view": "failures"},
            only=[*FILTERS, "sort", "order", "page"],
            render=renderers.failures.failures_text,
        ),
        Command(
            "analysis tools",
            summary="Show which tools fail, and since when. It needs no analysis.",
            fixed={"view": "tools"},
            only=[*FILTERS, "group_by", "sort", "order", "trend", "page"],
            render=renderers.tools.tools_text,
        ),
        Command(
            "analysis goal-checks",
            summary=GOAL_CHECKS.summary,
            fixed={"view": "goal_checks"},
            only=FILTERS,
            render=renderers.goal_checks.goal_checks_text,
        ),
        Command(
            "analysis batches",
            summary="List recent batches, or show one with its failures.",
            positional=["batch_id"],
            fixed={"view": "batches"},
            only=["batch_id", "limit", "page"],
            render=renderers.batches.batches_text,
        ),
    ],
    routes=[Route("GET", "views/{view}")],
    tool=Tool(
        "get_outcome_analysis",
        groups=["sessions", "sessions_readonly"],
        description="Read outcome analyses; this never starts one. The views are analysis (one "
        "session's Segment tree, its measures, its Failures and its superseded readings), ledger "
        "(archived sessions with their cost, and analyzed and unanalyzed counts), stats (success "
        "rates and the cost of failed work, by harness, model, agent root or week), failures "
        "(failed Segments across sessions, costliest first), tools (failure rates and durations "
        "of tool calls; needs no analysis), goal_checks (the tally over sessions at rest) and "
        "batches (Analyze All batches, and the limits on agents). The filters narrow all but "
        "analysis and batches; q searches; sort orders the rows of all pages. Pass a row's "
        "ledger_filters to ledger to list its sessions.",
        in_run=True,
    ),
)

#: Only the pages perform this, so it is not among the `OPERATIONS` that other surfaces offer.
SESSION_PAGE = Operation(
    name="analysis.page",
    summary="Read a session's analysis, and a page of its events with each call's result.",
    input="session-page-input",
    output="session-page",
    effect="read",
    handler=handlers.run_views.session_page,
)

OPERATIONS = [SAVE, LIST, GET, VIEW, GOAL_CHECKS]
