"""Spelling out `unevaluatedProperties` and `unevaluatedItems` in the other kinds of clause.

They apply to what no keyword beside them has looked at. A keyword inside an alternative or a
condition counts only for a value that takes that way, so each comes with its conditions.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from outcome_contract.project.values.clauses import Clause, spelling
from outcome_contract.project.values.reading.keywords import other_keys

#: Each keyword that is both conditional and open-ended doubles the clauses.
_MOST_OPEN_ENDED = 6


class _Seen(NamedTuple):
    """A clause beside the keyword, which looks at a value only if that fits all the conditions."""

    clause: Clause
    conditions: tuple[Clause, ...]


def unevaluated(schema: Clause, year: int) -> None:
    """Rewrite those of a schema's clauses whose kind is `unevaluated`."""
    for clause in schema.parts:
        if clause.kind == "unevaluated":
            seen = [each for each in _beside(schema, ()) if each.clause is not clause]
            spell_out = _keys if clause.keyword == "unevaluatedProperties" else _items
            try:
                clause.kind, clause.parts = "all", [*spell_out(clause, seen, year)]
            except OverflowError:
                clause.kind, clause.arg = "opaque", f"{clause.keyword} has too many conditions"


def _beside(clause: Clause, conditions: tuple[Clause, ...]) -> Iterator[_Seen]:
    """The clauses that are about the same value as this one."""
    if clause.keyword.startswith("unevaluated"):
        yield _Seen(clause, conditions)
    elif clause.kind == "all":
        for part in clause.parts:
            yield from _beside(part, conditions)
    elif clause.kind in ("any", "one"):
        for part in clause.parts:
            yield from _beside(part, (*conditions, part))
    elif clause.kind == "if":
        test, then, otherwise = clause.parts
        yield from _beside(test, (*conditions, test))
        yield from _beside(then, (*conditions, test))
        yield from _beside(otherwise, (*conditions, Clause("not", test.place, None, [test])))
    else:
        yield _Seen(clause, conditions)


def _keys(rest: Clause, seen: list[_Seen], year: int) -> Iterator[Clause]:
    """`rest` applies to each key that nothing names, and to a named one if its namers do not."""
    [schema] = rest.parts
    whole = _from(seen, "additionalProperties", "unevaluatedProperties")
    named = _from(seen, "properties")
    names = [*dict.fromkeys(each.clause.arg for each in named)]
    for off, on in _cases(_from(seen, "patternProperties")):
        patterns = [each.clause.parts[0].arg for each in on]
        others = other_keys(rest.place, names, patterns)
        yield from _unless(whole + off, _like(rest, "keys", None, others, schema))
        for name in names:
            just = _like(rest, "enum", (spelling(name),))
            key = _like(rest, "all", None, just, other_keys(rest.place, [], patterns))
            naming = [each for each in named if each.clause.arg == name]
            yield from _unless(whole + off + naming, _like(rest, "keys", None, key, schema))


def _items(rest: Clause, seen: list[_Seen], year: int) -> Iterator[Clause]:
    """`rest` applies from each index on, unless something that applies looks that far."""
    whole = [each for each in seen if each.clause.kind == "items"] + _from(seen, rest.keyword)
    indexed = [each for each in seen if each.clause.kind == "item"]
    for off, on in _cases(_from(seen, "contains") if year == 2020 else []):
        fitting = [*rest.parts, *(each.clause.parts[0] for each in on)]
        schema = _like(rest, "any", None, *fitting) if on else fitting[0]
        for start in sorted({0, *(each.clause.arg + 1 for each in indexed)}):
            further = [each for each in indexed if each.clause.arg >= start]
            yield from _unless(whole + off + further, _like(rest, "items", start, schema))


def _from(seen: list[_Seen], *keywords: str) -> list[_Seen]:
    return [each for each in seen if each.clause.keyword in keywords]


def _cases(seen: list[_Seen]) -> Iterator[tuple[list[_Seen], list[_Seen]]]:
    """Each way to split them into those that do not apply and those that do."""
    conditional = [each for each in seen if each.conditions]
    if len(conditional) > _MOST_OPEN_ENDED:
        raise OverflowError
    for count in range(len(conditional) + 1):
        for off in combinations(conditional, count):
            yield [*off], [each for each in seen if each not in off]


def _unless(seen: list[_Seen], clause: Clause) -> Iterator[Clause]:
    """`clause`, for a value to which none of `seen` applies."""
    if not seen:
        yield clause
    elif all(each.conditions for each in seen):
        ways = (_like(clause, "all", None, *each.conditions) for each in seen)
        applies = _like(clause, "any", None, *ways)
        yield _like(clause, "if", None, applies, _like(clause, "all"), clause)


def _like(model: Clause, kind: str, arg: object = None, *parts: Clause) -> Clause:
    """A new clause, put down to the same keyword as `model`."""
    return Clause(kind, model.place, arg, [*parts], model.keyword, model.stated)
