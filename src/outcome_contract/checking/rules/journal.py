"""A journal's rules: its header, its entries' types, and the chain that links them."""

from typing import Any

from msgspec import UNSET, UnsetType

from outcome_contract._text import did_you_mean, either
from outcome_contract.findings import Finding
from outcome_contract_generated import messages
from outcome_contract_generated.models import JournalEntry
from outcome_contract_generated.words import ENTRY_TYPES, JOURNAL_VERSIONS

_TYPES = sorted({*ENTRY_TYPES, "operation_outcome"})


def header_limit(value: dict[str, Any]) -> Finding | None:
    """Why a file with this header is not checked further: it is in another format."""
    version = value.get("version")
    if type(version) not in (int, float) or version in JOURNAL_VERSIONS:
        return None
    known = either([str(number) for number in sorted(JOURNAL_VERSIONS)])
    if version == 3:  # pi's session files, which look much like a journal
        return messages.journal_version_pi("/version", known)
    return messages.journal_version_other("/version", version, known)


def check_entry(entry: JournalEntry) -> list[Finding]:
    if entry.type in ENTRY_TYPES:
        return []
    hint = did_you_mean(entry.type, _TYPES)
    return [messages.journal_unknown_type("/type", entry.type, hint)]


class Chain:
    """The entries so far. `UNSET` stands for a field that could not be read, and is not judged."""

    __slots__ = ("ids", "last_id", "operation_ids")

    def __init__(self) -> None:
        self.ids: set[str] = set()
        self.operation_ids: set[str] = set()
        #: What the next entry must name as its parent: None after the header.
        self.last_id: str | UnsetType | None = UNSET

    def link(
        self, entry_id: str | UnsetType, parent: str | UnsetType | None, operation: str | UnsetType
    ) -> list[Finding]:
        """Add the next entry, and say what is wrong with its place in the chain."""
        expected, self.last_id = self.last_id, entry_id
        if entry_id in self.ids:
            return [messages.journal_repeated_id("/id", entry_id)]
        found = []
        if parent != expected and parent is not UNSET and expected is not UNSET:
            found.append(_broken(parent, expected))
        if entry_id is not UNSET:
            self.ids.add(entry_id)
        if operation in self.operation_ids:
            found.append(messages.journal_repeated_operation("/operationId", operation))
        elif operation is not UNSET:
            self.operation_ids.add(operation)
        return found


def _broken(parent: str | None, expected: str | None) -> Finding:
    if expected is None:
        return messages.journal_chain_first("/parentId", parent)
    return messages.journal_chain_later("/parentId", parent, expected)
