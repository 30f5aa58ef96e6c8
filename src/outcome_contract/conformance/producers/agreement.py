"""Finding where two surfaces' replies differ."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from os.path import commonprefix
from typing import Any

from outcome_contract._json import without_surrogates
from outcome_contract._json.pointers import child
from outcome_contract.conformance.scoring import EXCERPT_CHARS, Flaw, as_json, clipped, error

_LISTED_DIFFERENCES = 20
_ABSENT = object()


def disagreements(bodies: Mapping[str, Any], ignore: Sequence[str]) -> list[Flaw]:
    """Where each surface differs from the first, apart from the `ignore`d pointers."""
    (first, reference), *others = bodies.items()
    patterns = [pointer.split("/")[1:] for pointer in ignore]
    flaws = []
    for surface, body in others:
        differences = _differences(reference, body, patterns)
        for pointer, left, right in islice(differences, _LISTED_DIFFERENCES):
            values = {first: left, surface: right}
            present = {name: value for name, value in values.items() if value is not _ABSENT}
            flaws.append(Flaw("error", _contrast(values), pointer, present))
        if more := sum(1 for _ in differences):
            flaws.append(error(f"and {more} more differences between {first} and {surface}"))
    return flaws


def _differences(left: Any, right: Any, ignore: list[list[str]]) -> Iterator[tuple[str, Any, Any]]:
    pending = [("", left, right, ignore)]
    while pending:
        pointer, left, right, ignore = pending.pop()
        if [] in ignore:
            continue
        if type(left) is type(right) and isinstance(left, dict | list):
            lefts, rights = _members(left), _members(right)
            for token in reversed(lefts | rights):
                below = [pattern[1:] for pattern in ignore if pattern[0] in ("*", token)]
                pair = lefts.get(token, _ABSENT), rights.get(token, _ABSENT)
                pending.append((f"{pointer}/{token}", *pair, below))
        elif not _same(left, right):
            yield pointer, left, right


def _members(container: dict[str, Any] | list[Any]) -> dict[str, Any]:
    """A container's items by their pointer tokens."""
    items = enumerate(container) if isinstance(container, list) else container.items()
    return {child("", key).removeprefix("/"): item for key, item in items}


def _same(left: Any, right: Any) -> bool:
    """Equal as JSON: `true` is not `1`. MCP cannot carry a lone surrogate, so U+FFFD matches it."""
    if isinstance(left, str) and isinstance(right, str):
        return left == right or without_surrogates(left) == without_surrogates(right)
    return isinstance(left, bool) == isinstance(right, bool) and bool(left == right)


def _contrast(values: dict[str, Any]) -> str:
    """Both values, or of long ones the part where they begin to differ."""
    texts = {name: "nothing" if v is _ABSENT else as_json(v) for name, v in values.items()}
    shared = len(commonprefix(list(texts.values())))  # noqa: RUF071 - These are not paths.
    if shared > EXCERPT_CHARS // 2:
        texts = {name: f"…{text[shared - EXCERPT_CHARS // 4 :]}" for name, text in texts.items()}
    return ", and ".join(f"{name} has {clipped(text)}" for name, text in texts.items())
