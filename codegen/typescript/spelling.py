"""How TypeScript spells names, tests and imports."""

import json
import re
import textwrap
from collections.abc import Iterable

#: The hand-written code, from generated/typescript.
SRC = "../../typescript/src"
#: Lets a bundler drop a call whose result is not used.
PURE = "/* @__PURE__ */"

_TYPE_TESTS = {
    "null": "{0} === null",
    "integer": '(typeof {0} === "number" && Number.isInteger({0}))',
    "array": "Array.isArray({0})",
    "object": "isObject({0})",
}
#: Every object seems to have these keys.
_INHERITED = re.compile(
    r"__\w+__|constructor|hasOwnProperty|isPrototypeOf|propertyIsEnumerable|to(Locale)?String|valueOf"
)


def camel_case(name: str) -> str:
    return re.sub(r"[-_](.)", lambda match: match[1].upper(), name)


def is_of_type(value: str, kind: str) -> str:
    """The test that a value is of one of JSON Schema's types."""
    return _TYPE_TESTS.get(kind, f'typeof {{0}} === "{kind}"').format(value)


def member(value: str, key: str) -> str:
    """An object's value for a key, which is `undefined` if it has none."""
    quoted = json.dumps(key)
    if _INHERITED.fullmatch(key):
        return f"Object.getOwnPropertyDescriptor({value}, {quoted})?.value"
    return f"{value}.{key}" if key.isascii() and key.isidentifier() else f"{value}[{quoted}]"


def block(head: str, lines: Iterable[str], tail: str = "") -> str:
    body = textwrap.indent("".join(f"{line}\n" for line in lines), "  ")
    return f"{head} {{\n{body}}}{tail}"


def module(parts: Iterable[str], imports: dict[str, str]) -> str:
    """The parts, under the imports that they use. `imports` maps a path to the names it offers."""
    code = "\n\n".join(parts)
    words = set(re.findall(r"\w+", re.sub(r'"(?:[^"\\\n]|\\.)*"|/\*.*?\*/', "", code)))
    head = ""
    for path, offered in imports.items():
        if used := [name for name in offered.split(", ") if name.split()[-1] in words]:
            names = offered if offered.startswith("*") else f"{{ {', '.join(used)} }}"
            head += f'import {names} from "{path}.js";\n'
    return f"{head}\n{code}\n".lstrip()
