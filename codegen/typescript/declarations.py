"""An interface or an alias for each class of the schemas."""

import json
import textwrap

from codegen.source import Schema, pairs_as_tuples, types_of

_SCALARS = {"integer": "number", "object": "Record<string, unknown>", "any": "unknown"}


def declarations(types: dict[str, Schema]) -> str:
    return "\n".join(_declaration(name, types) for name in types)


def _declaration(name: str, types: dict[str, Schema]) -> str:
    """An interface or an alias. Where an object may be null, the field that holds it says so."""
    schema = types[name]
    if "properties" not in schema:
        return f"{_comment(schema)}export type {name} = {_type(schema, types)};\n"
    fields = "".join(
        f"{_comment(field)}{key}{'' if key in schema.get('required', ()) else '?'}: "
        f"{_type(field, types)};\n"
        for key, field in schema["properties"].items()
    )
    return f"{_comment(schema)}export interface {name} {{\n{textwrap.indent(fields, '  ')}}}\n"


def _type(schema: Schema, types: dict[str, Schema]) -> str:
    if "$ref" in schema:
        name: str = schema["$ref"].rpartition("/")[2]
        return f"{name} | null" if "null" in types[name]["type"] else name
    if "const" in schema or "enum" in schema:
        return " | ".join(map(json.dumps, schema.get("enum") or [schema["const"]]))
    return " | ".join(
        _array(schema, types) if kind == "array" else _SCALARS.get(kind, kind)
        for kind in types_of(schema) or ["any"]
    )


def _array(schema: Schema, types: dict[str, Schema]) -> str:
    items = pairs_as_tuples(schema)["items"]
    if isinstance(items, list):
        return f"[{', '.join(_type(item, types) for item in items)}]"
    return f"Array<{_type(items, types)}>"


def _comment(schema: Schema) -> str:
    return f"/** {schema['description']} */\n"
