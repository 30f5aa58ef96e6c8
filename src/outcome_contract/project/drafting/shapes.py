"""The types and keys that an operation's evidence has had. No value is kept."""

import re
from collections import Counter
from typing import Any

from outcome_contract.checking.evidence.names import RESULTS, definition_for

#: A key that a programmer would write, unlike an address, a path, a date or an id.
_NAME = re.compile(r"[$@]?[^\W\d][\w-]{0,63}")
#: A name with an id in it: four digits in a row, digits among letters as in hex, or a last number.
_ID_LIKE = re.compile(r"\d{4}|\d+[^\W\d]+\d+[^\W\d]+\d|[-_]\d\d+$")
#: Below this depth only types are drafted, which keeps a draft within what validators will load.
_DEEPEST = 12
#: An object with this many keys is a map, whatever they are.
_MOST_KEYS = 300
#: An object with this many keys, none of which is usual, is a map from data to values.
_MAP_KEYS, _RARE = 10, 0.3
_TYPES = {
    dict: "object",
    list: "array",
    str: "string",
    int: "integer",
    float: "number",
    bool: "boolean",
    type(None): "null",
}


class Shape:
    """All the values that were seen at one place."""

    def __init__(self) -> None:
        self.types: Counter[str] = Counter()
        self.members: dict[str, Shape] = {}
        self.items: Shape | None = None
        #: The values of keys that look like data.
        self.others: Shape | None = None

    def add(self, value: Any, depth: int = 0) -> None:
        whole = isinstance(value, float) and value.is_integer()
        self.types["integer" if whole else _TYPES[type(value)]] += 1
        if depth < _DEEPEST and isinstance(value, dict):
            for key, member in value.items():
                (self.members.get(key) or self._new_member(key)).add(member, depth + 1)
        elif depth < _DEEPEST and isinstance(value, list) and value:
            self.items = self.items or Shape()
            for item in value:
                self.items.add(item, depth + 1)

    def schema(self) -> dict[str, Any]:
        seen = {*self.types} - ({"integer"} if "number" in self.types else set())
        names = [name for name in _TYPES.values() if name in seen]
        schema: dict[str, Any] = {"type": names[0] if len(names) == 1 else names}
        if self._is_map():
            for member in self.members.values():
                self.others = member.absorb(self.others)
            self.members = {}
        objects = self.types["object"]
        if required := [key for key, each in self.members.items() if each.types.total() == objects]:
            schema["required"] = required
        if self.members:
            schema["properties"] = {key: each.schema() for key, each in self.members.items()}
        elif self.others:
            schema["additionalProperties"] = self.others.schema()
        if self.items:
            schema["items"] = self.items.schema()
        return schema

    def absorb(self, other: "Shape | None") -> "Shape":
        """Add all that another shape has seen to this one, and return this one."""
        if other:
            self.types += other.types
            for key, member in other.members.items():
                self.members[key] = member.absorb(self.members.get(key))
            self.items = other.items.absorb(self.items) if other.items else self.items
            self.others = other.others.absorb(self.others) if other.others else self.others
        return self

    def _new_member(self, key: str) -> "Shape":
        """The shape for a key that has none yet: its own, or if it looks like data, `others`."""
        if len(self.members) < _MOST_KEYS and _NAME.fullmatch(key) and not _ID_LIKE.search(key):
            return self.members.setdefault(key, Shape())
        self.others = self.others or Shape()
        return self.others

    def _is_map(self) -> bool:
        counts = [member.types.total() for member in self.members.values()]
        if len(counts) >= _MOST_KEYS or (self.others and self.others.types.total() > sum(counts)):
            return True
        return len(counts) >= _MAP_KEYS and max(counts) <= _RARE * self.types["object"]


class Draft:
    """The evidence of one operation."""

    def __init__(self) -> None:
        self.records = 0
        self._shape = Shape()
        #: For each result, the keys that all of its evidence had.
        self._always: dict[str, set[str]] = {}

    def add(self, result: str, evidence: Any) -> None:
        self.records += 1
        self._shape.add(evidence)
        if isinstance(evidence, dict):
            self._always[result] = self._always.get(result, {*evidence}) & evidence.keys()

    def schema(self, operation: str) -> dict[str, Any]:
        schema = self._shape.schema()
        optional = [k for k in schema.get("properties", ()) if k not in schema.get("required", ())]
        by_result = {
            definition_for(result): {"required": keys}
            for result in RESULTS
            if (keys := [key for key in optional if key in self._always.get(result, ())])
        }
        return {
            "$schema": "https://json-schema.org/draft/2020-12/schema",
            "description": f"The evidence of {operation}.",
            **schema,
            **({"$defs": by_result} if by_result else {}),
        }
