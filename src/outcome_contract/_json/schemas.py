"""Walking the project's own JSON Schemas (draft 7), and following their `$ref`s.

This module imports only the standard library, since the generator uses it before anything has been
generated. A team's evidence schemas may be of any draft, and are left to `referencing`.
"""

from collections.abc import Callable
from typing import Any

Schema = dict[str, Any]

SUFFIX = ".schema.json"
#: The keywords that hold a subschema or a list of them, and those that hold subschemas by name.
_UNNAMED = frozenset(
    {"items", "additionalProperties", "propertyNames", "contains"}
    | {"not", "if", "then", "else", "allOf", "anyOf", "oneOf"}
)
_NAMED = frozenset({"properties", "patternProperties", "definitions"})


def rewrite(schema: Any, change: Callable[[Schema], Schema]) -> Any:
    """A copy of `schema` in which `change` has replaced each subschema, innermost first."""
    if isinstance(schema, list):
        return [rewrite(item, change) for item in schema]
    if not isinstance(schema, dict):
        return schema
    copy = dict(schema)
    for keyword, value in schema.items():
        if keyword in _UNNAMED:
            copy[keyword] = rewrite(value, change)
        elif keyword in _NAMED:
            copy[keyword] = {name: rewrite(item, change) for name, item in value.items()}
    return change(copy)


def without(schema: Schema, *keywords: str) -> Schema:
    return {keyword: value for keyword, value in schema.items() if keyword not in keywords}


def split_reference(reference: str, within: str = "") -> tuple[str, str]:
    """A `$ref` in the schema named `within`, as a schema's name and a JSON Pointer into it."""
    file, _, pointer = reference.partition("#")
    return file.rpartition("/")[2].removesuffix(SUFFIX) or within, pointer


def follow(root: Any, reference: str) -> Any:
    """What a `$ref` points at, given the whole schema that it points into."""
    for step in split_reference(reference)[1].split("/")[1:]:
        key = step.replace("~1", "/").replace("~0", "~")
        root = root[int(key) if isinstance(root, list) else key]
    return root


def relink(schema: Schema, within: str, address: Callable[[str, str], str]) -> Schema:
    """A copy in which each `$ref` is `address(name, pointer)`, of the place that it pointed at."""

    def change(node: Schema) -> Schema:
        if "$ref" not in node:
            return node
        return node | {"$ref": address(*split_reference(node["$ref"], within))}

    relinked: Schema = rewrite(schema, change)
    return relinked


def inline(root: Schema, recurring: Callable[[str], Schema]) -> Schema:
    """A self-contained schema with each `$ref` written out, and so with no `definitions`.

    A reference met inside its own target becomes `recurring(reference)`. One that stands beside a
    description takes that description.
    """

    def expand(schema: Schema, inside: tuple[str, ...]) -> Schema:
        def change(node: Schema) -> Schema:
            if (reference := node.get("$ref")) in inside:
                return recurring(reference)
            if reference:
                described = {key: node[key] for key in node.keys() & {"description"}}
                return expand(follow(root, reference), (*inside, reference)) | described
            # Draft 7 ignores a `$ref`'s siblings, so a described reference is a one-item `allOf`.
            if len(parts := node.get("allOf", ())) == 1:
                return {**parts[0], **without(node, "allOf")}
            return node

        expanded: Schema = rewrite(without(schema, "definitions"), change)
        return expanded

    return expand(root, ("#",))
