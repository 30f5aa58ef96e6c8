"""Input schemas without references, as flags, query strings and MCP hosts need them."""

from __future__ import annotations

from functools import cache
from typing import Any

from outcome_contract.catalogue import schema
from outcome_contract.operations.operation import Json, Operation, Place

_HEADINGS = {"$schema", "$id", "$comment", "definitions"}
_MAPS_OF_SCHEMAS = {"properties", "patternProperties"}


@cache
def flat_schema(name: str) -> Json:
    """The schema `name` with each `$ref` written out; one that recurs is written out once."""
    root = schema(name)

    def flatten(node: Any, inside: tuple[str, ...]) -> Any:
        if isinstance(node, list):
            return [flatten(item, inside) for item in node]
        if not isinstance(node, dict):
            return node
        if reference := node.get("$ref"):
            if reference in inside:
                return {"type": "object", "description": "The same keys as its parent, repeated."}
            described = {key: text for key, text in node.items() if key == "description"}
            return {**flatten(_follow(root, reference), (*inside, reference)), **described}
        flat = {
            key: {name: flatten(part, inside) for name, part in value.items()}
            if key in _MAPS_OF_SCHEMAS
            else flatten(value, inside)
            for key, value in node.items()
            if key not in _HEADINGS
        }
        # Draft-07 ignores a `$ref`'s siblings, so a described reference is a one-item `allOf`.
        return {**flat.pop("allOf")[0], **flat} if len(flat.get("allOf", ())) == 1 else flat

    flat: Json = flatten(root, ("#",))
    return flat


def _follow(root: Json, reference: str) -> Json:
    for key in reference.split("/")[1:]:
        root = root[key]
    return root


def properties(operation: Operation) -> dict[str, Json]:
    """The schema of each argument, by name."""
    found: dict[str, Json] = flat_schema(operation.input).get("properties", {})
    return found


def required(operation: Operation) -> list[str]:
    """The names of the arguments that must be given."""
    return list(flat_schema(operation.input).get("required", ()))


def schema_at(operation: Operation, place: Place) -> Json:
    """One flat object schema of the arguments that a caller may give at `place`."""
    taken = {name: shape for name, shape in properties(operation).items() if place.takes(name)}
    shape: Json = {"type": "object", "properties": taken}
    if needed := [name for name in required(operation) if name in taken]:
        shape["required"] = needed
    if flat_schema(operation.input).get("additionalProperties") is False:
        shape["additionalProperties"] = False
    return shape


def types_of(shape: Json) -> set[str]:
    """The JSON types, null aside, that `shape` allows; none when it allows any."""
    named = shape.get("type", ["string"] if "enum" in shape else [])
    own = {named} if isinstance(named, str) else set(named)
    parts = (part for key in ("allOf", "anyOf", "oneOf") for part in shape.get(key, ()))
    return own.union(*map(types_of, parts)) - {"null"}
