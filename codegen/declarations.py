"""The classes of the schemas as types, for an emitter of any language to declare."""

import json
from collections.abc import Collection

from codegen.source import Schema, class_name, pairs_as_tuples, types_of
from outcome_contract_codegen import types


def declarations(
    classes: dict[str, Schema], with_extra: Collection[str] = ()
) -> types.Declarations:
    """Only the records in `with_extra` have room for keys that their schema does not name."""
    return {name: _declared(name, classes, name not in with_extra) for name in classes}


def _declared(name: str, classes: dict[str, Schema], closed: bool) -> types.Record | types.Alias:
    """Where an object may be null, the field that holds it says so."""
    schema = classes[name]
    if "properties" not in schema:
        return types.Alias(_type(schema, classes), schema["description"])
    required = schema.get("required", ())
    fields = tuple(
        types.Field(key, _type(field, classes), key in required, field["description"])
        for key, field in schema["properties"].items()
    )
    return types.Record(fields, closed=closed, description=schema["description"])


def _type(schema: Schema, classes: dict[str, Schema]) -> types.Type:
    if "$ref" in schema:
        named = types.Named(class_name(schema))
        return types.union(named, types.NULL) if "null" in types_of(classes[named.name]) else named
    if "const" in schema or "enum" in schema:
        choices = schema.get("enum") or [schema["const"]]
        return types.union(*(types.Constant(json.dumps(choice)) for choice in choices))
    return types.union(*(_of_kind(kind, schema, classes) for kind in types_of(schema) or ["any"]))


def _of_kind(kind: str, schema: Schema, classes: dict[str, Schema]) -> types.Type:
    if kind == "object":
        others = schema.get("additionalProperties")
        return types.Map(_type(others, classes) if isinstance(others, dict) else types.ANY)
    if kind != "array":
        return types.Primitive(kind)
    items = pairs_as_tuples(schema)["items"]
    if isinstance(items, list):
        return types.Tuple(tuple(_type(item, classes) for item in items))
    return types.Array(_type(items, classes))
