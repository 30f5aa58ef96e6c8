"""Checking files, on several cores where that pays. The result never depends on how many."""

import sys
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from itertools import groupby
from typing import NamedTuple

from outcome_contract.checking.journals import JournalCheck
from outcome_contract.checking.lines import blocks, read_range
from outcome_contract.checking.options import Options
from outcome_contract.checking.paths import STDIN, File
from outcome_contract.checking.report import Report
from outcome_contract.checking.rules.journal import Chain
from outcome_contract.checking.streams import (
    check_layout,
    check_lines,
    close_journal,
    feed_journal,
    layout_of,
    read_head,
)
from outcome_contract.checking.workers import Workers

#: How much work one task holds. Opening a file costs about as much as checking `_FILE_COST` bytes.
_TASK_BYTES = 2 << 20
_FILE_COST = 8 << 10
#: Below this much work, starting processes costs more than it saves.
_PARALLEL_BYTES = 8 << 20

Progress = Callable[[int], object]


class FileResult(NamedTuple):
    """One file's counts. Its problems are in the run's report, under its name."""

    source: str
    documents: int
    invalid: int
    failed: bool
    error: OSError | None


def check_files(
    files: Sequence[File], options: Options, jobs: int = 1, progress: Progress = lambda size: None
) -> tuple[Report, list[FileResult]]:
    """The report on all the files, and each one's result. `progress` is told of bytes done."""
    total = Report(options)
    results: list[FileResult] = []
    work = sum(file.size + _FILE_COST for file in files)
    with Workers(max(1, min(jobs, work // _PARALLEL_BYTES * 2))) as workers:
        for alone, run in groupby(files, lambda file: not 0 < file.size <= _TASK_BYTES):
            if alone:
                results += [_check_file(file, total, workers, progress) for file in run]
                continue
            calls = ((batch, total.remaining()) for batch in _batches(run))
            for report, checked, size in workers.map(_check_batch, calls):
                total.absorb(report)
                results += checked
                progress(size)
    return total, results


def _batches(files: Iterator[File]) -> Iterator[list[File]]:
    batch, work = [], 0
    for file in files:
        batch.append(file)
        work += file.size + _FILE_COST
        if work >= _TASK_BYTES:
            yield batch
            batch, work = [], 0
    if batch:
        yield batch


def _check_batch(files: list[File], options: Options) -> tuple[Report, list[FileResult], int]:
    report, here = Report(options), Workers(1)
    results = [_check_file(file, report, here, lambda size: None) for file in files]
    return report, results, sum(file.size for file in files)


def _check_file(file: File, total: Report, workers: Workers, progress: Progress) -> FileResult:
    source = "<stdin>" if file.path == STDIN else file.path
    report, error = Report(total.remaining(), source), file.error
    try:
        if not error:
            _read(file, report, workers, progress)
    except OSError as failure:
        error = failure
    total.absorb(report)
    return FileResult(source, report.documents, report.invalid, report.failed, error)


def _read(file: File, report: Report, workers: Workers, progress: Progress) -> None:
    piped = file.path == STDIN
    with nullcontext(sys.stdin.buffer) if piped else open(file.path, "rb") as stream:  # noqa: PTH123
        rest = _counted(blocks(stream), progress)
        head = read_head(rest)
        layout = layout_of(head, file.named_lines, report.options)
        if workers.jobs == 1 or not file.size or layout not in ("lines", "journal"):
            check_layout(layout, head, rest, file.named_lines, report)
            return
        starts = range(stream.tell(), file.size, _TASK_BYTES)
    ranges = [(file.path, start, min(start + _TASK_BYTES, file.size)) for start in starts]
    spread = _spread_lines if layout == "lines" else _spread_journal
    for _, start, end in spread(head, ranges, report, workers):
        progress(end - start)


def _counted(source: Iterator[bytes], progress: Progress) -> Iterator[bytes]:
    for block in source:
        progress(len(block))
        yield block


_Range = tuple[str, int, int]


def _spread_lines(
    head: bytes, ranges: list[_Range], report: Report, workers: Workers
) -> Iterator[_Range]:
    """Check JSON Lines a range at a time, yielding each range when it is done."""
    lines = check_lines(head.removeprefix(BOM_UTF8), 0, report)
    parts = workers.map(_check_range, ((where, report.remaining()) for where in ranges))
    for where, (part, count) in zip(ranges, parts, strict=True):
        report.absorb(part, lines)
        lines += count
        yield where


def _check_range(where: _Range, options: Options) -> tuple[Report, int]:
    report = Report(options)
    return report, check_lines(read_range(*where), 0, report)


def _spread_journal(
    head: bytes, ranges: list[_Range], report: Report, workers: Workers
) -> Iterator[_Range]:
    """Likewise for a journal. A range that does not join the chain is checked again here."""
    journal, size = JournalCheck(report.options.forms), len(head)
    feed_journal(journal, head, report)
    parts = workers.map(_check_entries, ((where, report.remaining()) for where in ranges))
    for where, (part, count, length, chain) in zip(ranges, parts, strict=True):
        if journal.started and journal.chain.join(chain):
            report.absorb(part, journal.lines)
            journal.lines += count
        else:
            feed_journal(journal, read_range(*where), report)
        size += length
        yield where
    close_journal(journal, size, report)


def _check_entries(where: _Range, options: Options) -> tuple[Report, int, int, Chain]:
    report, journal = Report(options), JournalCheck(options.forms, midway=True)
    block = read_range(*where)
    feed_journal(journal, block, report)
    return report, journal.lines, len(block), journal.chain
