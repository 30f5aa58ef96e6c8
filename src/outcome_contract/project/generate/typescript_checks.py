"""A TypeScript function for each check, which gives a value's faults, or `undefined` for none."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from outcome_contract.checking.evidence.patterns import Pattern
from outcome_contract.project.generate import model
from outcome_contract_codegen.typescript import FAILS, block, is_of_type, member

#: The npm package's helpers. Its key changes when code generated before would go wrong with them.
RUNTIME = "evidenceRuntime.v1"
_FAULTS = f"ReturnType<typeof {RUNTIME}.fault> | undefined"
#: Among more values or keys than this, one is looked up in a `Set`.
_MOST_COMPARED = 8
#: The compiler refuses a function with thousands of branches, so more steps than this are split up.
_MOST_STEPS = 100
_text = json.dumps


class Functions:
    """Writes only the checks that are asked for by `name`, and those that they call."""

    def __init__(self, checks: model.Checks) -> None:
        self._checks = dict(checks.named)
        self._named: set[str] = set()
        self._wanted: list[str] = []
        self._constants: dict[str, str] = {}

    def name(self, check: str) -> str:
        if check not in self._named:
            self._named.add(check)
            self._wanted.append(check)
        return f"check{check}"

    def code(self) -> list[str]:
        # Writing a function names those that it calls, so the list grows as it is read.
        functions = [text for name in self._wanted for text in self._functions(name)]
        constants = "\n".join(f"const {name} = {code};" for code, name in self._constants.items())
        head = [f"type Faults = {_FAULTS};", constants] if functions else []
        return [*filter(None, head), *functions]

    def _functions(self, name: str) -> Iterator[str]:
        check, head = self._checks[name], "function {}({}: unknown): Faults"
        lines = []
        for kind, steps in check.steps.items():
            inside = [line for step in self._split(name, kind, steps) for line in self._step(step)]
            guarded = [block(f"if ({is_of_type('value', kind)})", inside)] if kind else inside
            lines += guarded if inside else []
        if not lines:
            yield block(head.format(f"check{name}", "_"), ["return undefined;"])
            return
        if check.recursive:
            yield block(head.format(f"check{name}", "value"), [f"return once(walk{name}, value);"])
        own = head.format(f"{'walk' if check.recursive else 'check'}{name}", "value")
        yield block(own, ["let all: Faults;", *lines, "return all;"])

    def _split(self, name: str, kind: str, steps: tuple[model.Step, ...]) -> Iterator[model.Step]:
        """The steps; or, if they are too many, a call of a new check for each run of them."""
        if len(steps) <= _MOST_STEPS:
            yield from steps
            return
        for start in range(0, len(steps), _MOST_STEPS):
            part = f"{name}_{kind}{start}"
            self._checks[part] = model.Check({kind: steps[start : start + _MOST_STEPS]})
            yield model.Also(part)

    def _step(self, step: model.Step) -> Iterator[str]:
        if isinstance(step, model.Delegating) and not self._checks[step.check].steps:
            return
        match step:
            case model.Test(keyword, bound, message):
                of_type = keyword == "type" and bool(bound)
                yield _fault(self._fails(keyword, bound), message, of_type)
            case model.Required(key, message, given):
                needs = "" if given is None else f" && {_at(given)} !== undefined"
                report = f"all = missing(all, {_text(key)}, {_text(message)});"
                yield f"if ({_at(key)} === undefined{needs}) {report}"
            case model.Member(key, check):
                yield f"if ({_at(key)} !== undefined) {self._under(_text(key), check, _at(key))}"
            case model.Matching(pattern, check):
                each = self._under("key", check, "value[key]")
                yield f"for (const key in value) if ({self._regexp(pattern)}.test(key)) {each}"
            case model.Others(known, patterns, check):
                each = self._under("key", check, "value[key]")
                other = f"if ({self._is_other(known, patterns)}) " if known or patterns else ""
                yield f"for (const key in value) {other}{each}"
            case model.Closed(known, patterns, choices):
                yield from self._closed(known, patterns, choices)
            case model.Keys(check):
                yield f"for (const key in value) all = amongKeys(all, {self.name(check)}(key));"
            case model.Items(start, check):
                each = self._under("at", check, "value[at]")
                yield f"for (let at = {start}; at < value.length; at++) {each}"
            case model.Count(check, at_least, bound, message):
                fails = f"passing(value, {self.name(check)}) {'<' if at_least else '>'} {bound}"
                yield _fault(fails, message)
            case model.Also(check):
                yield f"all = also(all, {self.name(check)}(value));"
            case model.Not(check, message):
                yield _fault(f"!{self.name(check)}(value)", message)
            case model.If(condition, then, otherwise):
                fails, no, yes = (f"{self.name(n)}(value)" for n in (condition, otherwise, then))
                yield f"all = also(all, {fails} ? {no} : {yes});"
            case model.Choice(alternatives, none, several):
                pairs = ", ".join(f"[{self.name(a)}, {self.name(b)}]" for a, b in alternatives)
                listed = self._constant("options", f"[{pairs}] as const")
                messages = ", ".join(map(_text, filter(None, (none, several))))
                yield f"all = also(all, choose(value, {listed}, {messages}));"

    def _closed(
        self, known: tuple[str, ...], patterns: tuple[Pattern, ...], choices: str
    ) -> Iterator[str]:
        strays = f"if ({self._is_other(known, patterns)}) (strays ??= []).push(key);"
        report = f"all = unknownKeys(all, value, strays, {_text(known)}, {_text(choices)});"
        yield "let strays: string[] | undefined;"
        yield f"for (const key in value) {strays}"
        yield f"if (strays) {report}"

    def _fails(self, keyword: str, bound: Any) -> str:
        """The condition that `value` fails a `Test`; empty if every value does."""
        match keyword:
            case "type":
                return f"!({' || '.join(is_of_type('value', k) for k in bound)})" if bound else ""
            case "enum" if any(isinstance(each, dict | list) for each in bound):
                choices = self._constant("choices", f"JSON.parse({_text(_text(bound))})")
                return f"!isAmong(value, {choices})"
            case "enum":
                return " && ".join(self._is_none_of("value", bound))
            case "pattern":
                return f"!{self._regexp(bound)}.test(value)"
            case "multipleOf":
                return f"!isMultiple(value, {_text(bound)})"
            case "uniqueItems":
                return "hasRepeats(value)"
        return FAILS[keyword].format(_text(bound))

    def _is_other(self, known: tuple[str, ...], patterns: tuple[Pattern, ...]) -> str:
        tests = self._is_none_of("key", known)
        return " && ".join([*tests, *(f"!{self._regexp(p)}.test(key)" for p in patterns)]) or "true"

    def _is_none_of(self, variable: str, scalars: Sequence[Any]) -> list[str]:
        """The conditions that together say so."""
        if len(scalars) <= _MOST_COMPARED:
            return list(dict.fromkeys(f"{variable} !== {_text(each)}" for each in scalars))
        choices = self._constant("choices", f"new Set<unknown>({_text(scalars)})")
        return [f"!{choices}.has({variable})"]

    def _under(self, key: str, check: str, value: str) -> str:
        return f"all = under(all, {key}, {self.name(check)}({value}));"

    def _regexp(self, pattern: Pattern) -> str:
        return self._constant("pattern", f'new RegExp({_text(pattern.portable)}, "u")')

    def _constant(self, stem: str, code: str) -> str:
        return self._constants.setdefault(code, f"{stem}{len(self._constants) + 1}")


def _fault(condition: str, message: str, of_type: bool = False) -> str:
    report = f"all = fault(all, value, {_text(message)}{', true' if of_type else ''});"
    return f"if ({condition}) {report}" if condition else report


def _at(key: str | int) -> str:
    # Some projects' compilers refuse a dot on an index signature.
    return member("value", key, dotted=False) if isinstance(key, str) else f"value[{key}]"
