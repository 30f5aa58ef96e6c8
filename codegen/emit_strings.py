"""The string checks: one function for each document, testing the patterns that its model omits.

They run on every valid document, so each is a single expression that avoids a regex where it can.
"""

import re

from codegen.classes import classes
from codegen.source import DOCUMENTS, NOTICE, PYTHON, Schema, Source

_HEAD = f'''"""{NOTICE}

Each function says whether a decoded model's strings match their schemas' patterns.
"""

import re
from functools import lru_cache

from outcome_contract_generated import models
'''


def emit(source: Source) -> dict[str, str]:
    common = source.schemas["common"]["definitions"]
    writer = _Writer(classes(source), common)
    functions = [writer.function(source.schemas[name]["title"]) for name in DOCUMENTS]
    return {f"{PYTHON}/strings.py": "\n\n".join([_HEAD + _matchers(common), *functions])}


def _matchers(common: dict[str, Schema]) -> str:
    not_blank = common["NotBlank"]["pattern"]
    blanks = re.sub(not_blank, "", "".join(map(chr, range(0x10000))))
    lines = [
        f"NOT_BLANK_PATTERN = {not_blank!a}",
        f"BLANKS = {blanks!a}",
        "_BLANK = frozenset(BLANKS)",
    ]
    for name, schema in common.items():
        if (pattern := schema.get("pattern", "")).startswith("^"):
            matcher = f"re.compile({pattern.removeprefix('^').removesuffix('$')!a}).fullmatch"
            # Short strings such as names recur, and a cache hit is quicker than a match.
            cached = f"lru_cache(1024)({matcher})" if "maxLength" in schema else matcher
            lines.append(f"match_{_snake(name)} = {cached}")
    return "\n" + "\n".join(lines) + "\n"


class _Writer:
    def __init__(self, classes: dict[str, Schema], common: dict[str, Schema]) -> None:
        self.classes = classes
        self.names = {schema.get("pattern"): name for name, schema in common.items()}

    def function(self, title: str) -> str:
        lines = [f"def {_snake(title)}(model: models.{title}) -> bool:"]
        loops: list[str] = []
        tests = self.tests(self.classes[title], "model", loops)
        return "\n".join([*lines, *loops, "    return (", _all(tests, 8), "    )"]) + "\n"

    def tests(self, schema: Schema, owner: str, loops: list[str]) -> list[str]:
        """Expressions for an object's strings. Its arrays of objects are added to `loops`."""
        tests = []
        for key, field in schema["properties"].items():
            value = f"{owner}.{_snake(key)}"
            optional = key not in schema.get("required", ())
            if "pattern" in field:
                test = self.matches(field["pattern"], value)
                plain = field["type"] == "string" and not optional
                tests.append(test if plain else f"(not isinstance({value}, str) or {test})")
            elif "$ref" in field:
                inner = " and ".join(self.reference(field, value, loops))
                if inner and (optional or "null" in self.target(field)["type"]):
                    inner = f"(not {value} or {inner})"
                tests += [inner] if inner else []
            elif "$ref" in field.get("items", {}):
                inner = _all(self.reference(field["items"], "item", loops), 12)
                loops += [f"    for item in {value} or ():", "        if not (", inner]
                loops += ["        ):", "            return False"]
        return tests

    def reference(self, field: Schema, value: str, loops: list[str]) -> list[str]:
        title = field["$ref"].rpartition("/")[2]
        if _snake(title).replace("_", "-") in DOCUMENTS:
            return [f"{_snake(title)}({value})"]
        return self.tests(self.classes[title], value, loops)

    def target(self, field: Schema) -> Schema:
        return self.classes[field["$ref"].rpartition("/")[2]]

    def matches(self, pattern: str, value: str) -> str:
        if banned := re.fullmatch(r"\^\[\^(\\x..)\]\*\$", pattern):
            return f"'{banned[1]}' not in {value}"
        if pattern not in self.names:
            raise ValueError(f"name the pattern {pattern!r} in common.schema.json")
        if self.names[pattern] == "NotBlank":
            return f"({value}[0] not in _BLANK or {value}.strip(BLANKS) != '')"
        return f"match_{_snake(self.names[pattern])}({value}) is not None"


def _all(tests: list[str], indent: int) -> str:
    return " " * indent + f"\n{' ' * indent}and ".join(tests or ["True"])


def _snake(name: str) -> str:
    return re.sub("(?<=[a-z])(?=[A-Z])", "_", name).lower()
