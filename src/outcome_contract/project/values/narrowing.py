"""What a formula asks of a value of one type."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from outcome_contract.project.values import blocks
from outcome_contract.project.values.clauses import ABOUT, type_of
from outcome_contract.project.values.formulas import FALSE, TRUE, Formulas


def for_type(formulas: Formulas, formula: int, of: str) -> int:
    """The formula for a value of the type `of`, in terms of `all` and clauses about that type."""
    if formula < 0:
        return -for_type(formulas, -formula, of)
    if (known := formulas.narrowed.get((formula, of))) is None:
        known = formulas.narrowed[formula, of] = _narrowed(formulas, formula, of)
    return known


def _narrowed(formulas: Formulas, formula: int, of: str) -> int:
    kind, arg, parts = formulas[formula]
    match kind:
        case "all" | "ref":
            narrowed = []
            for part in parts:
                if (each := for_type(formulas, part, of)) == FALSE:
                    return FALSE
                narrowed.append(each)
            return _all(formulas, narrowed)
        case "one":
            ways = [way for part in parts if (way := for_type(formulas, part, of)) != FALSE]
            return -_all(formulas, [-alone for alone in _each_alone(formulas, ways)])
        case "type":
            return TRUE if of in arg else FALSE
        case "enum":
            values = [value for value in formulas.listed(formula).values() if type_of(value) == of]
            if of in ("array", "object"):
                return formulas.any(*(_spelled_out(formulas, value) for value in values))
            return formula if values and len(values) == len(arg) else formulas.among(values)
        case "least" | "most":
            return formula if arg[0] == of else TRUE
    return formula if of in ABOUT.get(kind, (of,)) else TRUE


def _all(formulas: Formulas, parts: list[int]) -> int:
    """As `formulas.all`, but a long list of constants to avoid becomes one enum to avoid."""
    if len(parts) < blocks.LEAST_PARTS:
        return formulas.all(*parts)
    enums = {part for part in parts if part < 0 and formulas[part].kind == "enum"}
    avoided = formulas.among(value for enum in enums for value in formulas.listed(enum).values())
    return formulas.all(-avoided, *(part for part in parts if part not in enums))


def _each_alone(formulas: Formulas, ways: list[int]) -> Iterator[int]:
    """For each alternative of a oneOf, the formula for a value that fits it and no other.

    No value fits two that have different marks, so such a pair need not exclude each other.
    """
    marks = _marks(formulas, ways)
    with_mark: dict[int | None, list[int]] = defaultdict(list)
    for index, mark in enumerate(marks):
        with_mark[mark].append(index)
    for index, mark in enumerate(marks):
        rivals = with_mark[mark] + with_mark[None] if mark else range(len(ways))
        yield formulas.all(ways[index], *(-ways[rival] for rival in rivals if rival != index))


def _marks(formulas: Formulas, ways: list[int]) -> list[int | None]:
    """Of the sorts of mark below, the one that tells the most ways apart. A way may have none."""
    constants = {way: enum for way in ways if (enum := formulas.constant(way))}
    sorts = (constants, *_required_tags(formulas, ways).values(), _own_keys(formulas, ways))
    best = max(sorts, key=lambda marks: len({*marks.values()}))
    return [*map(best.get, ways)]


def _required_tags(formulas: Formulas, ways: list[int]) -> dict[str, dict[int, int]]:
    """For each key, the one value that it must have in each way that says so."""
    by_key: dict[str, dict[int, int]] = defaultdict(dict)
    for way in ways:
        tags = formulas.tags(way)
        for key in formulas.required(way):
            if key in tags:
                by_key[key][way] = tags[key]
    return by_key


def _own_keys(formulas: Formulas, ways: list[int]) -> dict[int, int]:
    """For closed objects, a `required` clause for a key that no other closed one allows."""
    closed = [(way, keys) for way in ways if (keys := _only_keys(formulas, way))]
    allowing = Counter(key for _, keys in closed for key in keys)
    return {
        way: formulas.make("required", key)
        for way, keys in closed
        for key in formulas.required(way)
        if allowing[key] == 1 and key in keys
    }


def _only_keys(formulas: Formulas, way: int) -> set[str]:
    """The keys of a closed object, which says that any key outside an enum can have no value."""
    for fact in formulas.facts_near(way):
        match formulas[fact]:
            case ("keys", _, (name, value)) if fact > 0 and name < 0 and value == FALSE:
                if formulas[name].kind == "enum":
                    return {key for key in formulas.listed(name).values() if isinstance(key, str)}
    return set()


def _spelled_out(formulas: Formulas, value: list[Any] | dict[str, Any]) -> int:
    """The clauses that one array or object fits, and no other does."""
    make, size = formulas.make, (type_of(value), len(value))
    if isinstance(value, list):
        members = [make("item", at, formulas.among([item])) for at, item in enumerate(value)]
    else:
        members = [make("property", key, formulas.among([value[key]])) for key in value]
        members += (make("required", key) for key in value)
    return formulas.all(make("least", size), make("most", size), *members)
