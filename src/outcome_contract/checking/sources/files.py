"""Checking files, on several cores where that pays. The result never depends on how many."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from itertools import groupby
from typing import BinaryIO, NamedTuple

from outcome_contract.checking.options import Options
from outcome_contract.checking.reporting.allowance import Allowance
from outcome_contract.checking.reporting.passages import Passage
from outcome_contract.checking.reporting.verdict import Verdict
from outcome_contract.checking.sources.layouts import layout_of, read_head
from outcome_contract.checking.sources.opening import (
    identity_of,
    size_of,
    unpacked_blocks,
    whole_blocks,
)
from outcome_contract.checking.sources.paths import STDIN, File
from outcome_contract.checking.sources.streams import check_layout, check_stream
from outcome_contract.checking.sources.workers import Workers

#: How much work one task holds. Opening a file costs about as much as checking `_FILE_COST` bytes.
_TASK_BYTES = 2 << 20
_FILE_COST = 8 << 10
#: Below this much work, starting processes costs more than it saves.
_PARALLEL_BYTES = 8 << 20

Progress = Callable[[int], object]


class FileResult(NamedTuple):
    """One file's counts. Its problems are in the run's verdict, under its name."""

    source: str
    documents: int
    invalid: int
    failed: bool
    error: OSError | None
    #: What a baseline accepts in it, with how much of that was used.
    allowance: Allowance | None


def check_files(
    files: Sequence[File], options: Options, jobs: int = 1, progress: Progress = lambda size: None
) -> tuple[Verdict, list[FileResult]]:
    """The verdict on all the files, and each one's result. `progress` is told of bytes done."""
    total = Verdict(options)
    results: list[FileResult] = []
    work = sum(file.size + _FILE_COST for file in files)
    with Workers(max(1, min(jobs, work // _PARALLEL_BYTES * 2))) as workers:
        # Small files go to workers in batches. A large file or a pipe is opened here.
        for are_small, run in groupby(files, lambda file: 0 < file.size <= _TASK_BYTES):
            if not are_small:
                results += [_check_file(file, total, workers, progress) for file in run]
                continue
            calls = ((batch, total.later()) for batch in _batches(run))
            for verdict, checked, size in workers.map(_check_batch, calls):
                total.absorb(verdict)
                results += checked
                progress(size)
    _warn_of_near_misses(total, results)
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


def _check_batch(files: list[File], verdict: Verdict) -> tuple[Verdict, list[FileResult], int]:
    here = Workers(1)
    results = [_check_file(file, verdict, here, lambda size: None) for file in files]
    return verdict, results, sum(file.size for file in files)


def _check_file(file: File, total: Verdict, workers: Workers, progress: Progress) -> FileResult:
    verdict, error = total.later(), file.error
    verdict.source, verdict.allowance = file.source, file.allowance
    try:
        if not error:
            with _opened(file) as stream:
                _read(file, stream, verdict, workers, progress)
    except OSError as failure:
        error = failure
    total.absorb(verdict)
    counts = verdict.documents, verdict.invalid, verdict.failed
    return FileResult(file.source, *counts, error, verdict.allowance)


def _opened(file: File) -> AbstractContextManager[BinaryIO]:
    return nullcontext(sys.stdin.buffer) if file.path == STDIN else open(file.path, "rb")  # noqa: PTH123


def _read(
    file: File, stream: BinaryIO, verdict: Verdict, workers: Workers, progress: Progress
) -> None:
    if file.compression:
        check_stream(unpacked_blocks(stream, file.compression), file.named_lines, verdict)
        progress(file.size)
        return
    size = size_of(stream)  # of the file that was opened, which may not be the one that was found
    rest = whole_blocks(stream, size, progress)
    head = read_head(rest)
    layout = layout_of(head, file.named_lines, verdict.options)
    if workers.jobs == 1 or not (size and file.size) or layout not in ("lines", "journal"):
        check_layout(layout, head, rest, file.named_lines, verdict)
        return
    from outcome_contract.checking.sources.ranges import Range, spread_journal, spread_lines

    identity, starts = identity_of(stream), range(stream.tell(), size, _TASK_BYTES)
    ranges = [Range(file.path, identity, at, min(at + _TASK_BYTES, size)) for at in starts]
    spread = spread_lines if layout == "lines" else spread_journal
    for where in spread(head, stream, ranges, verdict, workers):
        progress(where.end - where.start)


def _warn_of_near_misses(total: Verdict, results: list[FileResult]) -> None:
    """Warn of each unused evidence schema whose name is nearly that of an unchecked operation.

    This comes last, since a schema is known to be unused only when every file is done.
    """
    if not total.coverage or total.options.require_evidence_schemas:
        return
    places = {result.source: index for index, result in enumerate(results)}
    for finding, first in total.coverage.near_misses(total.options):
        index = places[str(first.source)]
        result = results[index]
        part = total.later()
        part.source, part.allowance = result.source, result.allowance
        if part.add([finding], Passage(b"", first.line)) and not result.failed:
            results[index] = result._replace(invalid=1, failed=True)
            part.invalid = 1
        total.absorb(part)
