"""The types of JSON values, for an emitter of any language to declare."""

from dataclasses import dataclass
from typing import TypeAlias

Scalar: TypeAlias = str | int | float | bool | None


@dataclass(frozen=True)
class Primitive:
    #: "string", "integer", "number", "boolean" or "null"; or "any", for every JSON value.
    kind: str


@dataclass(frozen=True)
class Constant:
    """One scalar. It is held as JSON, since Python would take `true` and `1` for equal."""

    json: str


@dataclass(frozen=True)
class Named:
    """A `Record` or an `Alias`. Only through one can a type contain itself."""

    name: str


@dataclass(frozen=True)
class Array:
    items: "Type"


@dataclass(frozen=True)
class Tuple:
    """An array of exactly these items."""

    items: tuple["Type", ...]


@dataclass(frozen=True)
class Map:
    """An object with any keys."""

    values: "Type"


@dataclass(frozen=True)
class Union:
    """None of its members is a `Union`. With no members, no value has the type."""

    members: tuple["Type", ...]


Type: TypeAlias = Primitive | Constant | Named | Array | Tuple | Map | Union

ANY = Primitive("any")
NULL = Primitive("null")
NEVER = Union(())


@dataclass(frozen=True)
class Field:
    #: Any text at all.
    key: str
    type: Type
    required: bool
    description: str = ""


@dataclass(frozen=True)
class Record:
    """An object with known keys."""

    fields: tuple[Field, ...]
    #: The type of its other keys, where the schema gives them one.
    others: Type | None = None
    #: Whether it can have no other keys.
    closed: bool = False
    description: str = ""


@dataclass(frozen=True)
class Alias:
    type: Type
    description: str = ""


#: By name: ASCII letters and digits that start with a capital.
Declarations: TypeAlias = dict[str, Record | Alias]


def union(*types: Type) -> Type:
    """The simplest type for a value of any of these."""
    members = tuple(dict.fromkeys(member for each in types for member in members_of(each)))
    if ANY in members:
        return ANY
    return members[0] if len(members) == 1 else Union(members)


def members_of(type_: Type) -> tuple[Type, ...]:
    return type_.members if isinstance(type_, Union) else (type_,)
