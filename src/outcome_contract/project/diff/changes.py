"""What a comparison finds."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal, NamedTuple

from msgspec import UNSET

from outcome_contract.project.values import Miss

Kind = Literal["narrows", "widens", "unknown"]


class Site(NamedTuple):
    """A place in a file, whose text is kept since an old version's file may not last."""

    path: Path | None
    text: bytes
    pointer: str


@dataclass(frozen=True, kw_only=True)
class Change:
    schema: str
    pointer: str
    kind: Kind
    severity: Literal["error", "warning"]
    message: str
    witness: Any = UNSET
    #: Gives what the engine says of the witness, under the version that refuses it.
    explain: Callable[[], str] = field(default=str, compare=False, repr=False)
    #: The keyword in each version that has it.
    old: Site | None = None
    new: Site | None = None
    #: Where to point a reader: the new keyword, or what is left around one that was removed.
    site: Site

    def as_json(self) -> dict[str, Any]:
        keys = ("schema", "pointer", "kind", "severity", "message", "witness")
        return {key: value for key in keys if (value := getattr(self, key)) is not UNSET}


def undecided(change: Change, miss: Miss) -> Change:
    """The change as `unknown`, since no witness was confirmed for it."""
    message = f"{change.message}: cannot tell whether this {change.kind}, since {miss.doubt}"
    return replace(change, kind="unknown", severity="error", message=f"{message}; {miss.advice}")


@dataclass
class Comparison:
    #: How many schemas were compared. One that both versions have counts once.
    schemas: int = 0
    changes: list[Change] = field(default_factory=list)

    def ok(self, strict: bool) -> bool:
        return not any(strict or change.severity == "error" for change in self.changes)

    def as_json(self, strict: bool) -> dict[str, Any]:
        return {"ok": self.ok(strict), "changes": [change.as_json() for change in self.changes]}
