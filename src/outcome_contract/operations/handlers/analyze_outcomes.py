"""What Analyze, Analyze All, End and Stop answer, each as an `outcome/1`."""

from outcome_contract._text import plural
from outcome_contract.actions import next_step, outcome, receipt
from outcome_contract.models import ActionOutcome, NextStep, Postcondition, Target
from outcome_contract.operations.operation import Json


def planned(action: str, plan: Json) -> ActionOutcome:
    """A dry run."""
    return outcome(
        action=f"analysis.{action}",
        state="planned",
        summary=f"Would send {what_is_sent(plan)}. Nothing was started."
        + left_out(plan.get("held")),
        extra=plan,
    )


def what_is_sent(plan: Json) -> str:
    """A plan in words."""
    size = f"{'' if plan['bytes_exact'] else 'about '}{plan['bytes']:,} bytes"
    return f"{plural(plan['count'], 'transcript')} ({size}) to `{plan['command']}`"


def left_out(held: int | None) -> str:
    """A further sentence on the matches that other batches hold, if there are any."""
    return f" It leaves out {plural(held, 'session')} already in another batch." if held else ""


def started(run: Json) -> ActionOutcome:
    """A single analysis that is now in flight."""
    session_id, run_id = run["session_id"], run["analyzer_session_id"]
    verb = "is already being" if run["already_running"] else "is being"
    return outcome(
        action="analysis.analyze",
        state="queued",
        summary=f"Session {session_id} {verb} analyzed, by analysis session {run_id}.",
        target=Target(kind="session", id=str(session_id)),
        receipt=receipt(f"session-{run_id}", by="outcomes"),
        next=[_show(session_id)],
        extra=run,
    )


def analyzed(run: Json) -> ActionOutcome:
    """A single analysis that was waited for, and saved."""
    session_id = run["session_id"]
    return outcome(
        action="analysis.analyze",
        state="done",
        summary=f"Session {session_id} is analyzed.",
        target=Target(kind="session", id=str(session_id)),
        postcondition=Postcondition(checked=True, holds=True, how="the run saved an analysis"),
        next=[_show(session_id)],
        extra=run,
    )


def ended(run: Json) -> ActionOutcome:
    """A run that was ended on request."""
    session_id = run["session_id"]
    return outcome(
        action="analysis.cancel_run",
        state="done",
        summary=f"Ended run {run['analyzer_session_id']} of the analyzer, on session {session_id}.",
        target=Target(kind="session", id=str(session_id)),
        postcondition=Postcondition(checked=True, holds=True, how="the run is recorded as ended"),
        next=[next_step(f"outcomes analysis show {session_id}", "read what it last said")],
        extra=run,
    )


def queued(batch: Json) -> ActionOutcome:
    """A batch that has just been created."""
    size = plural(batch["total_count"], "session")
    return outcome(
        action="analysis.analyze_all",
        state="queued",
        summary=f"Batch {batch['id']} is analyzing {size}, {batch['concurrency']:,} at a time."
        + left_out(batch["held_count"]),
        target=_target(batch),
        receipt=receipt(f"batch-{batch['id']}", by="outcomes", at=batch["created_at"]),
        next=[
            _follow(batch, "see its progress"),
            next_step(f"outcomes analysis cancel-batch {batch['id']}", "stop it"),
        ],
        extra={"batch": batch},
    )


def finished(view: Json) -> ActionOutcome:
    """A batch that was waited for, from its `batches` view."""
    batch = view["batch"]
    counts = ", ".join(f"{count:,} {state}" for state, count in batch["counts"].items() if count)
    return outcome(
        action="analysis.analyze_all",
        state="done",
        summary=f"Batch {batch['id']} is {batch['status']}: {counts or 'it has no items left'}."
        + (f" {batch['stop_reason']}" if batch["stop_reason"] else "")
        + left_out(batch["held_count"]),
        target=_target(batch),
        postcondition=Postcondition(checked=True, holds=True, how="no item is queued or running"),
        next=[
            _follow(batch, "read why items failed")
            if view["failed_items"]
            else next_step("outcomes analysis stats", "see what worked")
        ],
        extra={"batch": batch, "failed_items": view["failed_items"]},
    )


def stopped(result: Json) -> ActionOutcome:
    """A batch whose queue has been canceled."""
    batch = result["batch"]
    return outcome(
        action="analysis.cancel_batch",
        state="done",
        summary=f"Stopped batch {batch['id']}: {result['canceled']:,} canceled, "
        f"{result['in_flight']:,} left to finish.",
        target=_target(batch),
        postcondition=Postcondition(checked=True, holds=True, how="no item is queued"),
        next=[_follow(batch, "see the running analyses land")] if result["in_flight"] else [],
        extra=result,
    )


def _target(batch: Json) -> Target:
    return Target(kind="batch", id=str(batch["id"]))


def _follow(batch: Json, why: str) -> NextStep:
    return next_step(f"outcomes analysis batches {batch['id']}", why)


def _show(session_id: int) -> NextStep:
    return next_step(f"outcomes analysis show {session_id}", "read the analysis")
