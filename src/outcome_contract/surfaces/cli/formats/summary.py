"""The wording that the formats share."""

from collections import Counter
from collections.abc import Iterator, Mapping

from outcome_contract._text import located, plural, printable
from outcome_contract.models import Problem
from outcome_contract.surfaces.cli.formats.run import Run
from outcome_contract_generated import codes

_NAMED = 5


def pointed(problem: Problem) -> str:
    """The message after its pointer, for a format that has no other place for that."""
    return located(problem.pointer, problem.message)


def unreadable(error: OSError) -> str:
    return f"It cannot be read ({error.strerror})."


def summary(run: Run) -> Iterator[str]:
    verdict, results = run.verdict, run.results
    omitted: Counter[str] = Counter()
    for (code, _), count in verdict.omitted.items():
        omitted[code] += count
    if omitted:
        how = "Give --max-problems N" if verdict.options.max_repeats else "Raise --max-problems"
        yield f"Not shown: {_by_code(omitted)}. {how} to see them."
    yield from caveats(run)
    if verdict.documents:
        every = omitted + Counter(problem.code for problem in verdict.problems)
        warnings = sum(count for code, count in every.items() if code in codes.WARNINGS)
        counts = {"error": every.total() - warnings, "warning": warnings}
        found = ", ".join(plural(count, noun) for noun, count in counts.items() if count)
        files = plural(sum(not result.error for result in results), "file")
        checked = f"Checked {plural(verdict.documents, 'document')} in {files}: {_ending(run)}"
        yield f"{checked} ({found})." if found else f"{checked}."
    elif not (run.lacks_documents or verdict.failed or any(result.error for result in results)):
        yield "There was no document to check."


def caveats(run: Run) -> Iterator[str]:
    """What a verdict rests on, and what it leaves out."""
    verdict = run.verdict
    yield from map(printable, run.notes)
    if verdict.skipped:
        yield f"Skipped {plural(verdict.skipped, 'document')}."
    if verdict.ignored:
        total = plural(sum(verdict.ignored.values()), "problem")
        yield f"Ignored {total}: {_by_code(verdict.ignored)}."
    if (coverage := verdict.coverage) and verdict.documents:
        checked, unchecked = coverage.split(verdict.options)
        done, left = (sum(seen.records for seen in part.values()) for part in (checked, unchecked))
        records = plural(done + left + coverage.malformed, "operation outcome")
        names = ", ".join(sorted(unchecked)[:_NAMED])
        others = f" and {len(unchecked) - _NAMED:,} more" if len(unchecked) > _NAMED else ""
        lacking = f" There is no schema for {names}{others}." if unchecked else ""
        yield f"Evidence was checked in {done:,} of {records}.{lacking}"


def _ending(run: Run) -> str:
    verdict = run.verdict
    if verdict.failed:
        empty = sum(result.failed and not result.documents for result in run.results)
        return f"{verdict.invalid:,} invalid" + (
            f", {plural(empty, 'empty file')}" if empty else ""
        )
    if any(result.error for result in run.results):
        return "incomplete"
    return "no new errors" if verdict.baselined else "valid"


def _by_code(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{count:,} {code}" for code, count in sorted(counts.items()))
