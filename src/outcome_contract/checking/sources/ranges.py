"""Checking a large file of lines in ranges, each in whichever process is free."""

from codecs import BOM_UTF8
from collections.abc import Iterator
from typing import NamedTuple

from outcome_contract._json.lines import blocks_between
from outcome_contract.checking.options import Options
from outcome_contract.checking.reporting.verdict import Verdict
from outcome_contract.checking.sources.chains import PackedStretch, PartialChain
from outcome_contract.checking.sources.journals import JournalCheck
from outcome_contract.checking.sources.streams import check_lines, close_journal, feed_journal
from outcome_contract.checking.sources.workers import Workers


class Range(NamedTuple):
    """The lines of a file that begin at or after the offset `start`, and before `end`."""

    path: str
    start: int
    end: int

    def blocks(self) -> Iterator[bytes]:
        with open(self.path, "rb") as stream:  # noqa: PTH123
            yield from blocks_between(stream, self.start, self.end)


def spread_lines(
    head: bytes, ranges: list[Range], verdict: Verdict, workers: Workers
) -> Iterator[Range]:
    """Check JSON Lines that start with `head`, yielding each range when it is done."""
    lines = check_lines([head.removeprefix(BOM_UTF8)], verdict)
    parts = workers.map(_check_lines, ((where, verdict.remaining()) for where in ranges))
    for where, (part, count) in zip(ranges, parts, strict=True):
        verdict.absorb(part, lines)
        lines += count
        yield where


def _check_lines(where: Range, options: Options) -> tuple[Verdict, int]:
    verdict = Verdict(options)
    return verdict, check_lines(where.blocks(), verdict)


def spread_journal(
    head: bytes, ranges: list[Range], verdict: Verdict, workers: Workers
) -> Iterator[Range]:
    """Likewise for a journal. A range that does not join the chain is checked again here."""
    journal = JournalCheck(verdict.options.doctypes)
    size = feed_journal(journal, [head], verdict)
    parts = workers.map(_check_entries, ((where, verdict.remaining()) for where in ranges))
    for where, (part, count, length, stretch) in zip(ranges, parts, strict=True):
        if journal.started and stretch and journal.chain.extend(stretch.unpacked()):
            verdict.absorb(part, journal.lines)
            journal.lines += count
        else:
            feed_journal(journal, where.blocks(), verdict)
        size += length
        yield where
    close_journal(journal, size, verdict)


def _check_entries(
    where: Range, options: Options
) -> tuple[Verdict, int, int, PackedStretch | None]:
    """The verdict on a range of a journal, its lines, its bytes and its part of the chain."""
    verdict, chain = Verdict(options), PartialChain()
    journal = JournalCheck(options.doctypes, chain)
    size = feed_journal(journal, where.blocks(), verdict)
    return verdict, journal.lines, size, chain.packed()
