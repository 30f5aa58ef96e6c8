"""The contracts' marks: that they agree with the schemas, and how to say them in English."""

import json
from typing import Any

from codegen.contracts import Contract, Mark, Test
from codegen.errors import Unsupported
from codegen.walking import follow

Schema = dict[str, Any]


def refuse_ambiguous(contract: Contract, earlier: list[Contract], flat: Schema) -> None:
    """A document that fits a contract's schema must be detected as that contract.

    Streams rely on it, to try each line against the contract of the line before. The exception is
    a document with a key that the schema does not name, which they refuse by other means.
    """
    fields = {key: _described(field, flat) for key, field in flat["properties"].items()}
    required = {key: fields[key] for key in flat.get("required", ())}
    if not any(all(_must_pass(test, required) for test in mark) for mark in contract.marks):
        raise Unsupported(f"{contract.name}: its schema must require one of its marks.")
    for rival in earlier:
        if any(all(_may_pass(test, fields) for test in mark) for mark in rival.marks):
            raise Unsupported(
                f"{contract.name}: a valid document could be detected as {rival.name}. "
                "Rename the key, or narrow its schema."
            )


def _described(field: Schema, flat: Schema) -> Schema:
    """The field, or the object that it refers to."""
    if "$ref" not in field:
        return field
    return flat if field["$ref"] == "#" else follow(flat, field["$ref"])


def _choices(field: Schema) -> list[Any] | None:
    return [field["const"]] if "const" in field else field.get("enum")


def _must_pass(test: Test, required: dict[str, Schema]) -> bool:
    if (field := required.get(test.path[0])) is None:
        return False
    if test.keyword == "const":
        return _choices(field) == [test.argument]
    return test.keyword == "present" or field.get("type") == test.argument


def _may_pass(test: Test, fields: dict[str, Schema]) -> bool:
    if (field := fields.get(test.path[0])) is None:
        return False
    if test.keyword == "present":
        return True
    if (choices := _choices(field)) is not None:
        return test.keyword == "const" and test.argument in choices
    kind = "string" if test.keyword == "const" else test.argument
    return kind in field.get("type", kind)


def detection_in_words(contracts: list[Contract]) -> str:
    """`an analysis if its root is an object, and a segment if …`"""
    clauses = [f"{_article(each.name)} {each.name} if {_condition(each)}" for each in contracts]
    return _listed(clauses, ", and ")


def _condition(contract: Contract) -> str:
    whose = "its first line's" if contract.lines else "its"
    keys, others = _objects_and_others(contract.marks)
    clauses = [" and ".join(_clause(test, whose) for test in mark) for mark in others]
    if keys:
        clauses.append(f"{whose} {_listed(keys, ' or ')} is an object")
    return " or ".join(clauses)


def _clause(test: Test, whose: str) -> str:
    [key] = test.path
    if test.keyword == "present":
        return f"it has {_article(key)} {key} key"
    return f"{whose} {key} is {'an ' if test.keyword == 'type' else ''}{test.argument}"


def marks_in_words(contracts: list[Contract]) -> str:
    """`an "ax" key, or a "root" or "goal" object`: the marks that a single document may bear."""
    marks = tuple(mark for each in contracts if not each.lines for mark in each.marks)
    keys, others = _objects_and_others(marks)
    items = [" with ".join(map(_item, mark)) for mark in others]
    if keys:
        items.append(f"{_article(keys[0])} {_listed(list(map(json.dumps, keys)), ' or ')} object")
    return _listed(items, ", or ")


def _item(test: Test) -> str:
    [key] = test.path
    if test.keyword == "const":
        return f'"{key}": "{test.argument}"'
    return f'{_article(key)} "{key}" {test.argument or "key"}'


def _objects_and_others(marks: tuple[Mark, ...]) -> tuple[list[str], list[Mark]]:
    """The keys of the marks that ask only for an object, which are said together, and the rest."""
    objects = [mark for mark in marks if [test[1:] for test in mark] == [("type", "object")]]
    return [mark[0].path[0] for mark in objects], [mark for mark in marks if mark not in objects]


def _listed(items: list[str], last: str) -> str:
    return last.join(filter(None, [", ".join(items[:-1]), items[-1]]))


def _article(word: str) -> str:
    return "an" if word[0] in "aeiou" else "a"
