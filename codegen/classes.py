"""Every shape that becomes a class, in one schema, so that shared parts are generated once."""

import re
import sys

from codegen.errors import Unsupported
from codegen.source import Schema, Source, rewrite, types_of, without

#: What the models and the string checks enforce between them, and what needs no enforcing.
_KEYWORDS = {
    *("$ref", "$comment", "title", "description", "type", "enum", "const", "properties"),
    *("required", "additionalProperties", "items", "minItems", "maxItems", "minLength"),
    *("maxLength", "pattern", "not", "minimum", "maximum"),
}


def classes(source: Source, names: tuple[str, ...] = ()) -> dict[str, Schema]:
    """The objects and enums of the named schemas (by default, of every document), by class name."""
    found: dict[str, Schema] = {}
    for name in names or source.documents:
        flat = _name_root(source.flat(name))
        definitions = flat.get("definitions", {}) | {flat["title"]: flat}
        for title, schema in definitions.items():
            if "properties" in schema or "enum" in schema:
                shape = without(schema, "$schema", "$id", "definitions", "title")
                if found.setdefault(title, shape) != shape:
                    raise Unsupported(f"{name}: another schema has its own {title}; rename one.")
                _refuse_unenforced(title, shape)
    return found


def snake(name: str) -> str:
    """The name that a key or a title has in Python: `durationMs` is `duration_ms`."""
    return re.sub("(?<=[a-z])(?=[A-Z])", "_", name).lower()


def _refuse_unenforced(title: str, schema: Schema) -> None:
    """The quick path must not accept what the schema refuses."""

    def check(node: Schema) -> Schema:
        strays = node.keys() - _KEYWORDS
        # The one `not` allowed only stops `$` from matching before a final newline.
        if "not" in node and node["not"].get("pattern") != r"\n":
            strays.add("not")
        if not isinstance(node.get("additionalProperties", False), bool):
            strays.add("additionalProperties")
        if "number" in types_of(node):  # whose model knows only a double's own range
            bounds = node.keys() & {"minimum", "maximum"}
            strays |= {bound for bound in bounds if abs(node[bound]) != sys.float_info.max}
        if strays:
            raise Unsupported(f"{title}: models cannot enforce this {min(strays)}; write a rule.")
        if "pattern" in node and "string" not in types_of(node):
            raise Unsupported(f'{title}: a pattern needs "type": "string" beside it.')
        return node

    rewrite(schema, check)


def _name_root(schema: Schema) -> Schema:
    """The schema with each reference to its own root written as one to its class."""
    by_name = {"$ref": f"#/definitions/{schema['title']}"}
    named: Schema = rewrite(
        schema, lambda node: node | by_name if node.get("$ref") == "#" else node
    )
    return named
