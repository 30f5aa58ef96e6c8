"""Building a model from any JSON value, so that the rules can run beside shape faults.

A field of the wrong type gets a harmless stand-in, and the caller drops the findings that rest on
it. A value of the right shape comes out exactly as the decoder would have made it.
"""

from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

Model = TypeVar("Model", bound=msgspec.Struct)

_JSON_TYPES: dict[type, type] = {
    inspect.StructType: dict,
    inspect.ListType: list,
    inspect.TupleType: list,
    inspect.StrType: str,
    inspect.IntType: int,
    inspect.FloatType: float,
    inspect.BoolType: bool,
    inspect.NoneType: type(None),
    inspect.AnyType: object,
}
_type_info = cache(inspect.type_info)


def build(model: type[Model], value: Any) -> Model:
    built: Model = _build(_type_info(model), value)
    return built


def _build(kind: inspect.Type, value: Any) -> Any:
    if isinstance(kind, inspect.UnionType):
        fitting = (member for member in kind.types if isinstance(value, _json_type(member)))
        kind = next(fitting, kind.types[0])
    if not isinstance(value, expected := _json_type(kind)):
        value = expected()
    if isinstance(kind, inspect.StructType):
        with suppress(msgspec.ValidationError, UnicodeError):
            return msgspec.convert(value, kind.cls)  # most parts are sound, and this is quick
        return kind.cls(
            **{
                field.name: _build(field.type, value.get(field.encode_name))
                for field in kind.fields
                if field.required or field.encode_name in value
            }
        )
    if isinstance(kind, inspect.ListType):
        return [_build(kind.item_type, item) for item in value]
    if isinstance(kind, inspect.TupleType):
        return tuple(map(_build, kind.item_types, value + [None] * len(kind.item_types)))
    return value


def _json_type(kind: inspect.Type) -> type:
    if isinstance(kind, inspect.LiteralType):
        return type(kind.values[0])
    return _JSON_TYPES[type(kind)]
