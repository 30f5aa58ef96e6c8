"""Building a model from any JSON value, so that the rules can run beside shape faults.

A field of the wrong type gets a harmless stand-in, and the caller drops the findings that rest on
it. A value of the right shape comes out exactly as the decoder would have made it.
"""

from collections.abc import Callable, Container, Iterable
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from outcome_contract._json.pointers import lineage
from outcome_contract.findings import Finding

Model = TypeVar("Model", bound=msgspec.Struct)
_Builder = Callable[[Any], Any]

_JSON_TYPES: dict[type, type] = {
    inspect.StructType: dict,
    inspect.DictType: dict,
    inspect.ListType: list,
    inspect.TupleType: list,
    inspect.StrType: str,
    inspect.IntType: int,
    inspect.FloatType: float,
    inspect.BoolType: bool,
    inspect.NoneType: type(None),
    inspect.AnyType: object,
}


def build(model: type[Model], value: Any) -> Model:
    try:
        return msgspec.convert(value, model)  # most parts are sound, and this is quick
    except (msgspec.ValidationError, UnicodeError):
        members = value if isinstance(value, dict) else {}
    return model(
        **{
            field.name: builder(members.get(field.encode_name))
            for field, builder in _fields(model)
            if field.required or field.encode_name in members
        }
    )


@cache
def _fields(model: type[msgspec.Struct]) -> list[tuple[inspect.Field, _Builder]]:
    kind = inspect.type_info(model)
    assert isinstance(kind, inspect.StructType)
    return [(field, _builder(field.type)) for field in kind.fields]


def _builder(kind: inspect.Type) -> _Builder:
    match kind:
        case inspect.StructType(cls=model):
            return lambda value: build(model, value)
        case inspect.UnionType(types=members):
            choices = [(_json_type(member), _builder(member)) for member in members]
            return lambda value: next(
                (builder for fits, builder in choices if isinstance(value, fits)), choices[0][1]
            )(value)
        case inspect.ListType(item_type=item):
            each = _builder(item)
            return lambda value: list(map(each, value)) if isinstance(value, list) else []
        case inspect.TupleType(item_types=items):
            each, size = _builder(items[0]), len(items)
            return lambda value: tuple(
                map(
                    each, value if isinstance(value, list) and len(value) == size else [None] * size
                )
            )
        case _:
            scalar = _json_type(kind)
            return lambda value: value if isinstance(value, scalar) else scalar()


def _json_type(kind: inspect.Type) -> type:
    if isinstance(kind, inspect.LiteralType):
        return type(kind.values[0])
    return _JSON_TYPES[type(kind)]


def unaffected(findings: Iterable[Finding], faulted: Container[str]) -> list[Finding]:
    """The findings that do not depend on a field at or below a faulted pointer."""
    return [
        finding
        for finding in findings
        if not any(
            ancestor in faulted
            for pointer in (finding.pointer, *finding.rests_on)
            for ancestor in lineage(pointer)
        )
    ]
