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
    return _spell(_whole(value))


def exactly(number: float) -> Fraction:
    """The number as it is written: 0.1 is a tenth, and not the double nearest to that."""
    return Fraction(number if type(number) is int else repr(number))


_spell = json.JSONEncoder(sort_keys=True).encode


def _whole(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _whole(member) for key, member in value.items()}
    if isinstance(value, list):
        return [*map(_whole, value)]
    return int(value) if isinstance(value, float) and value.is_integer() else value
