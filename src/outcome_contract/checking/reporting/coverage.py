"""Which operation outcomes had their evidence held to a schema."""

from collections import Counter
from collections.abc import Iterator
from operator import attrgetter
from typing import Any

from msgspec import UNSET, Struct, UnsetType

from outcome_contract._text.wording import is_a_slip
from outcome_contract.checking.options import Options
from outcome_contract.findings import Finding
from outcome_contract.models import OperationOutcome
from outcome_contract_generated import codes, messages

#: If one of these breaks the contract, the record's evidence is not held to a schema.
_NEEDED = ("", "/capability", "/operation", "/evidence")
_OF_EVIDENCE = (codes.OPERATION_EVIDENCE_SCHEMA, codes.OPERATION_NO_EVIDENCE_SCHEMA)


class Seen(Struct):
    """The records of one operation, and where the first is."""

    records: int
    line: int
    source: str | UnsetType = UNSET


class Coverage:
    """A count of operation outcomes, by capability and operation."""

    def __init__(self) -> None:
        self.seen: dict[tuple[str, str], Seen] = {}
        #: The records that were too faulty for their evidence to be checked.
        self.malformed = 0

    def count(self, model: Any, findings: list[Finding], line: int) -> None:
        """Count a checked document, if it is an operation outcome."""
        if type(model) is not OperationOutcome:
            return
        for finding in findings:
            if finding.code not in _OF_EVIDENCE and finding.pointer in _NEEDED:
                self.malformed += 1
                return
        if seen := self.seen.get((model.capability, model.operation)):
            seen.records += 1
        else:
            self.seen[model.capability, model.operation] = Seen(1, line)

    def count_clean(self, models: list[Any], first_line: int) -> None:
        """The same for documents of one type that have no findings, one on each line."""
        if type(models[0]) is not OperationOutcome:
            return
        keys = [*map(attrgetter("capability", "operation"), models)]
        for key, records in Counter(keys).items():
            if key not in self.seen:
                self.seen[key] = Seen(0, first_line + keys.index(key))
            self.seen[key].records += records

    def absorb(self, later: "Coverage", source: str | UnsetType, lines_before: int) -> None:
        """Add the counts of a later part of the input, as `Verdict.absorb` does."""
        self.malformed += later.malformed
        for key, seen in later.seen.items():
            first = Seen(0, seen.line + lines_before, seen.source or source)
            self.seen.setdefault(key, first).records += seen.records

    def split(self, options: Options) -> tuple[dict[str, Seen], dict[str, Seen]]:
        """The operations that have a schema, and those that have none."""
        schemas = {name for name, _ in options.evidence}
        named = {"/".join(key): seen for key, seen in self.seen.items()}
        return (
            {name: seen for name, seen in named.items() if name in schemas},
            {name: seen for name, seen in named.items() if name not in schemas},
        )

    def near_misses(self, options: Options) -> Iterator[tuple[Finding, Seen]]:
        """A warning for each operation with no schema, whose name is nearly an unused schema's."""
        checked, unchecked = self.split(options)
        unused = [name for name, _ in options.evidence if name not in checked]
        for name, seen in unchecked.items():
            if meant := next((other for other in unused if _is_near(name, other)), None):
                yield messages.operation_evidence_schema_unused("/operation", name, meant), seen


def _is_near(name: str, other: str) -> bool:
    """Whether the capabilities, and the operations, are each at most one slip apart."""
    return all(map(is_a_slip, name.split("/"), other.split("/")))
