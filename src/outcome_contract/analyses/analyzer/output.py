"""Finding the Segment tree in what an analyzer printed, and checking it."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from outcome_contract._json import Unreadable, load
from outcome_contract.analyses.analyzer.labels import fill_ids
from outcome_contract.checking import validate
from outcome_contract.models import Problem
from outcome_contract_generated import codes

_OPENING = re.compile(r'\{\s*"')
# A block of output runs up to a line that opens an object, or that opens or closes a code fence.
_NEXT_BLOCK = re.compile(r"^(?:\{|[ \t]*```)", re.MULTILINE)
_TREE_KEYS = ("root", "trigger", "goal", "outcome", "children")
_MAX_PROBLEMS = 50
# An object may be read past its block, to the end of the output. This bounds all such reading.
_MAX_REREAD_CHARACTERS = 200_000_000


class Accepted(NamedTuple):
    """A valid tree, with the analyzer's notes on it."""

    root: dict[str, Any]
    notes: str | None


class Rejected(NamedTuple):
    """An attempt at a tree, and what is wrong with it, one line a problem."""

    answer: object
    problems: list[str]

    @classmethod
    def of(cls, answer: object, problems: Sequence[Problem], omitted: int = 0) -> "Rejected":
        """`answer` with the first of these problems, and a count of the rest."""
        lines = [f"{p.pointer or 'the tree'}: {p.message} ({p.code})" for p in problems]
        if more := max(len(lines) - _MAX_PROBLEMS, 0) + omitted:
            lines[_MAX_PROBLEMS:] = [f"and {more:,} more"]
        return cls(answer, lines)


class _TooBroken(Exception):
    """The output cannot be read to its end, so its last tree is not known."""


def read_answer(output: bytes) -> Accepted | Rejected | None:
    """The tree in `output`: bare or as `{root, notes}`, alone or in a code fence or among prose.

    The last attempt at a tree is the answer, as a model may print a draft first. None means
    that there was no attempt.
    """
    try:
        objects = list(_objects(output.decode(errors="surrogateescape")))
    except _TooBroken:
        return Rejected(None, ["the output has too many unfinished JSON objects; print just one"])
    for text in reversed(objects):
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
            case {"id": "S0"} | {"goal": {}, "outcome": {}} | {"root": {"id": "S0"} | {"goal": {}}}:
                return dict(inner)
    return None


def _objects(text: str) -> Iterator[str]:
    """The text of each outermost JSON object. A broken one runs to the end of its block."""
    decode, allowance = json.JSONDecoder().raw_decode, _MAX_REREAD_CHARACTERS
    end = block_start = block_end = 0
    while opening := _OPENING.search(text, end):
        start = opening.start()
        # An error costs as much as all the text before it, so an object is tried in its block.
        if start >= block_end:
            next_block = _NEXT_BLOCK.search(text, opening.end())
            block_start, block_end = start, next_block.start() if next_block else len(text)
            block = text[block_start:block_end]
        try:
            end = block_start + decode(block, start - block_start)[1]
        except (ValueError, RecursionError) as error:
            end = block_end
            if getattr(error, "pos", None) == len(block):  # It may go on in the next block.
                if (allowance := allowance - len(text)) < 0:
                    raise _TooBroken from error
                with suppress(ValueError, RecursionError):
                    end = decode(text, start)[1]
        yield text[start:end]


def _checked(value: dict[str, Any]) -> Accepted | Rejected:
    wrapped = "root" in value
    root, notes = (value["root"], value.get("notes")) if wrapped else (value, None)
    fill_ids(root)
    # The run decides which session this is saved to, whatever the answer says.
    document = {"session_id": 1, "root": root, "notes": notes} if wrapped else root
    validation = validate(document, "analysis" if wrapped else "segment", ignore=codes.WARNINGS)
    if validation.ok:
        return Accepted(root, notes)
    return Rejected.of(value, validation.problems, validation.omitted)
