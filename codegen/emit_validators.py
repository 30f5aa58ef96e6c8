"""The validators of the deciding path: one pass over a plain value finds its faults and its model.

A value of the wrong type gets a stand-in, so that the rules can still run. A validator only names
the keyword that a value breaks; `checking.shape` gives that a code and words.
"""

import re

from codegen.classes import classes
from codegen.errors import Unsupported
from codegen.source import NOTICE, PYTHON, Schema, Source, types_of, without

_HEAD = f'''"""{NOTICE}

Each validator takes a JSON value, its pointer and a list. It adds each fault of shape to the list,
and returns the model, which has a stand-in for each value of the wrong type.
"""

import re
from collections.abc import Callable
from typing import Any

from msgspec import UNSET

from outcome_contract_generated import models
from outcome_contract_generated.strings import BLANKS

#: A keyword; the pointer, value and schema of what breaks it; and the missing or unknown key.
Fault = tuple[str, str, Any, Any, str | None]
'''
#: For each type, the test that `{0}` has it, and its stand-in.
_TYPES = {
    "string": ("type({0}) is str", '""'),
    "boolean": ("type({0}) is bool", "False"),
    "integer": ("(type({0}) is int or type({0}) is float and {0}.is_integer())", "0"),
    "number": ("(type({0}) is int or isinstance({0}, float))", "0"),
    "array": ("type({0}) is list", "[]"),
    "object": ("type({0}) is dict", "{}"),
    "null": ("{0} is None", "None"),
}
#: For each type, its keywords, each with the test that `{0}` breaks the bound `{1}`.
_NUMBER_BOUNDS = {"minimum": "{0} < {1}", "maximum": "{0} > {1}"}
_BOUNDS = {
    "string": {"minLength": "len({0}) < {1}", "maxLength": "len({0}) > {1}"},
    "array": {"minItems": "len({0}) < {1}", "maxItems": "len({0}) > {1}"},
    "integer": _NUMBER_BOUNDS,
    "number": _NUMBER_BOUNDS,
}


def emit(source: Source) -> dict[str, str]:
    writer = _Writer(classes(source), source.schemas["common"]["definitions"]["NotBlank"])
    entries = [
        f"{name!r}: {writer.function(source.schemas[name]['title'])}," for name in source.documents
    ]
    table = "VALIDATORS: dict[str, Callable[[Any, str, list[Fault]], Any]] = {"
    parts = [
        [_HEAD, *(f"{name} = {value}" for value, name in writer.constants.items())],
        *writer.functions.values(),
        [table, *_indent(entries), "}"],
    ]
    return {f"{PYTHON}/validators.py": "\n\n\n".join(map("\n".join, parts)) + "\n"}


class _Writer:
    """Writes lines that check the variable `name`, and leave its part of the model in it.

    `at` is the value's pointer, as the text of an f-string, which is evaluated only for a fault.
    """

    def __init__(self, classes: dict[str, Schema], not_blank: Schema) -> None:
        self.classes = classes
        self.not_blank = not_blank["pattern"]
        self.constants: dict[str, str] = {}
        self.functions: dict[str, list[str]] = {}

    def function(self, title: str) -> str:
        """The name of a class's validator, which is written on first use."""
        name = f"_{_snake(title)}"
        if name not in self.functions:
            self.functions[name] = []  # a recursive class finds itself here
            body = self.value({"$ref": title}, "value", "{at}", ())
            signature = f"def {name}(value: Any, at: str, faults: list[Fault]) -> Any:"
            self.functions[name] = [signature, *_indent([*body, "return value"])]
        return name

    def value(
        self, field: Schema, name: str, at: str, inside: tuple[str, ...], missing: str = ""
    ) -> list[str]:
        """Objects are written in place, which saves calls. `missing` runs for an absent key."""
        title, schema = self.resolve(field)
        if title in inside:
            call = f"{name} = {self.function(title)}({name}, f{at!r}, faults)"
            absent = [missing, f"{name} = {self.stand_in(field)}"]
            return _choice({f"{name} is UNSET": absent}, [call]) if missing else [call]
        if "properties" in schema and not title:
            raise Unsupported(f"Give the object at {at} a name, in its schema's definitions.")
        if not types_of(schema) and without(schema, "title", "description", "$comment"):
            raise Unsupported(f'The schema at {at} needs a "type", or it would not be enforced.')
        branches = {
            _TYPES[kind][0].format(name): self.typed(kind, field, name, at, inside)
            for kind in types_of(schema)
        }
        stand_in = f"{name} = {self.stand_in(field)}"
        wrong = [self.fault("type", schema, name, at), stand_in] if branches else []
        if missing:
            branches[f"{name} is UNSET"] = [missing, stand_in]
        return _choice(branches, wrong)

    def typed(
        self, kind: str, field: Schema, name: str, at: str, inside: tuple[str, ...]
    ) -> list[str]:
        """The lines for a value that is known to have the type `kind`."""
        title, schema = self.resolve(field)
        lines = []
        for keyword, test in self.tests(kind, schema, name).items():
            lines += _choice({test: [self.fault(keyword, schema, name, at)]})
        if kind == "object" and title:
            lines += self.members(title, name, at, (*inside, title))
        if kind == "array" and "items" in schema:
            lines += self.items(schema, name, at, inside)
        return lines

    def tests(self, kind: str, schema: Schema, name: str) -> dict[str, str]:
        """Each keyword that applies to a value of this type, and the test that it is broken."""
        bounds = _BOUNDS.get(kind, {})
        tests = {key: bounds[key].format(name, schema[key]) for key in bounds if key in schema}
        if "const" in schema:
            tests["const"] = f"{name} != {schema['const']!a}"
        if "enum" in schema:
            tests["enum"] = f"{name} not in {{{', '.join(map(ascii, schema['enum']))}}}"
        if kind == "string" and (pattern := schema.get("pattern")) == self.not_blank:
            tests["pattern"] = f"{name}[:1] in BLANKS and not {name}.strip(BLANKS)"
        elif kind == "string" and pattern:
            strict = re.sub(r"\$$", r"\\Z", pattern)  # Python's $ allows a final newline
            search = self.constant("search", f"re.compile({strict!a}).search")
            tests["pattern"] = f"not {search}({name})"
        if kind == "string" and "not" in schema:  # `classes` allows it only for this
            tests["not"] = f"'\\n' in {name}"
        return tests

    def members(self, title: str, name: str, at: str, inside: tuple[str, ...]) -> list[str]:
        schema, lines = self.classes[title], []
        known, required = schema["properties"], schema.get("required", [])
        for key in dict.fromkeys([*required, *known]):
            member, pointer = f"{name}__{_snake(key)}", f"{at}/{key}"
            lines.append(f"{member} = {name}.get({key!r}, UNSET)")
            if key in required:
                missing = self.fault("required", schema, name, at, repr(key))
                lines += self.value(known[key], member, pointer, inside, missing)
            elif checks := self.value(known[key], member, pointer, inside):
                lines += _choice({f"{member} is not UNSET": checks})
        if schema.get("additionalProperties") is False:
            keys = self.constant("keys", f"frozenset({list(known)!r})")
            unknown = self.fault("additionalProperties", schema, name, at, "key")
            loop = [f"for key in {name}:", *_indent(_choice({f"key not in {keys}": [unknown]}))]
            lines += _choice({f"not {keys}.issuperset({name})": loop})
        fields = ", ".join(f"{_snake(key)}={name}__{_snake(key)}" for key in known)
        return [*lines, f"{name} = models.{title}({fields})"]

    def items(self, schema: Schema, name: str, at: str, inside: tuple[str, ...]) -> list[str]:
        item, index, built = f"{name}__item", f"{name}__index", f"{name}__built"
        checks = self.value(schema["items"], item, f"{at}/{{{index}}}", inside)
        lines = [
            f"{built} = []",
            f"for {index}, {item} in enumerate({name}):",
            *_indent([*checks, f"{built}.append({item})"]),
        ]
        if not _is_tuple(schema):
            return [*lines, f"{name} = {built}"]
        whole = {f"len({name}) == {schema['maxItems']}": [*lines, f"{name} = tuple({built})"]}
        return _choice(whole, [f"{name} = {self.stand_in(schema)}"])

    def stand_in(self, field: Schema) -> str:
        """A harmless value of a field's type."""
        title, schema = self.resolve(field)
        if title:
            known, required = schema["properties"], schema.get("required", [])
            fields = ", ".join(f"{_snake(key)}={self.stand_in(known[key])}" for key in required)
            return f"models.{title}({fields})"
        if _is_tuple(schema):
            return f"({self.stand_in(schema['items'])},) * {schema['maxItems']}"
        return _TYPES[next(iter(types_of(schema)), "null")][1]

    def fault(self, keyword: str, schema: Schema, name: str, at: str, key: str = "None") -> str:
        brief = without(schema, "description", "$comment", "items", "not")
        if "properties" in brief:  # of its members, a message needs only the names and types
            known = brief["properties"].items()
            brief["properties"] = {k: {"type": types_of(self.resolve(v)[1])} for k, v in known}
        constant = self.constant("schema", ascii(brief))
        return f"faults.append(({keyword!r}, f{at!r}, {name}, {constant}, {key}))"

    def resolve(self, field: Schema) -> tuple[str, Schema]:
        """The class that a field refers to, if it does, and the field's schema."""
        title = field.get("$ref", "").rpartition("/")[2]
        return title, self.classes[title] if title else field

    def constant(self, kind: str, value: str) -> str:
        return self.constants.setdefault(value, f"_{kind}_{len(self.constants)}")


def _choice(branches: dict[str, list[str]], otherwise: list[str] | None = None) -> list[str]:
    """An `if` statement, with the lines for each test."""
    lines: list[str] = []
    for test, body in branches.items():
        lines += [f"{'elif' if lines else 'if'} {test}:", *_indent(body or ["pass"])]
    return [*lines, "else:", *_indent(otherwise)] if otherwise else lines


def _indent(lines: list[str]) -> list[str]:
    return [f"    {line}" for line in lines]


def _is_tuple(schema: Schema) -> bool:
    return "items" in schema and schema.get("minItems", -1) == schema.get("maxItems")


def _snake(name: str) -> str:
    return re.sub("(?<=[a-z])(?=[A-Z])", "_", name).lower()
