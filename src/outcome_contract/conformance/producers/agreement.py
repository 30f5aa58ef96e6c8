"""Finding where two surfaces' replies differ."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, zip_longest
from os.path import commonprefix
from typing import Any

from outcome_contract._json import without_surrogates
from outcome_contract._json.pointers import child
from outcome_contract.conformance.scoring import EXCERPT_CHARS, Flaw, as_json, clipped, error

_LISTED_DIFFERENCES = 20
#: Stands for the value at a pointer that leads nowhere.
ABSENT = object()

#: A pointer that ends in a key such as `id`, `job_id` or `jobId`. Any word there may be an id.
_ID_KEY = re.compile(r"(?:[/_-]id|Id|ID)$")
_ID_AT_AN_ID_KEY = re.compile(r"\w")
#: Elsewhere, it takes letters with digits, a long number, or a time.
_ID = re.compile(r"[A-Za-z][_-]?\d|\d[A-Za-z]\w|\d{6}|\d:\d\d")


def disagreements(
    bodies: Mapping[str, Any], ignore: Sequence[str], captured: Mapping[str, Mapping[str, Any]]
) -> list[Flaw]:
    """Where each surface differs from the first, but at `ignore` and in what each `captured`."""
    (first, reference), *others = bodies.items()
    flaws = []
    for surface, body in others:
        own = [(value, captured[surface].get(name)) for name, value in captured[first].items()]
        found = (
            (pointer, left, right)
            for pointer, left, right in differences(reference, body, ignore)
            if not _same_but_for(own, left, right)
        )
        for pointer, left, right in islice(found, _LISTED_DIFFERENCES):
            values = {first: left, surface: right}
            present = {name: value for name, value in values.items() if value is not ABSENT}
            message = _contrast(values) + _advice(pointer, left, right)
            flaws.append(Flaw("error", message, pointer, present))
        if more := sum(1 for _ in found):
            flaws.append(error(f"and {more} more differences between {first} and {surface}"))
    return flaws


def differences(
    left: Any, right: Any, ignored: Sequence[str] = ()
) -> Iterator[tuple[str, Any, Any]]:
    """Each pointer at which two JSON values differ, with what each has there."""
    pending = [("", left, right, [pointer.split("/")[1:] for pointer in ignored])]
    while pending:
        pointer, left, right, ignore = pending.pop()
        if [] in ignore:
            continue
        if type(left) is type(right) and isinstance(left, dict | list):
            lefts, rights = members(left), members(right)
            for token in reversed(lefts | rights):
                below = [pattern[1:] for pattern in ignore if pattern[0] in ("*", token)]
                pair = lefts.get(token, ABSENT), rights.get(token, ABSENT)
                pending.append((f"{pointer}/{token}", *pair, below))
        elif not _same(left, right):
            yield pointer, left, right


def members(container: dict[str, Any] | list[Any]) -> dict[str, Any]:
    """A container's items by their pointer tokens."""
    items = enumerate(container) if isinstance(container, list) else container.items()
    return {child("", key).removeprefix("/"): item for key, item in items}


def _same(left: Any, right: Any) -> bool:
    """Equal as JSON: `true` is not `1`. MCP cannot carry a lone surrogate, so U+FFFD matches it."""
    if isinstance(left, str) and isinstance(right, str):
        return left == right or without_surrogates(left) == without_surrogates(right)
    return isinstance(left, bool) == isinstance(right, bool) and bool(left == right)


def _same_but_for(pairs: list[tuple[Any, Any]], left: Any, right: Any) -> bool:
    """Whether two values differ only in that each holds its own surface's captured values.

    Each pair is one captured value, as the left surface gave it and as the right one did.
    """
    if any(_same(left, one) and _same(right, other) for one, other in pairs):
        return True
    swaps = {str(one): str(other) for one, other in pairs if one != other and one != ""}
    if not (swaps and isinstance(left, str) and isinstance(right, str)):
        return False
    any_captured = "|".join(map(re.escape, sorted(swaps, key=len, reverse=True)))
    at = 0
    # The id 1 is not in "10", and in "job 1 has 1 item" only one of the two need be the id.
    for piece in re.split(rf"(?<!\d)({any_captured})(?!\d)", left):
        ways = [way for way in (piece, swaps.get(piece, piece)) if right.startswith(way, at)]
        if not ways:
            return False
        at += max(map(len, ways))
    return at == len(right)


def _advice(pointer: str, left: Any, right: Any) -> str:
    """The `ignore` to add, if two values differ only in what look like fresh ids or times."""
    if type(left) is not type(right) or type(left) not in (str, int):
        return ""
    lefts, rights = (re.split(r"([\w.:+-]+)", str(value)) for value in (left, right))
    changed = [word for pair in zip_longest(lefts, rights) if pair[0] != pair[1] for word in pair]
    looks_fresh = _ID_AT_AN_ID_KEY if _ID_KEY.search(pointer) else _ID
    if not all(word and looks_fresh.search(word) for word in changed):
        return ""
    pattern = as_json(re.sub(r"/\d+(?=/|$)", "/*", pointer))
    return f'; if these are fresh ids or times, add {pattern} to the case\'s "ignore"'


def _contrast(values: dict[str, Any]) -> str:
    """Both values, or of long ones the part where they begin to differ."""
    texts = {name: "nothing" if v is ABSENT else as_json(v) for name, v in values.items()}
    shared = len(commonprefix(list(texts.values())))  # noqa: RUF071 - These are not paths.
    if shared > EXCERPT_CHARS // 2:
        texts = {name: f"…{text[shared - EXCERPT_CHARS // 4 :]}" for name, text in texts.items()}
    return ", and ".join(f"{name} has {clipped(text)}" for name, text in texts.items())
