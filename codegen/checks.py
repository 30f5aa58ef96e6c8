"""A schema as the tests that a checker makes, in order, for an emitter of any language to spell.

Which fault is reported, in what words, and what stands in for a faulty value are all settled here.
"""

import json
from collections.abc import Iterator
from enum import Enum, auto
from typing import Any, NamedTuple

from codegen.errors import Unsupported
from codegen.messages import Message
from codegen.source import Schema, Source, class_name, has_fixed_length, types_of
from outcome_contract_codegen.types import Scalar

_EMPTY = {"string": "", "integer": 0, "number": 0, "boolean": False, "null": None}


class Found(Enum):
    """What fills a message's hole at run time."""

    #: The value itself, clipped.
    SHOWN = auto()
    #: Its length: "3 characters", "1 item".
    CHARACTERS = auto()
    ITEMS = auto()
    #: The values that the test allows.
    CHOICES = auto()
    #: The one of them that the value may misspell.
    HINT = auto()


class Test(NamedTuple):
    """One keyword to hold a value to. "notBlank" is the one pattern with a quicker test."""

    keyword: str
    #: The keyword's value, as JSON.
    bound: str
    #: The JSON type of the values that it judges; empty for all.
    judges: str
    #: The name of its message, and what fills each hole.
    message: str
    fills: tuple[Found | str | int, ...]


class Field(NamedTuple):
    key: str
    #: The name of its check; empty if any value will do.
    check: str
    required: bool
    nullable: bool
    stand_in: str


class Check(NamedTuple):
    """A value gets one fault: for its type, or else for the first test that it fails.

    Only a value with none has its fields or items checked.
    """

    types: tuple[str, ...]
    #: The types in words: "a string or null".
    expected: str
    #: The JSON of a harmless value that the rules read in place of one that they could not.
    stand_in: str
    tests: tuple[Test, ...]
    fields: tuple[Field, ...]
    closed: bool
    #: The name of the items' check; empty if any will do.
    items: str

    @property
    def has_key_table(self) -> bool:
        """Whether a fault may need the list of known keys: one is missing, or is unknown."""
        return self.closed or any(field.required for field in self.fields)

    def is_surely(self, kind: str) -> bool:
        """Whether a value that has passed the test of its type must be of this JSON type."""
        return {"number" if each == "integer" else each for each in self.types} == {kind}


def checks(source: Source, classes: dict[str, Schema]) -> dict[str, Check]:
    """A check for each object in `classes`, by its name, and one for each distinct part of them."""
    walker = _Walker(source, classes)
    named = {
        name: walker.check(schema) for name, schema in classes.items() if "properties" in schema
    }
    return named | {name: check for check, name in walker.parts.items()}


class _Walker:
    def __init__(self, source: Source, classes: dict[str, Schema]) -> None:
        self.parts: dict[Check, str] = {}
        self._classes = classes
        self._phrases = source.phrases
        self._not_blank = source.lookup("common.schema.json#/definitions/NotBlank/pattern")
        precedence, messages = source.shape_precedence, source.messages()
        self._rank = lambda test: precedence.index(messages[test.message].code)

    def check(self, schema: Schema) -> Check:
        types, required = types_of(schema), schema.get("required", [])
        # A key may be required without being described.
        members = {key: {} for key in required} | schema.get("properties", {})
        return Check(
            types=tuple(types),
            expected=self._in_words(types),
            stand_in=json.dumps(self._stand_in(schema)),
            tests=tuple(sorted(self._tests(schema), key=self._rank)),
            fields=tuple(self._field(key, part, key in required) for key, part in members.items()),
            closed=schema.get("additionalProperties") is False,
            items=self._name(schema["items"]) if "items" in schema else "",
        )

    def _field(self, key: str, schema: Schema, required: bool) -> Field:
        nullable = "null" in types_of(self._resolved(schema))
        stand_in = json.dumps(self._stand_in(schema))
        return Field(key, self._name(schema), required, nullable, stand_in)

    def _name(self, schema: Schema) -> str:
        if "$ref" in schema:
            return class_name(schema)
        check = self.check(schema)
        if not (check.types or check.tests or check.fields or check.closed or check.items):
            return ""
        kind = (*check.types, "value")[0]
        return self.parts.setdefault(check, f"{kind.title()}_{len(self.parts) + 1}")

    def _resolved(self, schema: Schema) -> Schema:
        return self._classes[class_name(schema)] if "$ref" in schema else schema

    def _tests(self, schema: Schema) -> Iterator[Test]:
        for keyword, bound in schema.items():
            stated = json.dumps(bound)
            match keyword:
                case "enum" | "const":
                    choices = bound if keyword == "enum" else [bound]
                    if not all(isinstance(choice, Scalar) for choice in choices):
                        raise Unsupported(f"{stated}: an enum or const may hold only scalars.")
                    fills = (Found.SHOWN, Found.CHOICES, Found.HINT)
                    yield Test("enum", json.dumps(choices), "", "schema_enum", fills)
                case "pattern":
                    said = (Found.SHOWN, schema.get("title") or bound)
                    if bound == self._not_blank:
                        yield Test("notBlank", stated, "string", "schema_blank", said)
                    else:
                        message = f"schema_pattern_{'titled' if 'title' in schema else 'untitled'}"
                        yield Test(keyword, stated, "string", message, said)
                case "minLength" | "maxLength":
                    message = f"schema_length_{'short' if keyword == 'minLength' else 'long'}"
                    yield Test(keyword, stated, "string", message, (Found.CHARACTERS, bound))
                case "minItems" | "maxItems":
                    variant = "few" if keyword == "minItems" else "many"
                    message = f"schema_items_{'exact' if has_fixed_length(schema) else variant}"
                    yield Test(keyword, stated, "array", message, (Found.ITEMS, bound))
                case "minimum" | "maximum":
                    message = f"schema_range_{keyword}"
                    yield Test(keyword, stated, "number", message, (Found.SHOWN, stated))

    def _stand_in(self, schema: Schema, within: tuple[Schema, ...] = ()) -> Any:
        """The emptiest value of the schema's first type, with its required keys and items."""
        schema = self._resolved(schema)
        kind = "null" if schema in within else (*types_of(schema), "null")[0]
        if kind == "object":
            members, inside = schema.get("properties", {}), (*within, schema)
            required = schema.get("required", ())
            return {key: self._stand_in(members.get(key, {}), inside) for key in required}
        if kind == "array":
            size = schema["minItems"] if has_fixed_length(schema) else 0
            return [self._stand_in(schema.get("items", {}), within) for _ in range(size)]
        return _EMPTY[kind]

    def _in_words(self, types: list[str]) -> str:
        *others, last = [_filled(self._phrases[kind]) for kind in types] or [""]
        either = self._phrases["either"]
        return _filled(either, others=", ".join(others), last=last) if others else last


def _filled(phrase: Message, **fills: str) -> str:
    return "".join(part if isinstance(part, str) else fills[part.name] for part in phrase.parts)
