"""The validators of the deciding path: one pass over a plain value finds its faults and its model.

`checks` settles the tests, their order and the stand-ins, and this spells them in Python. A
validator only names the keyword that a value breaks; `checking.shape` gives that a code and words.
"""

import json
import re
from typing import Any

from codegen.checks import Check, Test, checks
from codegen.classes import classes, snake
from codegen.errors import Unsupported
from codegen.source import (
    NOTICE,
    PYTHON,
    Schema,
    Source,
    class_name,
    has_fixed_length,
    types_of,
    without,
)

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
#: The test that `{0}` has a type.
_TYPES = {
    "string": "type({0}) is str",
    "boolean": "type({0}) is bool",
    "integer": "type({0}) is int or type({0}) is float and {0}.is_integer()",
    "number": "type({0}) is int or isinstance({0}, float)",
    "array": "type({0}) is list",
    "object": "type({0}) is dict",
    "null": "{0} is None",
}
#: The test that `{0}` breaks a keyword whose value is `{1}`.
_BROKEN = {
    "enum": "{0} not in {1}",
    "notBlank": "{0}[:1] in BLANKS and not {0}.strip(BLANKS)",
    "pattern": "not {1}({0})",
    "minLength": "len({0}) < {1}",
    "maxLength": "len({0}) > {1}",
    "minItems": "len({0}) < {1}",
    "maxItems": "len({0}) > {1}",
    "minimum": "{0} < {1}",
    "maximum": "{0} > {1}",
}


def emit(source: Source) -> dict[str, str]:
    writer = _Writer(source)
    entries = [f"{name!r}: {writer.function(source.title(name))}," for name in source.documents]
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

    def __init__(self, source: Source) -> None:
        self.classes = classes(source)
        self.checks = checks(source, self.classes)
        self.constants: dict[str, str] = {}
        self.functions: dict[str, list[str]] = {}

    def function(self, title: str) -> str:
        """The name of a class's validator, which is written on first use."""
        name = f"_{snake(title)}"
        if name not in self.functions:
            self.functions[name] = []  # a recursive class finds itself here
            body = self.value(self.checks[title], {"$ref": title}, "value", "{at}", ())
            signature = f"def {name}(value: Any, at: str, faults: list[Fault]) -> Any:"
            self.functions[name] = [signature, *_indent([*body, "return value"])]
        return name

    def value(
        self,
        check: Check,
        field: Schema,
        name: str,
        at: str,
        inside: tuple[str, ...],
        missing: str = "",
    ) -> list[str]:
        """The lines for one value. `missing` is the line to run if its key is absent.

        An object's checks are written in place, which saves calls, unless its class is among those
        that it is `inside`.
        """
        title, schema = self.resolve(field)
        stand_in = f"{name} = {self.literal(json.loads(check.stand_in), field)}"
        absent = {f"{name} is UNSET": [missing, stand_in]} if missing else {}
        if title in inside:
            return _choice(absent, [f"{name} = {self.function(title)}({name}, f{at!r}, faults)"])
        if check.fields and not title:
            raise Unsupported(f"Give the object at {at} a name, in its schema's definitions.")
        if not check.types:
            raise Unsupported(f'The schema at {at} needs a "type".')
        branches = {}
        for kind in check.types:
            # The rules can read a scalar that breaks a test, but not an array left unchecked.
            mend = [stand_in] if kind == "array" else []
            broken = {
                self.broken(test, name): [self.fault(test.keyword, schema, name, at), *mend]
                for test in check.tests
                if test.judges in ("", "number" if kind == "integer" else kind)
            }
            parts = []
            if kind == "object" and title:
                parts = self.members(title, name, at, (*inside, title))
            elif kind == "array" and check.items:
                parts = self.items(self.checks[check.items], schema, name, at, inside)
            branches[_TYPES[kind].format(name)] = _choice(broken, parts)
        return _choice(branches | absent, [self.fault("type", schema, name, at), stand_in])

    def broken(self, test: Test, name: str) -> str:
        bound = json.loads(test.bound)
        if test.keyword == "enum":
            bound = f"{{{', '.join(map(ascii, bound))}}}"
        elif test.keyword == "pattern":
            strict = re.sub(r"\$$", r"\\Z", bound)  # Python's $ allows a final newline
            bound = self.constant("search", f"re.compile({strict!a}).search")
        return _BROKEN[test.keyword].format(name, bound)

    def members(self, title: str, name: str, at: str, inside: tuple[str, ...]) -> list[str]:
        check, schema, lines = self.checks[title], self.classes[title], []
        variables = {field.key: f"{name}__{snake(field.key)}" for field in check.fields}
        for key, inner, required, *_ in check.fields:
            member = variables[key]
            missing = self.fault("required", schema, name, at, repr(key)) if required else ""
            lines.append(f"{member} = {name}.get({key!r}, UNSET)")
            if inner:
                field, pointer = schema["properties"][key], f"{at}/{key}"
                tests = self.value(self.checks[inner], field, member, pointer, inside, missing)
                lines += tests if required else _choice({f"{member} is not UNSET": tests})
            elif required:
                lines += _choice({f"{member} is UNSET": [missing, f"{member} = None"]})
        if check.closed:
            keys = self.constant("keys", f"frozenset({list(variables)!r})")
            unknown = self.fault("additionalProperties", schema, name, at, "key")
            loop = [f"for key in {name}:", *_indent(_choice({f"key not in {keys}": [unknown]}))]
            lines += _choice({f"not {keys}.issuperset({name})": loop})
        return [*lines, f"{name} = {_model(title, variables)}"]

    def items(
        self, check: Check, array: Schema, name: str, at: str, inside: tuple[str, ...]
    ) -> list[str]:
        item, index, built = f"{name}__item", f"{name}__index", f"{name}__built"
        tests = self.value(check, array["items"], item, f"{at}/{{{index}}}", inside)
        fixed = has_fixed_length(array)
        return [
            f"{built} = []",
            f"for {index}, {item} in enumerate({name}):",
            *_indent([*tests, f"{built}.append({item})"]),
            f"{name} = tuple({built})" if fixed else f"{name} = {built}",
        ]

    def literal(self, value: Any, field: Schema) -> str:
        """A stand-in as the model holds it. Only an array of fixed length has items."""
        title, schema = self.resolve(field)
        if title and isinstance(value, dict):
            known = schema["properties"]
            return _model(title, {key: self.literal(value[key], known[key]) for key in value})
        if value and isinstance(value, list):
            return f"({', '.join(self.literal(item, schema['items']) for item in value)},)"
        return repr(value)

    def fault(self, keyword: str, schema: Schema, name: str, at: str, key: str = "None") -> str:
        """The line that records a fault, with as much of the schema as its message needs."""
        brief = without(schema, "description", "$comment", "items", "not")
        if "properties" in brief:  # of its members, a message needs only the names and types
            known = brief["properties"].items()
            brief["properties"] = {k: {"type": types_of(self.resolve(v)[1])} for k, v in known}
        constant = self.constant("schema", ascii(brief))
        keyword = "pattern" if keyword == "notBlank" else keyword
        return f"faults.append(({keyword!r}, f{at!r}, {name}, {constant}, {key}))"

    def resolve(self, field: Schema) -> tuple[str, Schema]:
        """The class that a field refers to, if it does, and the field's schema."""
        title = class_name(field)
        return title, self.classes[title] if title else field

    def constant(self, kind: str, value: str) -> str:
        """The name of a module-level constant with this value, which is written only once."""
        return self.constants.setdefault(value, f"_{kind}_{len(self.constants)}")


def _choice(branches: dict[str, list[str]], otherwise: list[str] | None = None) -> list[str]:
    """An `if` statement, with the lines for each test."""
    if not branches:
        return otherwise or []
    lines: list[str] = []
    for test, body in branches.items():
        lines += [f"{'elif' if lines else 'if'} {test}:", *_indent(body or ["pass"])]
    return [*lines, "else:", *_indent(otherwise)] if otherwise else lines


def _indent(lines: list[str]) -> list[str]:
    return [f"    {line}" for line in lines]


def _model(title: str, members: dict[str, str]) -> str:
    return f"models.{title}({', '.join(f'{snake(key)}={text}' for key, text in members.items())})"
