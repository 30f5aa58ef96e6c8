"""A run's scorecard as text for people, and as JUnit for CI servers."""

from collections import Counter
from textwrap import indent

from outcome_contract._text import located, plural, printable
from outcome_contract._text.junit import JUnitCase, junit_xml
from outcome_contract.conformance.scoring import CaseResult, Flaw, Scorecard


def as_text(card: Scorecard) -> str:
    """Each failure and warning, then why anything was skipped, then the verdict.

    When several cases fail with the same log from the program, only the first shows it.
    """
    lines = []
    first_with: dict[str, CaseResult] = {}
    for result in card.results:
        if result.flaws and result.status != "known-failure":
            lines.append(f"{'FAIL' if result.status == 'failed' else 'WARN'} {result.name}")
            details = _details(result)
            cause, has_log, _ = details.partition("\n| ")
            if has_log and (first := first_with.setdefault(details, result)) is not result:
                details = f"{cause}, as in {printable(first.name)}"
            lines.append(indent(details, "  "))
    skips = Counter((r.surface, r.reason) for r in card.results if r.status == "skipped")
    for (surface, reason), count in skips.items():
        lines.append(f"SKIP {plural(count, 'case')}{f' [{surface}]' if surface else ''}: {reason}")
    counts = [f"{card.passed} passed", f"{card.failed} failed", f"{card.skipped} skipped"]
    if card.known_failures:
        counts.append(plural(card.known_failures, "known failure"))
    if card.warnings:
        counts.append(plural(card.warnings, "warning"))
    verdict = "Passed" if card.ok else "Failed"
    summary = f"{verdict} suite {card.suite} ({card.subject}): {', '.join(counts)}."
    return "\n".join([*lines, *card.notes, summary])


def as_junit(card: Scorecard) -> bytes:
    """JUnit XML. A known failure shows as skipped, and a run that proves nothing as a failure."""
    results = card.results
    if not card.ok and not card.failed:
        results = [*results, CaseResult("run", "failed", [Flaw("error", card.notes[-1])])]
    name = f"outcome-contract conformance {card.suite} ({card.subject})"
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
    text = "\n".join(map(_line, result.flaws))
    return "\n".join(map(printable, text.split("\n")))


def _line(flaw: Flaw) -> str:
    severity = "warning: " if flaw.severity == "warning" else ""
    return severity + located(flaw.pointer or "", flaw.message)
