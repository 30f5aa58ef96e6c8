"""The answer when there is no value: a proof that none exists, or the reason for a doubt."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from outcome_contract_generated.limits import MAX_EVIDENCE_BYTES


@dataclass(frozen=True)
class Miss:
    #: Why a value was neither found nor ruled out. It follows the word "since".
    doubt: str = ""
    #: What the schema's author can do about that.
    advice: str = "judge this change yourself"


#: It is proved that there is no value. Any other `Miss` is a doubt.
NONE = Miss()


class Undecided(Exception):
    """Ends a whole question with a doubt."""

    def __init__(self, miss: Miss) -> None:
        self.miss = miss


def too_large(what: str) -> Miss:
    """`what` is the smallest value that would do, such as "an array of 5,000,000 items"."""
    advice = (
        f"evidence has at most {MAX_EVIDENCE_BYTES:,} bytes, so no record is that large:"
        " leave the bound as it was, or set one that evidence can reach"
    )
    return Miss(f"it takes {what}, which is too large to build and check", advice)


def first(attempts: Iterable[Any]) -> Any:
    """The first value among `attempts`, or the first doubt, or `NONE` if each of them is that."""
    miss = NONE
    for attempt in attempts:
        if not isinstance(attempt, Miss):
            return attempt
        if miss is NONE:
            miss = attempt
    return miss
