"""The shape checks: a function for each, which adds a value's faults to a list."""

import json
from collections.abc import Iterator

from codegen.checks import Check, Found, Test
from outcome_contract_codegen.go.spelling import (
    block,
    composite,
    exported,
    literal,
    quoted,
    unexported,
)
from outcome_contract_codegen.types import Scalar

#: When a value fails each keyword.
_FAILS = {
    "notBlank": "!hasText(v.text())",
    "minLength": "codePoints(v.text()) < {0}",
    "maxLength": "len(v.source()) > {0} && codePoints(v.text()) > {0}",
    "minItems": "v.size() < {0}",
    "maxItems": "v.size() > {0}",
    "minimum": "v.number() < {0}",
    "maximum": "v.number() > {0}",
}
_FILLS = {
    Found.SHOWN: "show(v)",
    Found.CHARACTERS: "characters(codePoints(v.text()))",
    Found.ITEMS: "items(v.size())",
    Found.CHOICES: "oneOf(choices{0})",
    Found.HINT: "didYouMean(v.text(), choices{0})",
}


def shapes(checks: dict[str, Check]) -> Iterator[str]:
    for title, check in checks.items():
        name = exported(title)
        yield from _tables(name, check)
        yield block(f"func check{name}(f *faults, v value)", _body(name, check))


def _tables(name: str, check: Check) -> Iterator[str]:
    for test in check.tests:
        if test.keyword == "pattern":
            yield f"var pattern{name} = regexp.MustCompile({quoted(json.loads(test.bound))})"
        elif test.keyword == "enum":
            yield composite(f"var choices{name} = []any", map(literal, json.loads(test.bound)))
    if check.has_key_table:
        rows = [
            f"{{{quoted(field.key)}, {literal(field.required)}, {literal(field.nullable)}}}"
            for field in check.fields
        ]
        yield composite(f"var fields{name} = []field", rows)


def _body(name: str, check: Check) -> Iterator[str]:
    if check.types:
        is_choice = any(test.keyword == "enum" for test in check.tests)
        fault = f"Choice(v, choices{name})" if is_choice else f"Type(v, {quoted(check.expected)})"
        misfits = " && ".join(f"!{_is_of_type(kind)}" for kind in check.types)
        yield block(f"if {misfits}", [f"f.wrong{fault}", "return"])
    for test in check.tests:
        yield _test(name, check, test)
    if check.fields or check.closed:
        yield from _only_for("object", check, _fields(name, check))
    if check.items:
        loop = "for item := v.first(); item.exists(); item = item.next()"
        each = block(loop, [f"check{exported(check.items)}(f, item)"])
        yield from _only_for("array", check, [each])


def _test(name: str, check: Check, test: Test) -> str:
    if test.keyword == "enum":
        fails = " && ".join(map(_differs, json.loads(test.bound)))
    elif test.keyword == "pattern":
        fails = f"!pattern{name}.MatchString(v.text())"
    else:
        fails = _FAILS[test.keyword].format(test.bound)
    if test.judges and not check.is_surely(test.judges):
        fails = f"{_is_of_type(test.judges)} && {fails}"
    fills = ", ".join(
        _FILLS[fill].format(name) if isinstance(fill, Found) else literal(fill)
        for fill in test.fills
    )
    return block(
        f"if {fails}", [f'f.add(v, say.{unexported(test.message)}("", {fills}))', "return"]
    )


def _differs(choice: Scalar) -> str:
    if isinstance(choice, str):
        return f"!v.isText({quoted(choice)})"
    if choice is None or isinstance(choice, bool):
        return f'v.source() != "{json.dumps(choice)}"'
    return f"v.number() != {choice}"


def _fields(name: str, check: Check) -> list[str]:
    """One pass over the members, which counts the required and the unknown keys as it goes."""
    counters, cases, reports = [], [], []
    for field in check.fields:
        cases.append(f"case {quoted(field.key)}:")
        if field.required:
            cases.append("\trequired++")
        if field.check:
            cases.append(f"\tcheck{exported(field.check)}(f, member)")
    if required := sum(field.required for field in check.fields):
        counters.append("required := 0")
        reports.append(block(f"if required < {required}", [f"f.missingKeys(v, fields{name})"]))
    if check.closed:
        counters.append("unknown := 0")
        cases += ["default:", "\tunknown++"]
        reports.append(block("if unknown > 0", [f"f.unknownKeys(v, fields{name})"]))
    loop = "for member := v.first(); member.exists(); member = member.next()"
    return [*counters, block(loop, ["switch member.key() {", *cases, "}"]), *reports]


def _is_of_type(kind: str) -> str:
    return "v.isInteger()" if kind == "integer" else f"v.is(kind{kind.title()})"


def _only_for(kind: str, check: Check, lines: list[str]) -> list[str]:
    return lines if check.is_surely(kind) else [block(f"if {_is_of_type(kind)}", lines)]
