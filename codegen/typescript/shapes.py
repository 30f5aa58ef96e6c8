"""The shape checks: a function for each, which gives a value's faults, or `undefined` for none."""

import json
from collections.abc import Iterator

from codegen.checks import Check, Found, Test
from codegen.typescript.modules import SRC, module
from outcome_contract_codegen.typescript import FAILS, PURE, block, camel_case, is_of_type, member

_FAILS = FAILS | {"notBlank": "!isText(value)"}
_FILLS = {
    Found.SHOWN: "show(value)",
    Found.CHARACTERS: "characters(codePoints(value))",
    Found.ITEMS: "items(value.length)",
    Found.CHOICES: "oneOf({0})",
    Found.HINT: "didYouMean(value, {0})",
}
_IMPORTS = {
    f"{SRC}/counting": "codePoints",
    f"{SRC}/findings": "isObject",
    f"{SRC}/shape": "type Faults, fault, isText, type Keys, missingKeys, under, unknownKeys, "
    "wrongChoice, wrongType",
    f"{SRC}/wording": "characters, didYouMean, items, oneOf, show",
    "./messages": "* as messages",
}


def shapes(checks: dict[str, Check]) -> str:
    parts = []
    for name, check in checks.items():
        head = f"export function check{name}(value: unknown): Faults"
        parts.append("\n".join([*_constants(name, check), block(head, _body(name, check))]))
    return module(parts, _IMPORTS)


def _constants(name: str, check: Check) -> Iterator[str]:
    for test in check.tests:
        if test.keyword == "pattern":
            yield f'const pattern{name} = {PURE} new RegExp({test.bound}, "u");'
    if check.has_key_table:
        rows = "".join(
            f"  {{ key: {json.dumps(field.key)}"
            + (f", standIn: {field.stand_in}" if field.required else "")
            + (", nullable: true" if field.required and field.nullable else "")
            + " },\n"
            for field in check.fields
        )
        yield f"const keys{name}: Keys = [\n{rows}];"


def _body(name: str, check: Check) -> Iterator[str]:
    if check.types:
        choices = next((test.bound for test in check.tests if test.keyword == "enum"), None)
        call = "wrongChoice" if choices else "wrongType"
        expected = choices or json.dumps(check.expected)
        fits = " || ".join(is_of_type("value", kind) for kind in check.types)
        yield f"if (!({fits})) return {call}(value, {expected}, {check.stand_in});"
    for test in check.tests:
        yield _test(name, check, test)
    if not (check.fields or check.closed or check.items):
        yield "return undefined;"
        return
    yield "let all: Faults;"
    if check.fields or check.closed:
        yield from _only_for("object", check, _fields(name, check))
    if check.items:
        each = _descend(check.items, "value[index]", "index")
        loop = block("for (let index = 0; index < value.length; index++)", each)
        yield from _only_for("array", check, [loop])
    yield "return all;"


def _test(name: str, check: Check, test: Test) -> str:
    if test.keyword == "enum":
        fails = " && ".join(f"value !== {json.dumps(each)}" for each in json.loads(test.bound))
    elif test.keyword == "pattern":
        fails = f"!pattern{name}.test(value)"
    else:
        fails = _FAILS[test.keyword].format(test.bound)
    if test.judges and not check.is_surely(test.judges):
        fails = f"{is_of_type('value', test.judges)} && {fails}"
    fills = ", ".join(
        _FILLS[fill].format(test.bound) if isinstance(fill, Found) else json.dumps(fill)
        for fill in test.fills
    )
    # The items of an array with a fault go unchecked, so the rules must not read them.
    stand_in = f", {check.stand_in}" if test.judges == "array" else ""
    finding = f'messages.{camel_case(test.message)}("", {fills})'
    return f"if ({fails}) return fault(value, {finding}{stand_in});"


def _fields(name: str, check: Check) -> list[str]:
    lines = []
    if required := [member("value", field.key) for field in check.fields if field.required]:
        lacks = " || ".join(f"{value} === undefined" for value in required)
        lines.append(f"if ({lacks}) all = missingKeys(value, keys{name});")
    if check.closed:
        stray = " && ".join(f"key !== {json.dumps(field.key)}" for field in check.fields) or "true"
        report = block(f"if ({stray})", [f"all = unknownKeys(value, keys{name}, all);", "break;"])
        lines.append(block("for (const key in value)", [report]))
    for field in check.fields:
        if field.check:
            value = member("value", field.key)
            inside = _descend(field.check, value, json.dumps(field.key))
            lines.append(block(f"if ({value} !== undefined)", inside))
    return lines


def _descend(check: str, value: str, key: str) -> list[str]:
    return [f"const some = check{check}({value});", f"if (some) all = under({key}, some, all);"]


def _only_for(kind: str, check: Check, lines: list[str]) -> list[str]:
    return lines if check.is_surely(kind) else [block(f"if ({is_of_type('value', kind)})", lines)]
