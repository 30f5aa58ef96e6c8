"""Every shape that becomes a class, in one schema, so that shared parts are generated once."""

from codegen.source import DOCUMENTS, Schema, Source, rewrite, without


def classes(source: Source, names: tuple[str, ...] = DOCUMENTS) -> dict[str, Schema]:
    """The objects and enums of the named schemas, by class name."""
    found: dict[str, Schema] = {}
    for name in names:
        flat = _name_root(source.flat(name))
        definitions = flat.get("definitions", {}) | {flat["title"]: flat}
        for title, schema in definitions.items():
            if "properties" in schema or "enum" in schema:
                found[title] = without(schema, "$schema", "$id", "definitions", "title")
    return found


def _name_root(schema: Schema) -> Schema:
    by_name = {"$ref": f"#/definitions/{schema['title']}"}
    named: Schema = rewrite(
        schema, lambda node: node | by_name if node.get("$ref") == "#" else node
    )
    return named
