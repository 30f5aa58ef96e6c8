"""An interface or an alias for each class of the schemas."""

import json

from codegen.source import Schema, pairs_as_tuples, types_of
from outcome_contract_codegen import types
from outcome_contract_codegen.typescript import declaration


def declarations(classes: dict[str, Schema]) -> str:
    return "\n".join(f"{declaration(name, _declared(name, classes))}\n" for name in classes)


def _declared(name: str, classes: dict[str, Schema]) -> types.Record | types.Alias:
    """Where an object may be null, the field that holds it says so."""
    schema = classes[name]
    if "properties" not in schema:
        return types.Alias(_type(schema, classes), schema["description"])
    required = schema.get("required", ())
    fields = tuple(
        types.Field(key, _type(field, classes), key in required, field["description"])
        for key, field in schema["properties"].items()
    )
    return types.Record(fields, description=schema["description"])


def _type(schema: Schema, classes: dict[str, Schema]) -> types.Type:
    if "$ref" in schema:
        named = types.Named(schema["$ref"].rpartition("/")[2])
        return types.union(named, types.NULL) if "null" in classes[named.name]["type"] else named
    if "const" in schema or "enum" in schema:
        choices = schema.get("enum") or [schema["const"]]
        return types.union(*(types.Constant(json.dumps(choice)) for choice in choices))
    return types.union(*(_of_kind(kind, schema, classes) for kind in types_of(schema) or ["any"]))


def _of_kind(kind: str, schema: Schema, classes: dict[str, Schema]) -> types.Type:
    if kind != "array":
        return types.Map(types.ANY) if kind == "object" else types.Primitive(kind)
    items = pairs_as_tuples(schema)["items"]
    if isinstance(items, list):
        return types.Tuple(tuple(_type(item, classes) for item in items))
    return types.Array(_type(items, classes))
