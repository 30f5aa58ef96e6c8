"""Holding a value to a schema that has no generated validator, such as an operation's input."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, reduce
from itertools import islice
from typing import Any

from outcome_contract import catalogue
from outcome_contract._json.pointers import child, lineage
from outcome_contract._json.schemas import Schema, without
from outcome_contract.checking.shape.faults import Fault, finding_of
from outcome_contract.findings import Finding
from outcome_contract.models import Problem
from outcome_contract_generated import codes

#: A value with more values than this in it is huge.
_HUGE_VALUES = 10_000
#: The first fault can be an object's unknown keys, each of which is a problem.
_MOST_OF_HUGE = 100


def shape_checker(schema: Schema) -> Callable[[Any], list[Problem]]:
    """A function that gives a value's problems against a self-contained schema.

    For a huge value it gives only the first fault, since finding them all can take gigabytes.
    """
    import fastjsonschema

    @cache
    def validator(first_only: bool) -> Any:
        unnamed = without(schema, "$id")
        return fastjsonschema.compile(unnamed, use_default=False, fast_fail=first_only)

    def faults(value: Any, first_only: bool) -> Iterator[Fault]:
        try:
            validator(first_only)(value)
        except fastjsonschema.JsonSchemaValuesException as failure:
            for each in failure.errors:
                yield from _faults_in(each)
        except fastjsonschema.JsonSchemaValueException as error:
            yield from _faults_in(error)

    def check(value: Any) -> list[Problem]:
        if not (found := list(islice(faults(value, first_only=True), _MOST_OF_HUGE))):
            return []
        if not _is_huge(value):
            found = list(faults(value, first_only=False))
        return [finding.problem() for finding in _foremost(map(finding_of, found))]

    return check


def shape_problems(value: Any, schema: str) -> list[Problem]:
    """A value's problems against the schema of that name."""
    return _named_checker(schema)(value)


@cache
def _named_checker(name: str) -> Callable[[Any], list[Problem]]:
    return shape_checker(catalogue.schema(name))


def _is_huge(value: Any) -> bool:
    values = [value]
    for each in values:
        if isinstance(each, dict | list):
            values += islice(each.values() if isinstance(each, dict) else each, _HUGE_VALUES)
        if len(values) > _HUGE_VALUES:
            return True
    return False


def _faults_in(error: Any) -> Iterator[Fault]:
    """fastjsonschema has one error for all of an object's missing keys, or its unknown ones."""
    pointer, value, schema = reduce(child, error.path[1:], ""), error.value, error.definition
    keyword = "false" if schema is False else error.rule or ""
    if keyword == "required":
        keys = (key for key in schema["required"] if key not in value)
    elif keyword == "additionalProperties":
        keys = (key for key in value if key not in schema.get("properties", {}))
    else:
        return iter([(keyword, pointer, value, schema, None)])
    return ((keyword, pointer, value, schema, key) for key in keys)


def _foremost(findings: Iterable[Finding]) -> list[Finding]:
    """One finding for each faulted value, by the catalogue's precedence, and none below it."""
    rank = codes.SHAPE_PRECEDENCE.index
    best: dict[str, Finding] = {}
    for finding in findings:
        rival = best.setdefault(finding.pointer, finding)
        if rival is not finding and rank(finding.code) < rank(rival.code):
            best[finding.pointer] = finding
    return [
        finding
        for pointer, finding in best.items()
        if best.keys().isdisjoint(islice(lineage(pointer), 1, None))
    ]
