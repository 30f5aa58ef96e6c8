"""Starting analyses and stopping batches: one operation, with three actions."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import TYPE_CHECKING, Literal

from outcome_contract.errors import MissingExtra, Refused
from outcome_contract.operations.declaration import Caller, Command, Json, Operation, Route, Tool

if TYPE_CHECKING:
    from outcome_contract.analyses.batches import Requester
    from outcome_contract.models import ActionOutcome

_FILTERS = ("from", "to", "agent_root", "agent_runtime", "model")
_STARTING = ("requesting_session_id", "dry_run")
#: The arguments of each action. The first of `analyze` and of `cancel_batch` is required.
ARGUMENTS = {
    "analyze": ("session_id", *_STARTING),
    "analyze_all": (*_FILTERS, "analyzed", "outcome", "concurrency", "expected_count", *_STARTING),
    "cancel_batch": ("batch_id",),
}
_VIA: dict[str, Literal["web_ui", "cli", "mcp", "api"]] = {
    "cli": "cli",
    "web": "web_ui",
    "http": "api",
    "mcp": "mcp",
}


def _act(arguments: Json, caller: Caller) -> ActionOutcome:
    from outcome_contract.analyses import batches
    from outcome_contract.analyses.filters import parse_filters
    from outcome_contract.operations import analyze_outcomes as outcomes
    from outcome_contract.store import open_store

    given = {name: value for name, value in arguments.items() if value is not None}
    action = given.pop("action")
    _check_arguments(action, given)
    store, requester, dry_run = open_store(), _requester(given, caller), given.get("dry_run")
    if action == "cancel_batch":
        return outcomes.stopped(batches.cancel_batch(store, given["batch_id"]))
    if action == "analyze":
        if dry_run:
            return outcomes.planned(action, batches.plan(store, given["session_id"], requester))
        return outcomes.started(batches.analyze(store, given["session_id"], requester))
    filters = parse_filters(store, given)
    size = {name: given.get(name) for name in ("concurrency", "expected_count")}
    if dry_run:
        return outcomes.planned(action, batches.plan_all(store, filters, requester, **size))
    return outcomes.queued(batches.analyze_all(store, filters, requester, **size))


def _check_arguments(action: str, given: Json) -> None:
    """Ignoring a stray argument could cost dearly: `analyze_all` with a `session_id` means all."""
    taken = ARGUMENTS[action]
    if strays := [
        name for name, value in given.items() if name not in taken and value is not False
    ]:
        problem = f"it does not take {', '.join(strays)}"
        raise Refused("invalid-input", action, problem, f"give only {', '.join(taken)}")
    if action != "analyze_all" and taken[0] not in given:
        raise Refused("invalid-input", action, f"it needs {taken[0]}", f"add {taken[0]}")


def _requester(given: Json, caller: Caller) -> Requester:
    from outcome_contract.analyses.batches import Requester

    via = _VIA[caller.surface]
    return Requester(via, given.get("requesting_session_id"), caller.allowed_agent_roots)


@contextmanager
def _background(surface: Literal["http", "mcp"]) -> Iterator[None]:
    """Each batch is pumped where it was started; only `serve` takes up those of others."""
    try:
        from outcome_contract.analyses.batches.pump import leave_all
        from outcome_contract.analyses.batches.watch import watching
    except MissingExtra:
        yield
        return
    try:
        with watching() if surface == "http" else nullcontext():
            yield
    finally:
        leave_all()


ACT = Operation(
    name="analysis.action",
    summary="Start an analysis or a batch of them, or stop a batch.",
    description="A stopped batch's queue is canceled, and its running analyses finish.",
    input="analyze-input",
    output="analyze-output",
    effect="others",
    handler=_act,
    commands=[
        Command(
            "analysis cancel-batch",
            positional=["batch_id!"],
            fixed={"action": "cancel_batch"},
            only=ARGUMENTS["cancel_batch"],
            summary="Stop a batch.",
        )
    ],
    routes=[Route("POST", "actions/{action}")],
    tool=Tool(
        "action_outcome_analysis",
        groups=["outcome_analyses"],
        description="Start an outcome analysis or a batch of them, or stop a batch. An analysis "
        "sends a transcript to a model and costs money, so start one only when asked to. analyze "
        "takes session_id. analyze_all takes the ledger's filters and expected_count, which is "
        "counts.unanalyzed from the ledger view with those filters. cancel_batch takes batch_id, "
        "and lets running analyses finish. Agents may have one batch, at a concurrency of at most "
        "3, and 3 single analyses in flight. Follow progress in the batches view.",
    ),
    background=_background,
)

OPERATIONS = [ACT]
