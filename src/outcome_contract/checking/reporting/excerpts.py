"""The piece of source that is shown beside a problem.

CI logs are often public, so an excerpt shows only the values of a contract's own keys. Evidence,
a journal's payloads and whatever is unrecognised are hidden.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cache
from operator import itemgetter
from typing import Any, NamedTuple

from msgspec.json import schema_components

from outcome_contract._json.locating import Span
from outcome_contract.checking.detection import detect_text
from outcome_contract.checking.document_types import DOCUMENT_TYPES, DocumentType

#: Characters shown on each side of the fault.
_REACH = 60
#: How far from the fault a line's ends are looked for.
_SEARCHED = 10_000
_HIDDEN = "…"
_WITHOUT_PAYLOADS = ("action-outcome", "analysis", "segment")


class Excerpt(NamedTuple):
    """Part of one line. The fault is `marked`; its text may be empty at the end of the line."""

    before: str
    marked: str
    after: str


class Excerpts:
    """Cuts excerpts from one document. `hidden` has the extents of the values to hide, in order."""

    def __init__(self, text: str, hidden: Sequence[tuple[int, int]] = ()) -> None:
        self._text = text
        self._hidden = hidden

    @classmethod
    def of_document(
        cls, text: str, found: list[Span], doctype: DocumentType[Any]
    ) -> "Excerpts | None":
        """None if it is no object or bears another contract's mark, as anything may be in it."""
        if text[found[-1].start] != "{":
            return None
        if not doctype.name.startswith(detect_text(text.encode()) or ""):  # as journal-header does
            return None
        shown = {f"/{key}" for key in doctype.model.__struct_encode_fields__} - {"/evidence"}
        members = (span for span in found if span.pointer.count("/") == 1)
        return cls(text, [(span.start, span.end) for span in members if span.pointer not in shown])

    def at(self, start: int, end: int) -> Excerpt:
        """The excerpt that marks these characters, or the hidden value that they are in."""
        for first, last in self._hidden_within(start, start + 1):
            start, end = first, last
        line_start, line_end = _line_around(self._text, start)
        end = min(end, line_end)
        return _clipped(
            self._visible(line_start, start),
            self._visible(start, end),
            self._visible(end, line_end),
        )

    def _visible(self, start: int, end: int) -> str:
        pieces = []
        for first, last in self._hidden_within(start, end):
            pieces += [self._text[start:first], _HIDDEN]
            start = last
        return "".join([*pieces, self._text[start:end]])

    def _hidden_within(self, start: int, end: int) -> Sequence[tuple[int, int]]:
        low = bisect_right(self._hidden, start, key=itemgetter(1))
        return self._hidden[low : bisect_left(self._hidden, end, key=itemgetter(0))]


def unparsed_excerpt(text: str, offset: int, whole: bool) -> Excerpt:
    """The place of a syntax error. Unless the text is plainly harmless, only its syntax shows."""
    line_start, line_end = _line_around(text, offset)
    start = max(line_start, offset - 2 * _REACH)
    window = text[start : min(line_end, offset + 2 * _REACH)]
    if not (whole and _is_harmless(text)):
        window = _not_syntax().sub(lambda match: match[1] or "·", window)
    at = offset - start
    return _clipped(window[:at], window[at : at + 1], window[at + 1 :])


def _is_harmless(text: str) -> bool:
    """Whether it is evidently an outcome/1 or a tree, with none but its contract's own keys."""
    keys = {match[1] for match in re.finditer(r"""["']([^"'\n]*+)["']\s*+:""", text)}
    return not keys.isdisjoint(("ax", "trigger", "goal")) and keys <= _keys(*_WITHOUT_PAYLOADS)


@cache
def _keys(*contracts: str) -> set[str]:
    """The keys of these contracts, at every depth."""
    objects = schema_components([DOCUMENT_TYPES[name].model for name in contracts])[1].values()
    return {key for shape in objects for key in shape["properties"]}


@cache
def _not_syntax() -> re.Pattern[str]:
    """Matches a character to hide, or, as group 1, a key of a contract to keep."""
    return re.compile(
        rf"""("(?:{"|".join(_keys(*DOCUMENT_TYPES))})"(?= *:))|[^ \t{{}}\[\]:,"'\\]"""
    )


def _line_around(text: str, offset: int) -> tuple[int, int]:
    """The line's start and end, or as much of a very long line as an excerpt could need."""
    low, high = max(0, offset - _SEARCHED), min(len(text), offset + _SEARCHED)
    start, end = text.rfind("\n", low, offset) + 1, text.find("\n", offset, high)
    end = high if end < 0 else end
    return start or low, max(offset, end - text.endswith("\r", 0, end))


def _clipped(before: str, marked: str, after: str) -> Excerpt:
    if len(marked) > _REACH:
        marked, after = marked[:_REACH], "…"
    return Excerpt(
        before if len(before) <= _REACH else f"…{before[-_REACH:]}",
        marked,
        after if len(after) <= _REACH else f"{after[:_REACH]}…",
    )
