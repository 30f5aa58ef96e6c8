"""Starting analyses, waiting for them, and ending runs and batches."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from typing import Any, Literal

from outcome_contract.analyses import analyzer, batches, runs
from outcome_contract.analyses.filters import parse_filters
from outcome_contract.analyses.runs import Requester
from outcome_contract.errors import Refused
from outcome_contract.models import ActionOutcome
from outcome_contract.operations.argument_sets import ANALYZE_ARGUMENTS
from outcome_contract.operations.handlers import analyze_outcomes as outcomes
from outcome_contract.operations.operation import Caller, Json, Surface
from outcome_contract.store import open_store

_VIA: dict[str, Literal["web_ui", "cli", "mcp", "api"]] = {
    "cli": "cli",
    "web": "web_ui",
    "http": "api",
    "mcp": "mcp",
}


def act(arguments: Json, caller: Caller) -> ActionOutcome:
    """Start one analysis or a batch, say what would be started, or end a run or a batch."""
    given = {name: value for name, value in arguments.items() if value is not None}
    action = given.pop("action")
    _check_arguments(action, given)
    store, requester, dry_run = open_store(), _requester(given, caller), given.get("dry_run")
    if action == "cancel_batch":
        return outcomes.stopped(batches.cancel_batch(store, given["batch_id"]))
    if action == "cancel_run":
        return outcomes.ended(runs.cancel_run(store, given["session_id"]))
    if action == "analyze":
        request = (store, given["session_id"], requester, given.get("expected_analysis_id"))
        if dry_run:
            return outcomes.planned(action, runs.plan(*request))
        return outcomes.started(runs.analyze(*request))
    filters = parse_filters(store, given)
    size = {name: given.get(name) for name in ("concurrency", "expected_count", "expected_held")}
    if dry_run:
        return outcomes.planned(action, batches.plan_all(store, filters, requester, **size))
    return outcomes.queued(batches.analyze_all(store, filters, requester, **size))


@contextmanager
def background(surface: Surface) -> Iterator[None]:
    """Keep this process's batches going during the block. `serve` also adopts abandoned ones."""
    try:
        with batches.watching() if surface == "http" else nullcontext():
            yield
    finally:
        batches.leave_all()


def wait_for_run(analyzer_session_id: int) -> str | None:
    """Wait until a run has ended, and give its error if it failed."""
    return runs.wait_for_run(open_store(), analyzer_session_id)


def advice(session_id: int) -> str | None:
    """For an operator: how to look into the failure of a session's last run."""
    failure = runs.last_failure(open_store(), session_id, operator=True)
    return failure["advice"] if failure else None


def analyzer_digest() -> str:
    """What a confirmation carries, to tell whether the analyzer is still the one that it showed."""
    return analyzer.Analyzer.from_environment().digest


def prompt(session: str) -> bytes:
    """Exactly what the analyzer would be sent for a session."""
    return analyzer.prompt_for(open_store(), session)


def banners() -> Sequence[Mapping[str, Any]]:
    """What is amiss in the analyzer's settings: each has a `message`, a `fix` and `blocks`."""
    return analyzer.banners()


def _check_arguments(action: str, given: Json) -> None:
    """Refuse another action's arguments: ignoring a `session_id` would analyze every session."""
    taken = ANALYZE_ARGUMENTS[action]
    if strays := [
        name for name, value in given.items() if name not in taken and value is not False
    ]:
        problem = f"it does not take {', '.join(strays)}"
        raise Refused("invalid-input", action, problem, f"give only {', '.join(taken)}")
    if action != "analyze_all" and taken[0] not in given:
        raise Refused("invalid-input", action, f"it needs {taken[0]}", f"add {taken[0]}")


def _requester(given: Json, caller: Caller) -> Requester:
    via = _VIA[caller.surface]
    return Requester(via, given.get("requesting_session_id"), caller.allowed_agent_roots)
