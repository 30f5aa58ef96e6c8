"""What a conformance run found. The schema `conformance-report` describes it as JSON."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, Literal

import msgspec

from outcome_contract import _json
from outcome_contract.conformance.fixtures import suite_version

Status = Literal["passed", "failed", "skipped", "known-failure"]

EXCERPT_CHARS = 160


class Flaw(msgspec.Struct, omit_defaults=True):
    """One thing that a tested program got wrong."""

    severity: Literal["error", "warning"]
    message: str
    pointer: str | None = None
    values: dict[str, Any] | None = None


class CaseResult(msgspec.Struct, omit_defaults=True):
    """What became of one case, or of one case on one surface."""

    id: str
    status: Status
    flaws: list[Flaw] = msgspec.field(name="findings")
    surface: str | None = None
    reason: str | None = None

    @property
    def name(self) -> str:
        return f"{self.id} [{self.surface}]" if self.surface else self.id


class Scorecard(msgspec.Struct):
    """A whole run. It is `ok` when nothing failed and something passed."""

    ok: bool
    suite: str
    subject: str
    passed: int
    failed: int
    skipped: int
    known_failures: int
    warnings: int
    notes: list[str]
    results: list[CaseResult]


def clipped(text: str) -> str:
    """As much of a program's output as a message can hold, on one line."""
    line = text[:EXCERPT_CHARS].replace("\n", "\\n")
    return line if len(text) <= EXCERPT_CHARS else f"{line}…"


def as_json(value: Any) -> str:
    """`value` as compact JSON."""
    return _json.encode(value).decode()


def excerpt(value: Any) -> str:
    """As much of a JSON value as a message can hold."""
    return clipped(as_json(value))


def error(message: str, pointer: str | None = None) -> Flaw:
    return Flaw("error", message, pointer)


def warning(message: str, pointer: str | None = None) -> Flaw:
    return Flaw("warning", message, pointer)


def judged(
    id: str, flaws: list[Flaw], surface: str | None = None, *, strict: bool = False
) -> CaseResult:
    """The result that follows from `flaws`. Under `strict`, a warning fails too."""
    failed = any(strict or flaw.severity == "error" for flaw in flaws)
    return CaseResult(id, "failed" if failed else "passed", flaws, surface)


def skipped(id: str, reason: str, surface: str | None = None) -> CaseResult:
    return CaseResult(id, "skipped", [], surface, reason)


def scorecard(subject: str, results: list[CaseResult], notes: Iterable[str] = ()) -> Scorecard:
    """Add up `results`. Checking nothing is never a pass."""
    counts = Counter(result.status for result in results)
    notes = list(notes)
    if not counts["passed"] and not counts["failed"]:
        notes.append("No case passed or failed, and a run that proves nothing is not a pass.")
    return Scorecard(
        ok=counts["passed"] > 0 and not counts["failed"],
        suite=suite_version(),
        subject=subject,
        passed=counts["passed"],
        failed=counts["failed"],
        skipped=counts["skipped"],
        known_failures=counts["known-failure"],
        warnings=sum(f.severity == "warning" for result in results for f in result.flaws),
        notes=notes,
        results=results,
    )
