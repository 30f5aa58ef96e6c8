"""Sending outcomes and analyses as spans, and saying truly what the receiver took."""

from __future__ import annotations

import shlex
from collections.abc import Iterator
from datetime import datetime
from itertools import chain
from typing import TYPE_CHECKING
from uuid import uuid4

from msgspec import structs

from outcome_contract._text import plural
from outcome_contract.actions import error_outcome, outcome, receipt
from outcome_contract.errors import Failed, OutcomeError, Uncertain, needs_extra
from outcome_contract.models import ActionOutcome, Audience, Postcondition, Target
from outcome_contract.operations.operation import Caller, Json

with needs_extra("otel"):
    from outcome_contract.journal.sources import read_outcomes
    from outcome_contract.journal.times import in_utc
    from outcome_contract.telemetry import Sender, Tally, analysis_spans, outcome_span

if TYPE_CHECKING:
    from opentelemetry.sdk.trace import ReadableSpan

_ACTION = "export"
_AGAIN = "the spans keep their ids, so it is safe to send them again"


def export(arguments: Json, caller: Caller) -> ActionOutcome:
    """`done` only if the receiver took every span."""
    sender = Sender(arguments.get("endpoint"))
    try:
        sender.send(_spans(arguments, caller))
        trouble = _trouble(sender, arguments)
    except OutcomeError as error:
        if not sender.tally.accepted:
            raise
        problem = f"{error.problem}, and {plural(sender.tally.accepted, 'span')} had been sent"
        trouble = Failed(error.code, error.thing, problem, error.fix)
    answer = error_outcome(_ACTION, trouble) if trouble else _done(sender)
    answer = structs.replace(answer, target=Target(kind="receiver", id=sender.receiver))
    answer.extra["spans"] = _counts(sender.tally)
    if sender.tally.accepted or sender.tally.unconfirmed:
        answer.effect = "others"
        answer.audience = Audience(only=False, who=f"the readers of traces at {sender.receiver}")
        answer.receipt = receipt(str(uuid4()), by="outcomes", why="the operator ran the export")
    return answer


def _spans(arguments: Json, caller: Caller) -> Iterator[ReadableSpan]:
    journals, since = arguments.get("journals", ()), arguments.get("since")
    of_analyses = _of_analyses(since) if arguments.get("analyses") else iter(())
    if arguments.get("analyses") and not journals:
        return of_analyses
    recorded = read_outcomes(journals, since=since, takes_paths=caller.takes_paths)
    return chain((outcome_span(each.journal_id, each.outcome) for each in recorded), of_analyses)


def _of_analyses(since: str | None) -> Iterator[ReadableSpan]:
    with needs_extra("analyses"):
        from outcome_contract.analyses.timing import timed_analyses
        from outcome_contract.store import open_store

    start = datetime.fromisoformat(in_utc(since)) if since else None
    return chain.from_iterable(map(analysis_spans, timed_analyses(open_store(), start)))


def _trouble(sender: Sender, arguments: Json) -> OutcomeError | None:
    tally, thing = sender.tally, f"the receiver at {sender.receiver}"
    taken = f"it took {plural(tally.accepted, 'span')}"
    unsent = ", and nothing more was sent" if tally.stopped else ""
    if tally.unconfirmed:
        problem = f"{taken}, and may have taken {tally.unconfirmed:,} more ({tally.cause}){unsent}"
        error = Uncertain(
            "export-unconfirmed", thing, problem, receipt="export", check=_command(arguments)
        )
        error.fix = f"send again; {_AGAIN}"
        return error
    if tally.rejected:
        problem = f"{taken}, but not {tally.rejected:,} others ({tally.cause}){unsent}"
        return Failed("export-rejected", thing, problem, f"check it and its address; {_AGAIN}")
    if tally.out_of_range:
        problem = f"{taken}, but OTLP cannot hold the times of {tally.out_of_range:,} more"
        return Failed("export-incomplete", thing, problem, "leave those out with --since")
    return None


def _command(arguments: Json) -> str:
    """The same export, without an endpoint that may hold a key."""
    words = ["outcomes", "export", *["--analyses"] * bool(arguments.get("analyses"))]
    words += ["--since", arguments["since"]] if "since" in arguments else []
    words += ["--endpoint", "URL"] if "endpoint" in arguments else []
    return shlex.join(
        [*words, "--", *arguments["journals"]] if arguments.get("journals") else words
    )


def _done(sender: Sender) -> ActionOutcome:
    count = sender.tally.accepted
    summary = f"Sent {plural(count, 'span')} to {sender.receiver}."
    return outcome(
        action=_ACTION,
        state="done",
        summary=summary if count else "There was nothing to send.",
        postcondition=Postcondition(
            checked=True,
            holds=True,
            how="the receiver took every span" if count else "no outcome or analysis was chosen",
        ),
    )


def _counts(tally: Tally) -> dict[str, int]:
    names = ("accepted", "rejected", "unconfirmed", "out_of_range")
    return {name: getattr(tally, name) for name in names}
