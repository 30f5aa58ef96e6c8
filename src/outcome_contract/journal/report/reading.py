"""Reading many journals into tallies, in several processes if that pays."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from outcome_contract.checking.sources import Workers, usable_cores
from outcome_contract.journal.errors import DamagedJournal
from outcome_contract.journal.report.tally import Tally, Wanted
from outcome_contract.journal.sources import Omitted, Seen, Source, StoredSource, families

# Below this size, starting processes costs more than it saves.
_PARALLEL_BYTES = 8 << 20
MOST_JOBS = 4  # Each takes some 30 MB.

_Family = Sequence[Source]  # A journal and its copies.


class LeftOut(NamedTuple):
    journal: str
    status: Literal["invalid", "omitted"]
    reason: str


class Copy(NamedTuple):
    """A journal with `records` outcomes that were counted in the journal `of` instead."""

    journal: str
    of: str
    records: int


@dataclass
class Reading:
    """What some journals held."""

    tally: Tally
    scanned: int = 0
    with_outcomes: int = 0
    left_out: list[LeftOut] = field(default_factory=list)
    copies: list[Copy] = field(default_factory=list)


def read(sources: Sequence[Source], wanted: Wanted, *, parallel: bool) -> list[Reading]:
    """Readings that together cover `sources`. One process reads a journal and its copies."""
    files, stored = list[_Family](), list[_Family]()
    for family in families(sources):
        # A connection to the database cannot go to another process.
        (stored if isinstance(family[0], StoredSource) else files).append(family)
    jobs = 1
    if parallel and sum(map(_size, files)) > _PARALLEL_BYTES:
        jobs = min(usable_cores(), MOST_JOBS, len(files))
    files.sort(key=_size, reverse=True)
    with Workers(jobs) as workers:
        shares = ((files[job::jobs], wanted) for job in range(jobs))
        return [*workers.map(_read_share, shares), _read_share(stored, wanted)]


def _size(family: _Family) -> int:
    return sum(source.size for source in family if not source.omitted)


def _read_share(share: Sequence[_Family], wanted: Wanted) -> Reading:
    reading = Reading(Tally(wanted))
    # With the newest first, few of the later outcomes need a second look.
    for family in sorted(share, key=lambda family: family[0].modified, reverse=True):
        seen = Seen()
        for source in family:
            tally = reading.tally.branch()  # A journal that turns out damaged counts for nothing.
            if left_out := _count(source, seen if family[1:] else None, tally):
                reading.left_out.append(left_out)
                continue
            reading.scanned += 1
            reading.with_outcomes += bool(tally.durations)
            reading.copies += (Copy(source.label, *each) for each in seen.repeats.items())
            reading.tally.absorb(tally)
    reading.tally.sort()
    return reading


def _count(source: Source, seen: Seen | None, tally: Tally) -> LeftOut | None:
    """Count a journal. It has a `seen` if it has copies."""
    if source.omitted:
        return LeftOut(source.label, "omitted", source.omitted)
    try:
        if seen:
            tally.count(seen.unseen(source))
        elif isinstance(source, StoredSource):
            tally.count_stored(source)
        else:
            tally.count(source.read())
    except Omitted as omitted:
        return LeftOut(source.label, "omitted", str(omitted))
    except DamagedJournal as error:
        return LeftOut(source.label, "invalid", error.problem)
    except OSError as error:
        return LeftOut(source.label, "invalid", f"it cannot be read ({error.strerror})")
    return None
