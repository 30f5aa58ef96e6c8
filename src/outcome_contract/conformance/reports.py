"""A conformance report for people, and for CI servers."""

from collections import Counter
from textwrap import indent
from xml.etree import ElementTree

from outcome_contract._text import located, plural, printable
from outcome_contract.conformance.results import Finding, Report, Result


def as_text(report: Report) -> str:
    """Each failure and warning, then why anything was skipped, then the verdict.

    A program's log is shown once, however many cases it spoils.
    """
    lines = []
    first_with: dict[str, Result] = {}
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


def as_junit(report: Report) -> bytes:
    """JUnit XML. A known failure shows as skipped, and a run that proves nothing as a failure."""
    root = ElementTree.Element("testsuites")
    name = f"outcome-contract conformance {report.suite} ({report.subject})"
    suite = ElementTree.SubElement(root, "testsuite", name=name)
    results = report.results
    if not report.ok and not report.failed:
        results = [*results, Result("run", "failed", [Finding("error", report.notes[-1])])]
    suite.extend([_test_case(result) for result in results])
    for element in (root, suite):
        element.set("tests", str(len(results)))
        element.set("failures", str(sum(result.status == "failed" for result in results)))
        element.set("errors", "0")
    suite.set("skipped", str(report.skipped + report.known_failures))
    ElementTree.indent(root)
    xml: bytes = ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)
    return xml


def _test_case(result: Result) -> ElementTree.Element:
    group = result.surface or result.id.rpartition("/")[0] or "conformance"
    element = ElementTree.Element("testcase", classname=group, name=printable(result.name))
    details = _details(result)
    if result.status == "failed":
        message = details.partition("\n")[0]
        ElementTree.SubElement(element, "failure", message=message).text = details
    elif result.status != "passed":
        reason = result.reason or f"known failure: {details}"
        ElementTree.SubElement(element, "skipped", message=reason)
    elif details:
        ElementTree.SubElement(element, "system-out").text = details
    return element


def _details(result: Result) -> str:
    text = "\n".join(map(_line, result.findings))
    return "\n".join(map(printable, text.split("\n")))


def _line(finding: Finding) -> str:
    severity = "warning: " if finding.severity == "warning" else ""
    return severity + located(finding.pointer or "", finding.message)
