"""How TypeScript spells names, tests and types."""

import json
import re
import textwrap
from collections.abc import Iterable

from outcome_contract_codegen import types
from outcome_contract_codegen.naming import one_line

#: Lets a bundler drop a call whose result is not used.
PURE = "/* @__PURE__ */"

_TYPE_TESTS = {
    "null": "{0} === null",
    "integer": '(typeof {0} === "number" && Number.isInteger({0}))',
    "array": "Array.isArray({0})",
    "object": "isObject({0})",
}
#: When a value fails each keyword. `length` counts UTF-16 units, and settles all but close cases.
FAILS = {
    "minLength": "value.length < 2 * {0} && codePoints(value) < {0}",
    "maxLength": "value.length > {0} && codePoints(value) > {0}",
    "minItems": "value.length < {0}",
    "maxItems": "value.length > {0}",
    "minimum": "value < {0}",
    "maximum": "value > {0}",
    "exclusiveMinimum": "value <= {0}",
    "exclusiveMaximum": "value >= {0}",
    "minProperties": "Object.keys(value).length < {0}",
    "maxProperties": "Object.keys(value).length > {0}",
}
_PRIMITIVES = {"integer": "number", "any": "unknown"}
#: Every object seems to have these keys.
_INHERITED = re.compile(
    r"__\w+__|constructor|hasOwnProperty|isPrototypeOf|propertyIsEnumerable|to(Locale)?String|valueOf"
)


def camel_case(name: str) -> str:
    return re.sub(r"[-_](.)", lambda match: match[1].upper(), name)


def is_of_type(value: str, kind: str) -> str:
    """The test that a value is of one of JSON Schema's types."""
    return _TYPE_TESTS.get(kind, f'typeof {{0}} === "{kind}"').format(value)


def member(value: str, key: str, dotted: bool = True) -> str:
    """An object's value for a key, which is `undefined` if it has none."""
    quoted = json.dumps(key)
    if _INHERITED.fullmatch(key):
        return f"Object.getOwnPropertyDescriptor({value}, {quoted})?.value"
    return f"{value}.{key}" if dotted and _is_name(key) else f"{value}[{quoted}]"


def block(head: str, lines: Iterable[str], tail: str = "") -> str:
    body = textwrap.indent("".join(f"{line}\n" for line in lines), "  ")
    return f"{head} {{\n{body}}}{tail}"


def comment(text: str) -> str:
    """A doc comment with its line's end, or nothing. No text can close it, or be a directive."""
    safe = one_line(text).replace("*/", "*\\/").replace("@", "\\@")
    return f"/** {safe} */\n" if safe else ""


def code_only(source: str) -> str:
    """The source without its string literals and comments, in which to look for names."""
    return re.sub(r'"(?:[^"\\\n]|\\.)*"|/\*.*?\*/', "", source)


def declaration(name: str, declared: types.Record | types.Alias) -> str:
    head = f"{comment(declared.description)}export"
    if isinstance(declared, types.Alias):
        return f"{head} type {name} = {type_of(declared.type)};"
    lines = [
        f"{comment(field.description)}{field.key if _is_name(field.key) else json.dumps(field.key)}"
        f"{'' if field.required else '?'}: {type_of(field.type)};"
        for field in declared.fields
    ]
    if declared.others:  # an index signature must admit the known keys' types too
        values = types.union(declared.others, *(field.type for field in declared.fields))
        lines.append(f"[key: string]: {type_of(values)} | undefined;")
    return block(f"{head} interface {name}", lines or ["[key: string]: never;"])


def type_of(type_: types.Type) -> str:
    match type_:
        case types.Primitive(kind):
            return _PRIMITIVES.get(kind, kind)
        case types.Constant(text) | types.Named(text):
            return text
        case types.Array(items):
            return f"Array<{type_of(items)}>"
        case types.Tuple(each):
            return f"[{', '.join(map(type_of, each))}]"
        case types.Map(values):  # `Record` would not let an alias contain itself
            return f"{{ [key: string]: {type_of(values)} }}"
        case types.Union(members):
            return " | ".join(dict.fromkeys(map(type_of, members))) or "never"


def _is_name(key: str) -> bool:
    return key.isascii() and key.isidentifier()
