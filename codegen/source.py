"""The one reader of `schemas/`, and the forms of it that emitters start from."""

from functools import cached_property
from pathlib import Path
from typing import Any

from codegen.catalogue import PUBLIC_KEYS, check_catalogue, read_json
from codegen.contracts import contract_from, near_miss_from
from codegen.errors import Unsupported
from codegen.marks import detection_in_words, marks_in_words, refuse_ambiguous
from codegen.messages import Message, messages_of, name_of, parse
from codegen.walking import SUFFIX, follow, relink, split_reference
from codegen.walking import rewrite as rewrite
from codegen.walking import without as without

Schema = dict[str, Any]

NOTICE = "Generated from schemas/ by `nox -s generate`. Do not edit."
PYTHON = "generated/python/outcome_contract_generated"


def types_of(schema: Schema) -> list[str]:
    stated = schema.get("type", [])
    return [stated] if isinstance(stated, str) else stated


def has_fixed_length(array: Schema) -> bool:
    return bool(array.get("minItems", -1) == array.get("maxItems"))


def class_name(field: Schema) -> str:
    """The name of the class that a field refers to, or "" if it has no `$ref`."""
    return str(field.get("$ref", "").rpartition("/")[2])


def pairs_as_tuples(schema: Schema) -> Schema:
    """An array of fixed length with `items` as a list, so that a million items are not judged."""
    if "items" in schema and has_fixed_length(schema):
        return schema | {"items": [schema["items"]] * schema["maxItems"]}
    return schema


class Source:
    """The schemas by name, the contracts, and the rule catalogue."""

    def __init__(self, root: Path) -> None:
        self.root = root
        listed = read_json(root / "schemas/contracts.json")
        self.contracts = [contract_from(entry) for entry in listed["contracts"]]
        self.near_misses = [near_miss_from(entry) for entry in listed["near_misses"]]
        #: The shapes that a checker decodes: each contract's own, or those of its lines.
        self.documents = tuple(
            dict.fromkeys(name for each in self.contracts for name in each.lines or [each.schema])
        )
        #: The shapes that every language has types for: the documents, and a verdict on one.
        self.typed = (*self.documents, "problem", "validation")
        #: The documents whose models keep the top-level keys that their schema does not name.
        self.with_extra_keys = tuple(f.removesuffix(SUFFIX) for f in listed["keep_extra_keys"])
        self.schemas: dict[str, Schema] = {}
        for path in sorted((root / "schemas").rglob(f"*{SUFFIX}")):
            name = path.name.removesuffix(SUFFIX)
            if name in self.schemas:
                raise Unsupported(f"Two schemas are named {name}.")
            self.schemas[name] = rewrite(read_json(path), self._with_contract_names)
        self.catalogue = read_json(root / "schemas/rules.json")
        check_catalogue(self.catalogue)
        self._check_contracts()

    def title(self, name: str) -> str:
        """A schema's title, which names its type in each language."""
        return str(self.schemas[name]["title"])

    def _check_contracts(self) -> None:
        if strays := set(self.with_extra_keys) - set(self.documents):
            raise Unsupported(f"keep_extra_keys has {min(strays)}, which no contract uses.")
        for name in self.documents:
            title = name.title().replace("-", "")
            if self.schemas.get(name, {}).get("title") != title:
                raise Unsupported(f'contracts.json needs {name}{SUFFIX}, with the title "{title}".')
        for index, contract in enumerate(self.contracts):
            if contract.name in (earlier.name for earlier in self.contracts[:index]):
                raise Unsupported(f"contracts.json has {contract.name} twice.")
            if not contract.lines:
                refuse_ambiguous(contract, self.contracts[:index], self.flat(contract.schema))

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
        return [
            {key: rule[key] for key in PUBLIC_KEYS}
            | {key: self._filled(rule["code"], rule[key]) for key in ("reason", "fix")}
            for rule in self.catalogue["rules"]
        ]

    @cached_property
    def _facts(self) -> dict[str, int | str]:
        """The values that the catalogue's texts may name, as in `{max_segments}`."""
        marks, detection = marks_in_words(self.contracts), detection_in_words(self.contracts)
        return {**self.limits, "contract_marks": marks, "contract_detection": detection}

    def _filled(self, code: str, text: str) -> str:
        parsed = parse(code, code, text, self._facts)
        if parsed.holes:
            raise Unsupported(f"{code}: there is no limit named {parsed.holes[0].name}.")
        return "".join(map(str, parsed.parts))

    @property
    def stops(self) -> list[str]:
        """The codes after which nothing else in a document is checked."""
        return [rule["code"] for rule in self.catalogue["rules"] if rule.get("stops")]

    @property
    def shape_precedence(self) -> list[str]:
        """Of several faults in one value, the earliest here is reported."""
        ranked: list[str] = self.catalogue["shape_precedence"]
        return ranked

    def messages(self, flags: bool = True) -> dict[str, Message]:
        """Every message, by name. Without `flags`, none advises `--at` or `--each`."""
        messages = messages_of(self.catalogue["rules"], self._facts, flags)
        for name in (*self.syntax_signs, *(miss.message for miss in self.near_misses)):
            if name not in messages or messages[name].holes:
                raise Unsupported(f"rules.json needs the message {name}, with no holes.")
        return messages

    @property
    def phrases(self) -> dict[str, Message]:
        """The pieces that fill messages' holes, by name."""
        stated = self.catalogue["phrases"].items()
        phrases = [parse(name_of(name), "", template, self._facts) for name, template in stated]
        return {phrase.name: phrase for phrase in phrases}

    @property
    def syntax_signs(self) -> dict[str, str]:
        """By a message's name, a pattern for the text at a syntax fault. The first match wins."""
        signs = self.catalogue["syntax_signs"].items()
        return {name_of("json.syntax", variant): pattern for variant, pattern in signs}

    def lookup(self, reference: str, within: str = "") -> Any:
        """What a `$ref` in the schema named `within` points at."""
        return follow(self.schemas[split_reference(reference, within)[0]], reference)

    def bundle(self, name: str) -> Schema:
        """The schema with everything that it refers to copied into its `definitions`."""
        own = self.schemas[name].get("definitions", {})
        names = {(name, f"/definitions/{key}"): key for key in own}
        definitions: Schema = {}

        def address(file: str, pointer: str) -> str:
            if (place := (file, pointer)) == (name, ""):
                return "#"
            if place not in names:
                target = self.lookup(f"#{pointer}", file)
                key = pointer.rpartition("/")[2] or target["title"]
                if key in names.values():
                    key = self.title(file) + key
                names[place] = key
                copied = without(target, "$schema", "$id", "definitions")
                definitions[key] = relink(copied, file, address)
            return f"#/definitions/{names[place]}"

        bundled = relink(self.schemas[name], name, address)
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
                target = follow(bundle, reference)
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
