"""Reading many journals into tallies, in several processes if that pays."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from outcome_contract.checking.sources import Workers, usable_cores
from outcome_contract.errors import OutcomeError
from outcome_contract.journal.file import Scan
from outcome_contract.journal.report.choosing import Source
from outcome_contract.journal.report.tally import Tally

# Below this size, starting processes costs more than it saves. Each takes some 30 MB.
_PARALLEL_BYTES = 8 << 20
MOST_JOBS = 4


class LeftOut(NamedTuple):
    journal: str
    status: Literal["invalid", "omitted"]
    reason: str


@dataclass
class Reading:
    """What some journals held."""

    tally: Tally
    scanned: int = 0
    with_outcomes: int = 0
    left_out: list[LeftOut] = field(default_factory=list)


def read(
    sources: Sequence[Source], since: str | None, recent: int, *, parallel: bool
) -> list[Reading]:
    """Readings that together cover `sources`."""
    jobs = 1
    if parallel and sum(source.size for source in sources) > _PARALLEL_BYTES:
        jobs = min(usable_cores(), MOST_JOBS, len(sources))
    by_size = sorted(sources, key=lambda source: source.size, reverse=True)
    with Workers(jobs) as workers:
        shares = ((by_size[job::jobs], since, recent) for job in range(jobs))
        return list(workers.map(_read_share, shares))


def _read_share(sources: Sequence[Source], since: str | None, recent: int) -> Reading:
    reading = Reading(Tally(since, recent))
    for source in sorted(sources, key=lambda source: source.modified, reverse=True):
        tally = reading.tally.branch()  # A journal that turns out damaged counts for nothing.
        if left_out := _count(source, tally):
            reading.left_out.append(left_out)
        else:
            reading.scanned += 1
            reading.with_outcomes += bool(tally.durations)
            reading.tally.absorb(tally)
    reading.tally.sort()
    return reading


def _count(source: Source, tally: Tally) -> LeftOut | None:
    if source.omitted:
        return LeftOut(source.label, "omitted", source.omitted)
    try:
        with source.path.open("rb") as stream:
            scan = Scan(source.path)
            header = scan.read_header(stream)
            if source.project not in (None, header.cwd) and not header.is_ours:
                return LeftOut(source.label, "omitted", "its header names another project's folder")
            for outcomes in scan.outcomes(stream):
                tally.count(header.id, outcomes)
    except OutcomeError as error:
        return LeftOut(source.label, "invalid", error.problem)
    except OSError as error:
        return LeftOut(source.label, "invalid", f"it cannot be read ({error.strerror})")
    return None
