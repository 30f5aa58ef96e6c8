"""Generated from schemas/ by `nox -s generate`. Do not edit."""

from typing import Any, Final, Literal, TypeAlias

Contract: TypeAlias = Literal["action-outcome", "operation-outcome", "journal", "analysis", "segment"]
CONTRACTS: Final[tuple[Contract, ...]] = ("action-outcome", "operation-outcome", "journal", "analysis", "segment",)
#: The name of each shape's model.
TITLES: Final = {
    'action-outcome': 'ActionOutcome',
    'operation-outcome': 'OperationOutcome',
    'journal-header': 'JournalHeader',
    'journal-entry': 'JournalEntry',
    'analysis': 'Analysis',
    'segment': 'Segment',
}
#: The top-level keys that `detect` reads, each with whether it asks only if the value is an object.
MARKED_KEYS: Final = {
    'ax': False,
    'type': False,
    'root': True,
    'trigger': True,
    'goal': True,
}
#: For each contract, the keys that could mark a document as one of an earlier contract.
RIVAL_KEYS: Final[dict[str, tuple[str, ...]]] = {
    'action-outcome': (),
    'operation-outcome': ('ax',),
    'journal': ('ax', 'type'),
    'analysis': ('ax', 'type'),
    'segment': ('ax', 'type', 'root'),
}


def detect(value: Any) -> Contract | None:
    """The contract whose mark a JSON value bears."""
    if not isinstance(value, dict):
        return None
    if "ax" in value:
        return "action-outcome"
    if value.get("type") == "operation_outcome":
        return "operation-outcome"
    if value.get("type") == "session":
        return "journal"
    if isinstance(value.get("root"), dict):
        return "analysis"
    if isinstance(value.get("trigger"), dict) or isinstance(value.get("goal"), dict):
        return "segment"
    return None
