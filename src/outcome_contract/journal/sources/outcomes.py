"""Every outcome of many journals, one at a time."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from outcome_contract.journal.errors import unusable
from outcome_contract.journal.sources.choosing import Named, chosen
from outcome_contract.journal.sources.copies import Seen, families
from outcome_contract.journal.sources.kinds import Omitted
from outcome_contract.journal.times import all_in_utc, in_utc
from outcome_contract.models import OperationOutcome


class Recorded(NamedTuple):
    """An outcome, its time in UTC, and its journal's name or path, and id."""

    journal: str
    journal_id: str
    time: str
    outcome: OperationOutcome


def read_outcomes(
    journals: Sequence[Named] | Named = (), *, since: str | None = None, takes_paths: bool = True
) -> Iterator[Recorded]:
    """The outcomes that a report on `journals` would count, a journal at a time and in its order.

    `since` is a valid RFC 3339 time. A journal that is damaged or unreadable raises an
    `OutcomeError` when the reading gets there, and so after the outcomes before the damage.
    """
    start = in_utc(since) if since else ""
    for family in families(chosen(journals, takes_paths=takes_paths)):
        seen = Seen()
        for source in (source for source in family if not source.omitted):
            try:
                with suppress(Omitted):
                    for journal_id, outcomes in (
                        seen.unseen(source) if family[1:] else source.read()
                    ):
                        times = all_in_utc([each.timestamp for each in outcomes])
                        for time, each in zip(times, outcomes, strict=True):
                            if time >= start:
                                yield Recorded(source.label, journal_id, time, each)
            except OSError as error:
                raise unusable(source.label, error, writing=False) from error
