"""The wording that the formats share."""

from collections import Counter
from collections.abc import Iterator

from outcome_contract._text import located, plural
from outcome_contract.checking import Verdict
from outcome_contract.checking.sources import FileResult
from outcome_contract.models import Problem
from outcome_contract_generated import codes


def pointed(problem: Problem) -> str:
    """The message after its pointer, for a format that has no other place for that."""
    return located(problem.pointer, problem.message)


def unreadable(error: OSError) -> str:
    return f"It cannot be read ({error.strerror})."


def summary(verdict: Verdict, results: list[FileResult]) -> Iterator[str]:
    if verdict.omitted:
        by_code = ", ".join(f"{count:,} {code}" for code, count in sorted(verdict.omitted.items()))
        yield f"Not shown: {by_code}. Raise --max-problems to see them."
    if verdict.skipped:
        yield f"Skipped {plural(verdict.skipped, 'document')}."
    if verdict.documents:
        every = verdict.omitted + Counter(problem.code for problem in verdict.problems)
        warnings = sum(count for code, count in every.items() if code in codes.WARNINGS)
        counts = {"error": every.total() - warnings, "warning": warnings}
        found = ", ".join(plural(count, noun) for noun, count in counts.items() if count)
        files = plural(sum(not result.error for result in results), "file")
        ending = f"{verdict.invalid:,} invalid" if verdict.failed else "valid"
        if empty := sum(result.failed and not result.documents for result in results):
            ending += f", {plural(empty, 'empty file')}"
        checked = f"Checked {plural(verdict.documents, 'document')} in {files}: {ending}"
        yield f"{checked} ({found})." if found else f"{checked}."
