"""Checking a large file of lines in ranges, each in whichever process is free."""

from codecs import BOM_UTF8
from collections.abc import Callable, Iterator
from typing import BinaryIO, NamedTuple, TypeVar

from outcome_contract._json.lines import blocks_between
from outcome_contract.checking.reporting.verdict import Verdict
from outcome_contract.checking.sources.chains import PackedStretch, PartialChain
from outcome_contract.checking.sources.journals import JournalCheck
from outcome_contract.checking.sources.opening import identity_of, require_read_to
from outcome_contract.checking.sources.streams import check_lines, close_journal, feed_journal
from outcome_contract.checking.sources.workers import Workers

_Result = TypeVar("_Result")


class Range(NamedTuple):
    """The lines of a file that begin at or after the offset `start`, and before `end`."""

    path: str
    #: The `identity_of` the file that was opened, since `path` may come to name another.
    identity: tuple[int, int]
    start: int
    end: int

    def blocks(self, stream: BinaryIO) -> Iterator[bytes]:
        yield from blocks_between(stream, self.start, self.end)
        require_read_to(stream, self.end)


def spread_lines(
    head: bytes, stream: BinaryIO, ranges: list[Range], verdict: Verdict, workers: Workers
) -> Iterator[Range]:
    """Check JSON Lines that start with `head`, yielding each range when it is done."""
    lines = check_lines([head.removeprefix(BOM_UTF8)], verdict)
    calls = ((check_lines, where, verdict.later()) for where in ranges)
    for where, done in zip(ranges, workers.map(_in_worker, calls), strict=True):
        if done and verdict.can_absorb(done[0]):
            part, count = done
        else:
            count = check_lines(where.blocks(stream), part := verdict.later())
        verdict.absorb(part, lines)
        lines += count
        yield where


def spread_journal(
    head: bytes, stream: BinaryIO, ranges: list[Range], verdict: Verdict, workers: Workers
) -> Iterator[Range]:
    """Likewise for a journal. A range that does not join the chain is checked again here."""
    journal = JournalCheck(verdict.options.doctypes)
    size = feed_journal(journal, [head], verdict)
    calls = ((_check_entries, where, verdict.later()) for where in ranges)
    for where, done in zip(ranges, workers.map(_in_worker, calls), strict=True):
        if done and verdict.can_absorb(done[0]) and _joins(journal, done[1].stretch):
            verdict.absorb(done[0], journal.lines)
            journal.lines += done[1].lines
            size += done[1].size
        else:
            size += feed_journal(journal, where.blocks(stream), verdict)
        yield where
    close_journal(journal, size, verdict)


class _Entries(NamedTuple):
    """What a worker found in one range of a journal."""

    lines: int
    size: int
    #: Their part of the chain.
    stretch: PackedStretch | None


def _check_entries(blocks: Iterator[bytes], verdict: Verdict) -> _Entries:
    journal = JournalCheck(verdict.options.doctypes, chain := PartialChain())
    size = feed_journal(journal, blocks, verdict)
    return _Entries(journal.lines, size, chain.packed())


def _joins(journal: JournalCheck, stretch: PackedStretch | None) -> bool:
    """Add a range's part of the chain to the journal's, if it follows on."""
    return bool(journal.started and stretch and journal.chain.extend(stretch.unpacked()))


def _in_worker(
    check: Callable[[Iterator[bytes], Verdict], _Result], where: Range, verdict: Verdict
) -> tuple[Verdict, _Result] | None:
    """The verdict on a range, and what `check` gave.

    If the file has been moved or replaced, None leaves the range to the parent, which has it open.
    """
    try:
        with open(where.path, "rb") as stream:  # noqa: PTH123
            if identity_of(stream) != where.identity:
                return None
            return verdict, check(where.blocks(stream), verdict)
    except OSError:
        return None
