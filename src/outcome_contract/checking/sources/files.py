"""Checking files, on several cores where that pays. The result never depends on how many."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from itertools import groupby
from typing import NamedTuple

from outcome_contract._json.lines import blocks
from outcome_contract.checking.options import Options
from outcome_contract.checking.reporting.verdict import Verdict
from outcome_contract.checking.sources.paths import STDIN, File
from outcome_contract.checking.sources.ranges import Range, spread_journal, spread_lines
from outcome_contract.checking.sources.streams import check_layout, layout_of, read_head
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


def check_files(
    files: Sequence[File], options: Options, jobs: int = 1, progress: Progress = lambda size: None
) -> tuple[Verdict, list[FileResult]]:
    """The verdict on all the files, and each one's result. `progress` is told of bytes done."""
    total = Verdict(options)
    results: list[FileResult] = []
    work = sum(file.size + _FILE_COST for file in files)
    with Workers(max(1, min(jobs, work // _PARALLEL_BYTES * 2))) as workers:
        for alone, run in groupby(files, lambda file: not 0 < file.size <= _TASK_BYTES):
            if alone:
                results += [_check_file(file, total, workers, progress) for file in run]
                continue
            calls = ((batch, total.remaining()) for batch in _batches(run))
            for verdict, checked, size in workers.map(_check_batch, calls):
                total.absorb(verdict)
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


def _check_batch(files: list[File], options: Options) -> tuple[Verdict, list[FileResult], int]:
    verdict, here = Verdict(options), Workers(1)
    results = [_check_file(file, verdict, here, lambda size: None) for file in files]
    return verdict, results, sum(file.size for file in files)


def _check_file(file: File, total: Verdict, workers: Workers, progress: Progress) -> FileResult:
    source = "<stdin>" if file.path == STDIN else file.path
    verdict, error = Verdict(total.remaining(), source), file.error
    try:
        if not error:
            _read(file, verdict, workers, progress)
    except OSError as failure:
        error = failure
    total.absorb(verdict)
    return FileResult(source, verdict.documents, verdict.invalid, verdict.failed, error)


def _read(file: File, verdict: Verdict, workers: Workers, progress: Progress) -> None:
    piped = file.path == STDIN
    with nullcontext(sys.stdin.buffer) if piped else open(file.path, "rb") as stream:  # noqa: PTH123
        rest = _counted(blocks(stream), progress)
        head = read_head(rest)
        layout = layout_of(head, file.named_lines, verdict.options)
        if workers.jobs == 1 or not file.size or layout not in ("lines", "journal"):
            check_layout(layout, head, rest, file.named_lines, verdict)
            return
        starts = range(stream.tell(), file.size, _TASK_BYTES)
    ranges = [Range(file.path, start, min(start + _TASK_BYTES, file.size)) for start in starts]
    spread = spread_lines if layout == "lines" else spread_journal
    for _, start, end in spread(head, ranges, verdict, workers):
        progress(end - start)


def _counted(source: Iterator[bytes], progress: Progress) -> Iterator[bytes]:
    for block in source:
        progress(len(block))
        yield block
