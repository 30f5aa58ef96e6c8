"""Finding the Segment tree in what an analyzer printed, and checking it."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from outcome_contract._json import Unreadable, load
from outcome_contract.checking import validate
from outcome_contract_generated import codes

_OPENING = re.compile(r'\{\s*"')
_NEXT_BLOCK = re.compile(r"^(?:\{|[ \t]*```)", re.MULTILINE)
_TREE_KEYS = ("root", "trigger", "goal", "outcome", "children")
_MAX_PROBLEMS = 50
_MAX_BROKEN = 100


class Accepted(NamedTuple):
    """A valid tree, with the analyzer's notes on it."""

    root: dict[str, Any]
    notes: str | None


class Rejected(NamedTuple):
    """An attempt at a tree, and what is wrong with it, one line a problem."""

    answer: object
    problems: list[str]


def read_answer(output: bytes) -> Accepted | Rejected | None:
    """The tree in `output`: bare or as `{root, notes}`, alone or in a code fence or among prose.

    The last attempt at a tree is the answer, as a model may print a draft first. None means
    that there was no attempt.
    """
    for text in reversed(list(_objects(output.decode(errors="surrogateescape")))):
        try:
            value = load(text.encode(errors="surrogateescape"))
        except Unreadable as error:
            if any(f'"{key}"' in text for key in _TREE_KEYS):
                return Rejected(text, [f"{error.finding.message} ({error.finding.code})"])
        else:
            if attempt := _attempt(value):
                return _checked(attempt)
    return None


def _attempt(value: dict[str, Any]) -> dict[str, Any] | None:
    """`value` if it is meant as a tree, or else a tree that it holds under a key of its own."""
    # A log line may well have a "goal" or an "outcome", but as text.
    if value.get("id") == "S0" or any(not isinstance(value.get(k, ""), str) for k in _TREE_KEYS):
        return value
    for inner in value.values():
        match inner:
            case {"id": "S0"} | {"root": {"id": "S0"}}:
                return dict(inner)
    return None


def _objects(text: str) -> Iterator[str]:
    """The text of each outermost JSON object. A broken one runs to the end of its block."""
    decoder, end, broken = json.JSONDecoder(), 0, 0
    while broken < _MAX_BROKEN and (opening := _OPENING.search(text, end)):
        try:
            _, end = decoder.raw_decode(text, opening.start())
        except (ValueError, RecursionError):
            next_block = _NEXT_BLOCK.search(text, opening.end())
            end = next_block.start() if next_block else len(text)
            broken += 1
        yield text[opening.start() : end]


def _checked(value: dict[str, Any]) -> Accepted | Rejected:
    wrapped = "root" in value
    root, notes = (value["root"], value.get("notes")) if wrapped else (value, None)
    # The run decides which session this is saved to, whatever the answer says.
    document = {"session_id": 1, "root": root, "notes": notes} if wrapped else root
    validation = validate(document, "analysis" if wrapped else "segment", ignore=codes.WARNINGS)
    if validation.ok:
        return Accepted(root, notes)
    problems = [f"{p.pointer or 'the tree'}: {p.message} ({p.code})" for p in validation.problems]
    if more := max(len(problems) - _MAX_PROBLEMS, 0) + validation.omitted:
        problems[_MAX_PROBLEMS:] = [f"and {more:,} more"]
    return Rejected(value, problems)
