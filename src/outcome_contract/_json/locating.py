"""Finding where JSON Pointers lead in a text that is known to parse."""

import re
from collections.abc import Iterable
from json import JSONDecoder
from typing import NamedTuple

from outcome_contract._json.pointers import child, lineage

_SEPARATORS = re.compile(r"[ \t\r\n,:]*")
#: Reads past a value, keeping as little of it as it can.
_scan = JSONDecoder(object_pairs_hook=len, parse_int=len, parse_float=len).raw_decode


class Span(NamedTuple):
    """A value's place in a text, in characters. `key` is where its key starts, if it has one."""

    pointer: str
    key: int
    start: int
    end: int


def spans(text: str, containers: Iterable[str]) -> list[Span]:
    """In one pass, the span of the root and of each member of `containers` and their ancestors.

    A member comes before its container. Of two equal keys both are listed, and the last wins.
    A text that is nested too deep to walk has no spans.
    """
    opened = {ancestor for pointer in containers for ancestor in lineage(pointer)}
    found: list[Span] = []

    def skip(at: int) -> int:
        return _SEPARATORS.match(text, at).end()  # type: ignore[union-attr]  # it always matches

    def visit(pointer: str, key_at: int, start: int) -> int:
        if pointer in opened and text[start] in "[{":
            at, index = skip(start + 1), 0
            while text[at] not in "]}":
                key, after = _scan(text, at) if text[start] == "{" else (index, at)
                at, index = skip(visit(child(pointer, key), at, skip(after))), index + 1
            end = at + 1
        else:
            end = _scan(text, start)[1]
        found.append(Span(pointer, key_at, start, end))
        return end

    try:
        visit("", skip(0), skip(0))
    except RecursionError:  # it only just parsed, from a few frames higher up
        return []
    return found


def by_pointer(found: list[Span]) -> dict[str, Span]:
    """The spans that count: not the earlier of two equal keys, nor anything inside it."""
    kept = {"": found[-1]} if found else {}
    for span in reversed(found):
        container = kept.get(span.pointer.rpartition("/")[0])
        if container and container.start < span.start:
            kept.setdefault(span.pointer, span)
    return kept


class Cursor:
    """Turns offsets, taken in rising order, into lines and columns, reading the text only once."""

    def __init__(self, text: str, line: int = 1, column: int = 1) -> None:
        self._text = text
        self._offset, self._line, self._column = 0, line, column

    def move_to(self, offset: int) -> tuple[int, int]:
        if breaks := self._text.count("\n", self._offset, offset):
            self._line += breaks
            self._column = offset - self._text.rfind("\n", 0, offset)
        else:
            self._column += offset - self._offset
        self._offset = offset
        return self._line, self._column
