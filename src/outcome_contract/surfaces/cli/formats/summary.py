"""The wording that the formats share."""

from collections import Counter
from collections.abc import Iterator

from outcome_contract.checking.files import FileResult
from outcome_contract.checking.report import Report
from outcome_contract.checking.wording import located, plural
from outcome_contract.models import Problem
from outcome_contract_generated import codes


def pointed(problem: Problem) -> str:
    """The message after its pointer, for a format that has no other place for that."""
    return located(problem.pointer, problem.message)


def unreadable(error: OSError) -> str:
    return f"It cannot be read ({error.strerror})."


def summary(report: Report, results: list[FileResult]) -> Iterator[str]:
    if report.omitted:
        by_code = ", ".join(f"{count:,} {code}" for code, count in sorted(report.omitted.items()))
        yield f"Not shown: {by_code}. Raise --max-problems to see them."
    if report.skipped:
        yield f"Skipped {plural(report.skipped, 'document')}."
    if report.documents:
        every = report.omitted + Counter(problem.code for problem in report.problems)
        warnings = sum(count for code, count in every.items() if code in codes.WARNINGS)
        counts = {"error": every.total() - warnings, "warning": warnings}
        found = ", ".join(plural(count, noun) for noun, count in counts.items() if count)
        files = plural(sum(not result.error for result in results), "file")
        verdict = f"{report.invalid:,} invalid" if report.failed else "valid"
        if empty := sum(result.failed and not result.documents for result in results):
            verdict += f", {plural(empty, 'empty file')}"
        checked = f"Checked {plural(report.documents, 'document')} in {files}: {verdict}"
        yield f"{checked} ({found})." if found else f"{checked}."
