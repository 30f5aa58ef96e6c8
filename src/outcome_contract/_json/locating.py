"""Finding where JSON Pointers lead in a text that is known to parse."""

import re
from collections.abc import Iterable
from json import JSONDecoder

from msgspec import Struct

from outcome_contract._json.pointers import child, lineage

_STRING = r'"(?:[^"\\]++|\\.)*+"'
#: Matches up to the next member's value. Its key, if it has one, is group 1; and also group 2,
#: without the quotes, if nothing in it needs escaping. Group 3 is the value if that is a scalar,
#: and is otherwise empty.
_next_member = re.compile(
    rf'[ \t\r\n,]*+(?:("([^"\\/~]*+)"|{_STRING})[ \t\r\n]*+:[ \t\r\n]*+)?({_STRING}|[-+.\w]*+)'
).match
#: Reads past a value, keeping as little of it as it can.
_scan = JSONDecoder(object_pairs_hook=len, parse_int=len, parse_float=len).raw_decode


class Span(Struct, gc=False):
    """A value's place in a text, in characters. `key` is where its key starts, or else `start`."""

    pointer: str
    key: int
    start: int
    end: int


def spans(text: str, containers: Iterable[str]) -> list[Span]:
    """In one pass, the span of the root and of each member of `containers` and their ancestors.

    A member comes before its container. Of two equal keys both are listed: see `by_pointer`.
    A text that is nested too deep to walk has no spans.
    """
    opened = {ancestor for pointer in containers for ancestor in lineage(pointer)}
    found: list[Span] = []

    def visit(pointer: str, start: int) -> int:
        """List the members of the object or array at `start`, if it is opened; give its end."""
        if pointer not in opened:
            return _scan(text, start)[1]
        end, index = start + 1, 0
        while member := _next_member(text, end):
            start, end = member.span(3)
            if start == end and text[start] in "]}":
                break
            if plain_key := member[2]:
                inner, key_start = f"{pointer}/{plain_key}", member.start(1)
            elif key := member[1]:
                inner, key_start = child(pointer, _scan(key)[0]), member.start(1)
            else:
                inner, key_start = f"{pointer}/{index}", start
                index += 1
            if start == end:
                end = visit(inner, start)
            found.append(Span(inner, key_start, start, end))
        return end + 1

    start = len(text) - len(text.lstrip(" \t\r\n"))
    try:
        end = visit("", start) if text[start] in "[{" else _scan(text, start)[1]
    except RecursionError:  # it only just parsed, from a few frames higher up
        return []
    found.append(Span("", start, start, end))
    return found


def by_pointer(found: list[Span]) -> dict[str, Span]:
    """The spans by pointer, without the earlier of two equal keys or anything inside that."""
    kept = {span.pointer: span for span in found}
    if len(kept) == len(found):
        return kept
    kept = {"": found[-1]}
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
