"""A tool's arguments as MCP hosts need them described, and as they send them."""

from outcome_contract._json.schemas import rewrite, without
from outcome_contract.operations import Json, Operation, Tool
from outcome_contract.operations.inputs import properties, required, schema_at
from outcome_contract.surfaces.mcp.fitting import WHOLE

_ANY = ["object", "array", "string", "number", "boolean", "null"]
_TYPED_BY = {"type", "anyOf"}
_NUMERIC = {"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"}
_KEYWORDS = {
    "integer": _NUMERIC,
    "number": _NUMERIC,
    "string": {"minLength", "maxLength", "pattern", "format"},
    "array": {"items", "minItems", "maxItems", "uniqueItems"},
    "object": {"properties", "required", "additionalProperties"},
}


def input_schema(operation: Operation, tool: Tool) -> Json:
    """The tool's schema, in which each argument has one `type`, or an `anyOf` of such.

    Claude Code sends an argument that has neither as a string, and Gemini refuses a list of types.
    """
    schema = schema_at(operation, tool)
    typed = {name: _typed(shape) for name, shape in schema["properties"].items()}
    if operation.effect == "read":
        typed |= WHOLE
    plain: Json = rewrite(schema | {"properties": typed}, _singly_typed)
    return plain


def without_unset(operation: Operation, arguments: Json) -> Json:
    """Some hosts send null for each option that is unset. It stays where the schema allows it."""
    shapes, needed = properties(operation) | WHOLE, required(operation)
    return {
        name: value
        for name, value in arguments.items()
        if value is not None or name in needed or "null" in _types(shapes.get(name, {}))
    }


def _typed(shape: Json) -> Json:
    return shape if shape.keys() & _TYPED_BY else shape | {"type": _types(shape)}


def _types(shape: Json) -> list[str]:
    if "type" in shape:
        return shape["type"] if isinstance(shape["type"], list) else [shape["type"]]
    if branches := shape.get("anyOf") or shape.get("oneOf"):
        return list(dict.fromkeys(kind for branch in branches for kind in _types(branch)))
    narrowed = (_types(part) for part in shape.get("allOf", ()))
    return min(narrowed, key=len, default=_ANY)


def _singly_typed(shape: Json) -> Json:
    """Turn a list of types into an `anyOf`, each of whose branches has that type's keywords."""
    if not isinstance(types := shape.get("type"), list):
        return shape
    branches = [
        {"type": kind, **({"items": {}} if kind == "array" else {})}
        | {key: value for key, value in shape.items() if key in _KEYWORDS.get(kind, ())}
        for kind in types
    ]
    moved = (key for branch in branches for key in branch)
    return without(shape, *moved) | {"anyOf": branches}
