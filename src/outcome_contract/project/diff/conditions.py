"""Putting a simple formula into words."""

from collections.abc import Iterable

from outcome_contract._json import encode
from outcome_contract._text import either, show, type_named
from outcome_contract.project.values import FALSE, TYPES, Formulas, for_type

_LISTED = 8


def condition(
    formulas: Formulas, test: int, holds: bool = True, otherwise: str | None = None
) -> str:
    """The test of an `if`, or the marks of an alternative, as `where "kind" is "sms"`.

    If it is more than tags and keys, it is `otherwise`, or by default the name of the branch.
    """
    tagged, rest = formulas.tags(test), formulas.facts(test)
    terms = [f"{show(key)} is {values(formulas.listed(n).values())}" for key, n in tagged.items()]
    for fact in rest:
        kind, key, _ = formulas[fact]
        if kind == "required" and fact > 0 and key not in tagged:
            terms.append(f"{show(key)} is present")
        elif kind != "type" and key not in tagged:
            terms = []
            break
    if not terms:
        return f'under "{"then" if holds else "else"}"' if otherwise is None else otherwise
    return f"{'where' if holds else 'unless'} {' and '.join(terms)}"


def alternative(formulas: Formulas, formula: int) -> str:
    """What one alternative of a union is for."""
    facts = formulas.facts(formula)
    for fact in facts:
        if fact > 0 and formulas[fact].kind == "enum":
            return values(formulas.listed(fact).values())
    if tagged := formulas.tags(formula):
        marks = formulas.all(*(formulas.make("property", *tag) for tag in tagged.items()))
        return f"an object {condition(formulas, marks)}"
    allowed = [of for of in TYPES if for_type(formulas, formula, of) != FALSE]
    keys = formulas.required(formula)
    if keys and "object" in allowed:
        return f"an object with {', '.join(map(show, keys[:_LISTED]))}"
    patterns = [formulas[n].arg for n in facts if n > 0 and formulas[n].kind == "pattern"]
    if patterns and allowed == ["string"]:
        return f"a string that matches {show(patterns[0])}"
    return types(allowed)


def values(listed: Iterable[object]) -> str:
    shown = [show(v) if not isinstance(v, dict | list) else _clipped(v) for v in listed]
    rest = len(shown) - _LISTED
    return either([*shown[:_LISTED], f"{rest:,} more"] if rest > 1 else shown or ["nothing"])


def types(listed: Iterable[str]) -> str:
    names = [*listed]
    if "integer" in names and "fraction" in names:
        names = ["number" if name == "integer" else name for name in names if name != "fraction"]
    words = ["a number with a fraction" if n == "fraction" else type_named(n) for n in names]
    return either(words or ["nothing"])


def _clipped(value: object) -> str:
    text = encode(value).decode()
    return text if len(text) <= 60 else f"{text[:60]}…"
