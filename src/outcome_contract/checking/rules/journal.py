"""A journal's rules: its header, its entries' types, and the chain that links them."""

from typing import Any

from msgspec import UNSET, UnsetType

from outcome_contract._text import did_you_mean, either, show
from outcome_contract.findings import Finding
from outcome_contract_generated import codes
from outcome_contract_generated.models import JournalEntry
from outcome_contract_generated.words import ENTRY_TYPES, JOURNAL_VERSIONS

_TYPES = sorted({*ENTRY_TYPES, "operation_outcome"})


def header_limit(value: dict[str, Any]) -> Finding | None:
    """Why a file with this header is not checked further: it is in another format."""
    version = value.get("version")
    if type(version) not in (int, float) or version in JOURNAL_VERSIONS:
        return None
    known = either([str(number) for number in sorted(JOURNAL_VERSIONS)])
    whose = ", as in a session log of pi, which is not a journal" if version == 3 else ""
    message = f"found {show(version)}{whose}; expected {known}"
    return Finding(codes.JOURNAL_VERSION, "/version", message)


def check_entry(entry: JournalEntry) -> list[Finding]:
    if entry.type in ENTRY_TYPES:
        return []
    hint = did_you_mean(entry.type, _TYPES)
    message = f"found {show(entry.type)}, which is not an entry type of Zi's{hint}"
    return [Finding(codes.JOURNAL_UNKNOWN_TYPE, "/type", message)]


class Chain:
    """The entries so far. `UNSET` stands for a field that could not be read, and is not judged."""

    __slots__ = ("first_parent", "ids", "last_id", "operation_ids")

    def __init__(self) -> None:
        self.ids: set[str] = set()
        self.operation_ids: set[str] = set()
        self.last_id: str | UnsetType | None = UNSET
        #: The parent that the first entry named, if the entry before it was unknown.
        self.first_parent: str | UnsetType | None = UNSET

    def link(
        self, entry_id: str | UnsetType, parent: str | UnsetType | None, operation: str | UnsetType
    ) -> list[Finding]:
        """Add the next entry, and say what is wrong with its place."""
        expected, self.last_id = self.last_id, entry_id
        if entry_id in self.ids:
            message = f"found {show(entry_id)}, which an earlier entry has"
            return [Finding(codes.JOURNAL_REPEATED_ID, "/id", message)]
        found = []
        if parent != expected and parent is not UNSET:
            if expected is not UNSET:
                found.append(_broken(parent, expected))
            elif not self.ids and self.first_parent is UNSET:
                self.first_parent = parent
        if entry_id is not UNSET:
            self.ids.add(entry_id)
        if operation in self.operation_ids:
            message = f"found {show(operation)}, which already has an outcome"
            found.append(Finding(codes.JOURNAL_REPEATED_OPERATION, "/operationId", message))
        elif operation is not UNSET:
            self.operation_ids.add(operation)
        return found

    def join(self, later: "Chain") -> bool:
        """Take over a chain that was checked apart, unless the two have a fault between them."""
        if (
            not later.ids
            or later.first_parent != self.last_id
            or not self.ids.isdisjoint(later.ids)
            or not self.operation_ids.isdisjoint(later.operation_ids)
        ):
            return False
        self.ids |= later.ids
        self.operation_ids |= later.operation_ids
        self.last_id = later.last_id
        return True


def _broken(parent: str | None, expected: str | None) -> Finding:
    which = "for the first entry" if expected is None else "the id of the entry before"
    message = f"found {show(parent)}; expected {show(expected)}, {which}"
    return Finding(codes.JOURNAL_CHAIN, "/parentId", message)
