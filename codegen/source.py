"""The one reader of `schemas/`, and the forms of it that emitters start from."""

import json
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any

Schema = dict[str, Any]

NOTICE = "Generated from schemas/ by `nox -s generate`. Do not edit."
PYTHON = "generated/python/outcome_contract_generated"
#: The shapes that a checker decodes. A journal is a header, then entries and operation outcomes.
DOCUMENTS = (
    "action-outcome",
    "operation-outcome",
    "journal-header",
    "journal-entry",
    "analysis",
    "segment",
)

_SUFFIX = ".schema.json"
_ONE = ("items", "additionalProperties", "propertyNames", "contains", "not", "if", "then", "else")
_MANY = ("allOf", "anyOf", "oneOf")
_NAMED = ("properties", "patternProperties", "definitions")


class ToolMissing(Exception):
    """An emitter needs a program that is not installed."""


class Unsupported(ValueError):
    """A schema says something that a checker would not enforce. The message says what to do."""


def rewrite(schema: Any, change: Callable[[Schema], Schema]) -> Any:
    """A copy of `schema` in which `change` has replaced each subschema, innermost first."""
    if not isinstance(schema, dict):
        return schema
    copy = dict(schema)
    for keyword, value in schema.items():
        if keyword in _ONE:
            copy[keyword] = rewrite(value, change)
        elif keyword in _MANY:
            copy[keyword] = [rewrite(item, change) for item in value]
        elif keyword in _NAMED:
            copy[keyword] = {name: rewrite(item, change) for name, item in value.items()}
    return change(copy)


def without(schema: Schema, *keywords: str) -> Schema:
    return {keyword: value for keyword, value in schema.items() if keyword not in keywords}


def types_of(schema: Schema) -> list[str]:
    stated = schema.get("type", [])
    return [stated] if isinstance(stated, str) else stated


def pairs_as_tuples(schema: Schema) -> Schema:
    """An array of fixed length with `items` as a list, so that a million items are not judged."""
    if "items" in schema and schema.get("minItems", -1) == schema.get("maxItems"):
        return schema | {"items": [schema["items"]] * schema["maxItems"]}
    return schema


class Source:
    """The schemas, by name, and the rule catalogue."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.schemas: dict[str, Schema] = {}
        for path in sorted((root / "schemas").rglob(f"*{_SUFFIX}")):
            name = path.name.removesuffix(_SUFFIX)
            if name in self.schemas:
                raise ValueError(f"two schemas are named {name}")
            self.schemas[name] = json.loads(path.read_bytes())
        self.catalogue: dict[str, Any] = json.loads((root / "schemas/rules.json").read_bytes())

    @cached_property
    def limits(self) -> dict[str, int]:
        """Each limit's value, read from the schema that states it where one does."""
        return {
            name: self.lookup(limit["$ref"]) if isinstance(limit, dict) else limit
            for name, limit in self.catalogue["limits"].items()
        }

    @cached_property
    def rules(self) -> list[dict[str, Any]]:
        """The catalogue's rules, with the limits written into their text."""
        figures = {name: f"{value:,}" for name, value in self.limits.items()}
        return [
            rule | {key: rule[key].format_map(figures) for key in ("reason", "fix")}
            for rule in self.catalogue["rules"]
        ]

    def lookup(self, reference: str, within: str = "") -> Any:
        """What a `$ref` in the schema named `within` points at."""
        name, pointer = _split(reference, within)
        node: Any = self.schemas[name]
        for step in pointer.split("/")[1:]:
            node = node[int(step) if isinstance(node, list) else step]
        return node

    def bundle(self, name: str) -> Schema:
        """The schema with everything that it refers to copied into its `definitions`."""
        own = self.schemas[name].get("definitions", {})
        names = {(name, f"/definitions/{key}"): key for key in own}
        definitions: Schema = {}

        def localize(schema: Schema, within: str) -> Schema:
            def adopt(node: Schema) -> Schema:
                if "$ref" not in node:
                    return node
                place = file, pointer = _split(node["$ref"], within)
                if place == (name, ""):
                    return node | {"$ref": "#"}
                if place not in names:
                    target = self.lookup(node["$ref"], within)
                    key = pointer.rpartition("/")[2] or target["title"]
                    if key in names.values():
                        key = self.schemas[file]["title"] + key
                    names[place] = key
                    definitions[key] = localize(
                        without(target, "$schema", "$id", "definitions"), file
                    )
                return node | {"$ref": f"#/definitions/{names[place]}"}

            localized: Schema = rewrite(schema, adopt)
            return localized

        bundled = localize(self.schemas[name], name)
        if definitions:
            bundled["definitions"] = bundled.get("definitions", {}) | definitions
        return bundled

    def flat(self, name: str) -> Schema:
        """The bundle as a checker wants it.

        Only objects stay behind a `$ref`, `allOf` wrappers are merged away, and the subschemas that
        stand in for a hand-written rule are dropped, since the rule explains the fault better.
        """
        bundle = self.bundle(name)

        def merge(node: Schema) -> Schema:
            if (reference := node.get("$ref", "#")) != "#":
                target = bundle["definitions"][reference.rpartition("/")[2]]
                return node if "properties" in target else rewrite(target, merge)
            parts = [
                part
                for part in node.get("allOf", [])
                if not part.get("$comment", "").startswith("rule: ")
            ]
            node = without(node, "allOf")
            if len(parts) == 1 and parts[0].keys() & node.keys() <= {"description", "title"}:
                return dict(parts[0]) | node
            return node | {"allOf": parts} if parts else node

        flat: Schema = rewrite(bundle, merge)
        return flat


def _split(reference: str, within: str) -> tuple[str, str]:
    """A `$ref` as a schema's name and a pointer into it."""
    file, _, pointer = reference.partition("#")
    return file.rpartition("/")[2].removesuffix(_SUFFIX) or within, pointer
