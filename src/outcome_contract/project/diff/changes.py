"""What a comparison finds."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple

from msgspec import UNSET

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
    #: What the engine says of the witness, under the version that refuses it.
    refusal: str = ""
    #: The keyword in each version that has it.
    old: Site | None = None
    new: Site | None = None
    #: Where to point a reader: the new keyword, or what is left around one that was removed.
    site: Site

    def as_json(self) -> dict[str, Any]:
        keys = ("schema", "pointer", "kind", "severity", "message", "witness")
        return {key: value for key in keys if (value := getattr(self, key)) is not UNSET}


@dataclass
class Comparison:
    #: How many schemas were compared. One that both versions have counts once.
    schemas: int = 0
    changes: list[Change] = field(default_factory=list)

    def ok(self, strict: bool) -> bool:
        return not any(strict or change.severity == "error" for change in self.changes)

    def as_json(self, strict: bool) -> dict[str, Any]:
        return {"ok": self.ok(strict), "changes": [change.as_json() for change in self.changes]}
