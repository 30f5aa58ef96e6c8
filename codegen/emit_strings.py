"""The string checks: one function for each document, testing the patterns that its model omits.

They run on every valid document, so each is a single expression that avoids a regex where it can.
"""

import re

from codegen.classes import classes, snake
from codegen.errors import Unsupported
from codegen.source import NOTICE, PYTHON, Schema, Source, class_name, without

_HEAD = f'''"""{NOTICE}

Each function says whether a decoded model's strings match their schemas' patterns.
"""

import re

from outcome_contract_generated import models
'''
# Short strings such as names recur, and finding one in a set is quicker than any call.
_REMEMBERING = """_known_{name}: set[str] = set()


def _learn_{name}(text: str) -> bool:
    matches = match_{name}(text) is not None
    if matches and len(_known_{name}) < 1024:
        _known_{name}.add(text)
    return matches

"""


def emit(source: Source) -> dict[str, str]:
    common = source.schemas["common"]["definitions"]
    titles = {name: source.title(name) for name in source.documents}
    writer = _Writer(classes(source), common, titles)
    functions = [writer.function(title) for title in titles.values()]
    return {f"{PYTHON}/strings.py": "\n\n".join([_HEAD + _matchers(common), *functions])}


def _matchers(common: dict[str, Schema]) -> str:
    not_blank = common["NotBlank"]["pattern"]
    blanks = re.sub(not_blank, "", "".join(map(chr, range(0x10000))))
    lines = [
        f"NOT_BLANK_PATTERN = {not_blank!a}",
        f"BLANKS = {blanks!a}",
        'SPACES = BLANKS.replace("\\0", "")  # what JavaScript trims',
        "_BLANK = frozenset(BLANKS)",
    ]
    for name, schema in common.items():
        if (pattern := schema.get("pattern", "")).startswith("^"):
            whole = _unrolled(pattern.removeprefix("^").removesuffix("$"))
            matcher = f"re.compile({whole!a}).fullmatch"
            lines.append(f"match_{snake(name)} = {matcher}")
            if "maxLength" in schema:
                lines.append(_REMEMBERING.format(name=snake(name)))
    return "\n" + "\n".join(lines) + "\n"


def _unrolled(pattern: str) -> str:
    """The pattern with `[0-9]{2}` as `[0-9][0-9]`, which Python matches more quickly."""
    return re.sub(r"(?<!\\)(\[0-9\])\{(\d)\}(?![?+])", lambda run: run[1] * int(run[2]), pattern)


class _Writer:
    """Writes Python expressions that are true if a model's strings match their patterns."""

    def __init__(
        self, classes: dict[str, Schema], common: dict[str, Schema], titles: dict[str, str]
    ) -> None:
        self.classes = classes
        self.common = common
        #: The name of each document's function, by the title of its model.
        self.functions = {title: name.replace("-", "_") for name, title in titles.items()}
        #: The name of each shared pattern.
        self.names = {schema.get("pattern"): name for name, schema in common.items()}

    def function(self, title: str) -> str:
        lines = [f"def {self.functions[title]}(model: models.{title}) -> bool:"]
        fields = self.classes[title].get("properties", {})
        own_kind = f"#/definitions/{title}"
        if branches := [k for k, f in fields.items() if f.get("items", {}).get("$ref") == own_kind]:
            return "\n".join([*lines, *self.tree(self.classes[title], branches)]) + "\n"
        loops: list[str] = []
        tests = self.members(self.classes[title], "model", loops)
        return "\n".join([*lines, *loops, "    return (", _all(tests, 8), "    )"]) + "\n"

    def tree(self, schema: Schema, branches: list[str]) -> list[str]:
        """The body for a tree, whose `branches` hold its nodes: one loop, not a call for each."""
        node = schema | {"properties": without(schema["properties"], *branches)}
        lines = ["    nodes = [model]", "    for node in nodes:", "        if not ("]
        lines += [_all(self.members(node, "node"), 12), "        ):", "            return False"]
        for branch in map(snake, branches):
            lines += [f"        if node.{branch}:", f"            nodes += node.{branch}"]
        return [*lines, "    return True"]

    def members(self, schema: Schema, owner: str, loops: list[str] | None = None) -> list[str]:
        """Expressions for an object's strings. Its arrays go in `loops`, which are quicker."""
        tests = []
        for key, field in schema.get("properties", {}).items():
            value = f"{owner}.{snake(key)}"
            inner = self.tests(field["items"], "item") if "items" in field else []
            if inner and loops is not None:
                loops += [f"    for item in {value} or ():", "        if not (", _all(inner, 12)]
                loops += ["        ):", "            return False"]
            else:
                tests += self.tests(field, value, optional=key not in schema.get("required", ()))
        return tests

    def tests(self, field: Schema, value: str, optional: bool = False) -> list[str]:
        """Expressions for the strings in one value."""
        if "pattern" in field:
            test = self.matches(field["pattern"], value)
            plain = field["type"] == "string" and not optional
            return [test if plain else f"(not isinstance({value}, str) or {test})"]
        if "items" in field:
            each = " and ".join(self.tests(field["items"], "item"))
            return [f"all({each} for item in {value} or ())"] if each else []
        title = class_name(field)
        shape = self.classes.get(title, field)
        if title in self.functions:
            inner = [f"{self.functions[title]}({value})"]
        else:
            inner = self.members(shape, value)
        if inner and (optional or "null" in shape["type"]):
            return [f"(not {value} or {' and '.join(inner)})"]
        return inner

    def matches(self, pattern: str, value: str) -> str:
        """The quickest expression for one string."""
        if banned := re.fullmatch(r"\^\[\^(\\x..)\]\*\$", pattern):  # it only bans one character
            return f"'{banned[1]}' not in {value}"
        if pattern not in self.names:
            raise Unsupported(f"Name the pattern {pattern!r} in common.schema.json.")
        if self.names[pattern] == "NotBlank":
            return f"({value}[0] not in _BLANK or {value}.strip(BLANKS) != '')"
        name = snake(self.names[pattern])
        if "maxLength" in self.common[self.names[pattern]]:
            return f"({value} in _known_{name} or _learn_{name}({value}))"
        return f"match_{name}({value}) is not None"


def _all(tests: list[str], indent: int) -> str:
    return " " * indent + f"\n{' ' * indent}and ".join(tests or ["True"])
