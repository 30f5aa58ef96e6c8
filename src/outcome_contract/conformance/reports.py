"""A conformance report for people, and for CI servers."""

from collections import Counter
from textwrap import indent

from outcome_contract._text import located, plural, printable
from outcome_contract._text.junit import JUnitCase, junit_xml
from outcome_contract.conformance.results import CaseResult, Flaw, Scorecard


def as_text(report: Scorecard) -> str:
    """Each failure and warning, then why anything was skipped, then the verdict.

    A program's log is shown once, however many cases it spoils.
    """
    lines = []
    first_with: dict[str, CaseResult] = {}
    for result in report.results:
        if result.findings and result.status != "known-failure":
            lines.append(f"{'FAIL' if result.status == 'failed' else 'WARN'} {result.name}")
            details = _details(result)
            cause, has_log, _ = details.partition("\n| ")
            if has_log and (first := first_with.setdefault(details, result)) is not result:
                details = f"{cause}, as in {printable(first.name)}"
            lines.append(indent(details, "  "))
    skips = Counter((r.surface, r.reason) for r in report.results if r.status == "skipped")
    for (surface, reason), count in skips.items():
        lines.append(f"SKIP {plural(count, 'case')}{f' [{surface}]' if surface else ''}: {reason}")
    counts = [f"{report.passed} passed", f"{report.failed} failed", f"{report.skipped} skipped"]
    if report.known_failures:
        counts.append(plural(report.known_failures, "known failure"))
    if report.warnings:
        counts.append(plural(report.warnings, "warning"))
    verdict = "Passed" if report.ok else "Failed"
    summary = f"{verdict} suite {report.suite} ({report.subject}): {', '.join(counts)}."
    return "\n".join([*lines, *report.notes, summary])


def as_junit(report: Scorecard) -> bytes:
    """JUnit XML. A known failure shows as skipped, and a run that proves nothing as a failure."""
    results = report.results
    if not report.ok and not report.failed:
        results = [*results, CaseResult("run", "failed", [Flaw("error", report.notes[-1])])]
    name = f"outcome-contract conformance {report.suite} ({report.subject})"
    return junit_xml(name, [_junit_case(result) for result in results])


def _junit_case(result: CaseResult) -> JUnitCase:
    group = result.surface or result.id.rpartition("/")[0] or "conformance"
    details = _details(result)
    if result.status == "passed":
        return JUnitCase(group, result.name, details=details)
    if result.status == "failed":
        return JUnitCase(group, result.name, "failure", details.partition("\n")[0], details)
    return JUnitCase(group, result.name, "skipped", result.reason or f"known failure: {details}")


def _details(result: CaseResult) -> str:
    text = "\n".join(map(_line, result.findings))
    return "\n".join(map(printable, text.split("\n")))


def _line(finding: Flaw) -> str:
    severity = "warning: " if finding.severity == "warning" else ""
    return severity + located(finding.pointer or "", finding.message)
