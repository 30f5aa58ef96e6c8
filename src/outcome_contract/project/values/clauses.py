"""What a schema says, in a few kinds of clause that mean the same in every draft.

| Kind | `arg` | `parts` | Holds if |
|---|---|---|---|
| all, any, one, not | | any number | that many of the parts hold |
| if | | three | the second holds where the first does, and the third where it does not |
| type | a set of `TYPES` | | the value has one of them |
| enum | the values' `spelling`s | | it is one of them |
| minimum, maximum | a bound, and whether it is left out | | a number is within it |
| multiple | a number | | a number is a multiple of it |
| least, most | a type and a size | | a value of that type has at least, or at most, that size |
| pattern | the pattern | | a string matches |
| format | its name | | always: it is only a hint for making strings |
| item, items | an index | one | that item, or each from there on, fits |
| contains | a count | one | at least that many items fit |
| unique | | | no two items are equal |
| required | a key | | an object has it |
| property | a key | one | its value fits, if it is there |
| keys | | two | each key that fits the first has a value that fits the second |
| opaque | why | | nobody can say |
"""

import json
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple

#: The types in the order in which a value is looked for. A fraction is any other number.
TYPES = ("string", "integer", "object", "array", "boolean", "fraction", "null")
#: The types that a kind of clause is about. It holds for a value of any other.
ABOUT = {
    **dict.fromkeys(("minimum", "maximum", "multiple"), ("integer", "fraction")),
    **dict.fromkeys(("pattern", "format"), ("string",)),
    **dict.fromkeys(("item", "items", "contains", "unique"), ("array",)),
    **dict.fromkeys(("required", "property", "keys"), ("object",)),
}
_TYPE_OF: dict[type, str] = {
    str: "string",
    int: "integer",
    dict: "object",
    list: "array",
    bool: "boolean",
    type(None): "null",
}


class Place(NamedTuple):
    """Where a clause was written: its file's address, and a JSON Pointer into that file."""

    address: str
    pointer: str


@dataclass(eq=False, slots=True)
class Clause:
    """One row of the table above. A whole schema object is an `all` of its keywords' clauses."""

    kind: str
    place: Place
    arg: Any = None
    parts: list["Clause"] = field(default_factory=list, repr=False)
    #: The keyword that it came from, and what that keyword stated.
    keyword: str = ""
    stated: Any = field(default=None, repr=False)
    #: It is among its own parts, or theirs.
    recurs: bool = False


def type_of(value: Any) -> str:
    return _TYPE_OF.get(type(value)) or ("integer" if value.is_integer() else "fraction")


def spelling(value: Any) -> str:
    """A text that two values share only if JSON Schema calls them equal."""
    return _spell(_with_integers(value))


def is_larger(value: Any, most: int) -> bool:
    """Whether a value has more than `most` characters and members.

    A made-up value may repeat one part many times over, so each container is measured once.
    """
    sizes: dict[int, int] = {}

    def size(part: Any) -> int:
        if not isinstance(part, dict | list):
            return 1 + len(part) if isinstance(part, str) else 1
        if id(part) not in sizes:
            sizes[id(part)] = 1 + sum(map(size, part.values() if isinstance(part, dict) else part))
        return sizes[id(part)]

    return size(value) > most


def exactly(number: float) -> Fraction:
    """The number as it is written: 0.1 is a tenth, and not the double nearest to that."""
    return Fraction(number if type(number) is int else repr(number))


_spell = json.JSONEncoder(sort_keys=True).encode


def _with_integers(value: Any) -> Any:
    """The value with 1 for each 1.0."""
    if isinstance(value, dict):
        return {key: _with_integers(member) for key, member in value.items()}
    if isinstance(value, list):
        return [*map(_with_integers, value)]
    return int(value) if isinstance(value, float) and value.is_integer() else value
