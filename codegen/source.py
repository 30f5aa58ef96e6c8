"""The one reader of `schemas/`, and the forms of it that emitters start from."""

import json
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any

from codegen.contracts import SUFFIX, contract_from, near_miss_from
from codegen.errors import ToolMissing as ToolMissing
from codegen.errors import Unsupported as Unsupported
from codegen.messages import Message, messages_of, name_of, parse

Schema = dict[str, Any]

NOTICE = "Generated from schemas/ by `nox -s generate`. Do not edit."
PYTHON = "generated/python/outcome_contract_generated"
#: The keys of a rule that `outcomes explain` gives. The others are for the emitters.
_PUBLIC = ("code", "severity", "checked_by", "reason", "fix", "points_at", "portable")
_ONE = ("items", "additionalProperties", "propertyNames", "contains", "not", "if", "then", "else")
_MANY = ("allOf", "anyOf", "oneOf")
_NAMED = ("properties", "patternProperties", "definitions")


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
    """The schemas by name, the contracts, and the rule catalogue."""

    def __init__(self, root: Path) -> None:
        self.root = root
        listed = json.loads((root / "schemas/contracts.json").read_bytes())
        self.contracts = [contract_from(entry) for entry in listed["contracts"]]
        self.near_misses = [near_miss_from(entry) for entry in listed["near_misses"]]
        #: The shapes that a checker decodes: each contract's own, or those of its lines.
        self.documents = tuple(
            dict.fromkeys(name for each in self.contracts for name in each.lines or [each.schema])
        )
        self.schemas: dict[str, Schema] = {}
        for path in sorted((root / "schemas").rglob(f"*{SUFFIX}")):
            name = path.name.removesuffix(SUFFIX)
            if name in self.schemas:
                raise ValueError(f"two schemas are named {name}")
            self.schemas[name] = rewrite(json.loads(path.read_bytes()), self._with_contract_names)
        self.catalogue: dict[str, Any] = json.loads((root / "schemas/rules.json").read_bytes())
        if missing := set(self.documents) - self.schemas.keys():
            raise Unsupported(f"contracts.json names {min(missing)}{SUFFIX}, which is not there.")

    def _with_contract_names(self, node: Schema) -> Schema:
        if node.get("$comment") != "enum: contracts":
            return node
        null = [None] if "null" in types_of(node) else []
        return without(node, "$comment") | {"enum": [each.name for each in self.contracts] + null}

    @cached_property
    def limits(self) -> dict[str, int]:
        """Each limit's value, read from the schema that states it where one does."""
        return self._resolved(self.catalogue["limits"])

    @property
    def words(self) -> dict[str, Any]:
        """The strings and lists that the rules compare with."""
        audiences = self.catalogue["generic_audiences"]
        return self._resolved(self.catalogue["words"]) | {"generic_audiences": audiences}

    def _resolved(self, table: dict[str, Any]) -> dict[str, Any]:
        return {
            name: self.lookup(value["$ref"]) if isinstance(value, dict) else value
            for name, value in table.items()
        }

    @cached_property
    def rules(self) -> list[dict[str, Any]]:
        """The catalogue's rules, with the limits written into their text."""
        figures = {name: f"{value:,}" for name, value in self.limits.items()}
        return [
            {key: rule[key] for key in _PUBLIC}
            | {key: rule[key].format_map(figures) for key in ("reason", "fix")}
            for rule in self.catalogue["rules"]
        ]

    @property
    def stops(self) -> list[str]:
        """The codes after which nothing else in a document is checked."""
        return [rule["code"] for rule in self.catalogue["rules"] if rule.get("stops")]

    @property
    def shape_precedence(self) -> list[str]:
        """Of several faults in one value, the earliest here is reported."""
        ranked: list[str] = self.catalogue["shape_precedence"]
        shapes = {rule["code"] for rule in self.rules if rule["checked_by"] == "schema"}
        if strays := (shapes - set(ranked)) | (set(ranked) - {rule["code"] for rule in self.rules}):
            raise Unsupported(f"shape_precedence and the rules disagree about {min(strays)}.")
        return ranked

    def messages(self, flags: bool = True) -> dict[str, Message]:
        """Every message, by name. Without `flags`, none advises `--at` or `--each`."""
        messages = messages_of(self.catalogue["rules"], self.limits, flags)
        for name in (*self.syntax_signs, *(miss.message for miss in self.near_misses)):
            if name not in messages or messages[name].holes:
                raise Unsupported(f"rules.json needs the message {name}, with no holes.")
        return messages

    @property
    def phrases(self) -> dict[str, Message]:
        """The pieces that fill messages' holes, by name."""
        stated = self.catalogue["phrases"].items()
        phrases = [parse(name_of(name), "", template, self.limits) for name, template in stated]
        return {phrase.name: phrase for phrase in phrases}

    @property
    def syntax_signs(self) -> dict[str, str]:
        """In order, a message's name and the pattern, to match at the fault, that calls for it."""
        signs = self.catalogue["syntax_signs"].items()
        return {name_of("json.syntax", variant): pattern for variant, pattern in signs}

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
    return file.rpartition("/")[2].removesuffix(SUFFIX) or within, pointer


#: `Source.documents` of this checkout.
DOCUMENTS = Source(Path(__file__).parents[1]).documents
