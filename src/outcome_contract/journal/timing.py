"""Timing a block of code, and recording how it ended."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from outcome_contract.checking import InvalidDocument
from outcome_contract.journal.records import Draft, Result
from outcome_contract.models import OperationOutcome


@dataclass(slots=True)
class Timing:
    """What `Journal.timed` hands to its block."""

    evidence: Any
    """Recorded when the block ends. Set it or change it as facts come in."""

    result: Result | None = None
    """Set it to record this result whichever way the block ends."""

    outcome: OperationOutcome | None = None
    """The record, once the block has ended."""


@contextmanager
def timed(append: Callable[..., OperationOutcome], draft: Draft, evidence: Any) -> Iterator[Timing]:
    """Append `draft` after the block, with the block's result, duration and evidence."""
    timing = Timing(evidence)
    result: Result = "succeeded"
    started = time.monotonic()
    try:
        yield timing
    except BaseException as error:
        result = _result_of(error)
        raise
    finally:
        measured = {**draft, "duration_ms": round((time.monotonic() - started) * 1000)}
        try:
            stated = {"result": timing.result or result, "evidence": timing.evidence}
            timing.outcome = append(**measured | stated)
        except InvalidDocument:
            # The block set an invalid result or evidence. The work was done, so record it without.
            timing.outcome = append(**measured | {"result": result})
            raise


def _result_of(error: BaseException) -> Result:
    if isinstance(error, SystemExit):
        return "succeeded" if error.code in (None, 0) else "failed"
    futures = sys.modules.get("concurrent.futures")
    if futures and isinstance(error, futures.CancelledError):
        return "cancelled"
    # What is not an Exception is a request to stop: Ctrl-C, or a cancelled task or generator.
    return "failed" if isinstance(error, Exception) else "cancelled"
