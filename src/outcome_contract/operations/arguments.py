"""From what a caller sent, as JSON or as text, to the checked arguments that a handler gets."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

import msgspec

from outcome_contract import _json
from outcome_contract._json.locating import Cursor
from outcome_contract._text import plural, show
from outcome_contract.checking import shape_checker, shape_problems
from outcome_contract.errors import Refused
from outcome_contract.models import Problem
from outcome_contract.operations.inputs import flat_schema, properties, types_of
from outcome_contract.operations.operation import Json, Operation, Place
from outcome_contract_generated.limits import MAX_REQUEST_BYTES

_MOST_PROBLEMS = 100

_decode_members = msgspec.json.Decoder(dict[str, msgspec.Raw]).decode


def checked(operation: Operation, arguments: Json) -> Json:
    """`arguments` with their defaults, or a refusal that lists each problem."""
    if not operation.checks_own_input and (problems := shape_problems(arguments, operation.input)):
        raise _invalid(problems)
    return _defaults(operation.input) | arguments


def from_json(data: bytes, thing: str = "the input", *, unparsed: Sequence[str] = ()) -> Json:
    """The arguments in a JSON object's text. `thing` names the text if it is malformed."""
    if unparsed:
        with suppress(ValueError, RecursionError):  # The full parse below reports the fault.
            return _partly_parsed(data, unparsed)
    try:
        value = _json.load(data, MAX_REQUEST_BYTES)
    except _json.Unreadable as error:
        raise _malformed(data, thing, error) from None
    if not isinstance(value, dict):
        raise _invalid(shape_checker({"type": "object"})(value))
    return value


def from_text(operation: Operation, fields: Iterable[tuple[str, str]]) -> Json:
    """Type flags, query strings or form fields by the input schema.

    Text that is not of its type stays text, so that the check reports it with all the rest.
    """
    shapes = properties(operation)
    arguments: Json = {}
    for name, text in fields:
        shape = shapes.get(name, {"type": "string"})
        if types_of(shape) == {"array"}:
            arguments.setdefault(name, []).append(_typed(name, text, shape.get("items", {})))
        elif name in arguments:
            raise _repeated(name)
        else:
            arguments[name] = _typed(name, text, shape)
    return arguments


def at_place(place: Place, *sources: Mapping[str, Any], pinned: Mapping[str, Any] = {}) -> Json:
    """Join the arguments from each source with those that `place` and its path pin down."""
    arguments = {**place.fixed, **pinned}
    for source in sources:
        for name, value in source.items():
            if name in arguments:
                if arguments[name] != value:
                    raise _repeated(name)
            elif place.only is None or name in place.only:
                arguments[name] = value
            else:
                closed: Json = {"properties": {key: {} for key in place.only}}
                check = shape_checker({**closed, "additionalProperties": False})
                raise _invalid(check({name: value}))
    return arguments


def names_in(lists: Sequence[str]) -> frozenset[str] | None:
    """The names in comma-separated lists. An empty list names nothing; no list at all is None."""
    names = (name.strip() for text in lists for name in text.split(","))
    return frozenset(filter(None, names)) if lists else None


@cache
def _defaults(schema_name: str) -> Json:
    shapes = flat_schema(schema_name).get("properties", {})
    return {name: shape["default"] for name, shape in shapes.items() if "default" in shape}


def _partly_parsed(data: bytes, unparsed: Sequence[str]) -> Json:
    data.decode()  # msgspec does not notice bad UTF-8 in what it skips.
    members = _decode_members(data).items()
    return {name: text if name in unparsed else _parsed(text) for name, text in members}


def _parsed(text: msgspec.Raw) -> Any:
    """One member's value. msgspec reads a long string far sooner, so other requests wait less."""
    is_string = memoryview(text)[0] == ord('"')
    return msgspec.json.decode(text) if is_string else _json.load(bytes(text), MAX_REQUEST_BYTES)


def _typed(name: str, text: str, shape: Json) -> Any:
    types = types_of(shape)
    if "string" in types:
        return text
    data = text.encode(errors="surrogatepass")
    try:
        return _json.load(data)
    except _json.Unreadable as error:
        if types and types <= {"boolean", "integer", "number"}:
            return text
        raise _malformed(data, name, error) from None


def _invalid(problems: Sequence[Problem]) -> Refused:
    return Refused(
        "invalid-input",
        "the input",
        f"it has {plural(len(problems), 'problem')}",
        "correct what is listed, and try again",
        problems=problems[:_MOST_PROBLEMS],
    )


def _malformed(data: bytes, thing: str, error: _json.Unreadable) -> Refused:
    problem = error.finding.problem()
    text = data.decode("utf-8-sig", "replace")
    problem.line, problem.column = Cursor(text).move_to(error.finding.offset)
    return Refused(
        "malformed-json",
        thing,
        "it cannot be read as JSON",
        "give exactly one JSON value, in UTF-8",
        status=400,
        problems=[problem],
    )


def _repeated(name: str) -> Refused:
    return Refused(
        "repeated-argument", show(name), "it is given more than once", "give it once", status=400
    )
