"""Starting analyses, and ending runs and batches: one operation, with four actions."""

from outcome_contract.operations.argument_sets import ANALYZE_ARGUMENTS
from outcome_contract.operations.deferred import handlers
from outcome_contract.operations.operation import Command, Operation, Route, Tool

ACT = Operation(
    name="analysis.action",
    summary="Start an analysis or a batch of them, or end a run or a batch.",
    description="A stopped batch's queue is canceled, and its running analyses finish. A run "
    "that is ended saves nothing more.",
    input="analyze-input",
    output="analyze-output",
    effect="others",
    handler=handlers.analyze.act,
    commands=[
        Command(
            "analysis cancel-batch",
            positional=["batch_id!"],
            fixed={"action": "cancel_batch"},
            only=ANALYZE_ARGUMENTS["cancel_batch"],
            summary="Stop a batch.",
        ),
        Command(
            "analysis cancel-run",
            positional=["session_id!"],
            fixed={"action": "cancel_run"},
            only=ANALYZE_ARGUMENTS["cancel_run"],
            summary="End the analyzer's run on a session.",
        ),
    ],
    routes=[Route("POST", "actions/{action}")],
    tool=Tool(
        "action_outcome_analysis",
        groups=["outcome_analyses"],
        description="Start an outcome analysis or a batch of them, or end one. An analysis "
        "sends a transcript to a model and costs money, so start one only when asked to. analyze "
        "takes session_id. analyze_all takes the ledger's filters and expected_count, which is "
        "counts.unanalyzed from the ledger view with those filters. cancel_batch takes batch_id, "
        "and lets running analyses finish. cancel_run takes session_id, and ends its run at once. "
        "Agents may have one batch, at a concurrency of at most 3, and 3 single analyses in "
        "flight. Follow progress in the batches view.",
    ),
    background=handlers.analyze.background,
)

OPERATIONS = [ACT]
