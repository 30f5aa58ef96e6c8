"""Cutting a thread's events into the pages that they are stored and read in, and joining them."""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import msgspec

from outcome_contract.analyses.events import Event
from outcome_contract.store.columns import ascii_json

# Some hosts cut a tool result at 20 KB. Sizes are of escaped JSON, the longest way to write text,
# and this leaves room for what surrounds a page's events.
_PAGE_BYTES = 16_000
_INDENT_BYTES = 16  # What indenting may add for each key.
_USAGE_KEYS = 4
_SMALLEST_PIECE = 2_000
_encode = msgspec.json.Encoder().encode


class Page(NamedTuple):
    """`events` is a JSON array in ASCII. `event_count` leaves out an event that is continued."""

    event_count: int
    text_bytes: int
    events: str


def paginate(events: Iterable[Event]) -> Iterator[Page]:
    """The pages of `events`. Only an event too long for a page of its own is split."""
    page: list[str] = []
    room, count, text_bytes = _PAGE_BYTES, 0, 0
    for event in events:
        encoded = _ascii(event)
        whole = _size(event, encoded) <= _PAGE_BYTES
        for piece, written in ((event, encoded),) if whole else _pieces(event):
            size = _size(piece, written)
            if size > room and page:
                yield Page(count, text_bytes, f"[{','.join(page)}]")
                page, room, count, text_bytes = [], _PAGE_BYTES, 0, 0
            page.append(written)
            room -= size
            count += "continued" not in piece
            text_bytes += utf8_length(piece["text"])
    if page:
        yield Page(count, text_bytes, f"[{','.join(page)}]")


def read_page(events: str) -> list[Event]:
    """The events, or pieces of events, that a page holds."""
    try:
        return msgspec.json.decode(events, type=list[Event])
    except ValueError:  # A lone surrogate.
        return list(json.loads(events))


def join_pages(pages: Sequence[str]) -> list[Event]:
    """The events of one thread's pages, whole."""
    events: list[Event] = []
    split: dict[int, list[str]] = {}
    for page in pages:
        pieces = read_page(page)
        while pieces and "continued" in pieces[0]:
            split.setdefault(len(events) - 1, [events[-1]["text"]]).append(pieces.pop(0)["text"])
        events += pieces
    for index, texts in split.items():
        events[index]["text"] = "".join(texts)
    return events


def utf8_length(text: str) -> int:
    """The size of `text` in UTF-8."""
    return len(text) if text.isascii() else len(text.encode(errors="surrogatepass"))


def _ascii(event: Event) -> str:
    if event["text"].isascii():
        try:
            return _encode(event).decode("ascii")
        except UnicodeError:
            pass
    return ascii_json(event)


def _size(event: Event, encoded: str) -> int:
    return len(encoded) + _INDENT_BYTES * (len(event) + _USAGE_KEYS * ("usage" in event))


def _pieces(event: Event) -> Iterator[tuple[Event, str]]:
    """An event in pieces that each fit a page. The later ones have only its id and role."""
    piece, text, start = event, event["text"], 0
    while True:
        room = max(_PAGE_BYTES - _size(piece, ascii_json(piece | {"text": ""})), _SMALLEST_PIECE)
        part = text[start : start + room]
        while (size := len(ascii_json(part))) > room:
            part = part[: len(part) * room // size]
        piece = piece | {"text": part}
        yield piece, ascii_json(piece)
        start += len(part)
        if start == len(text):
            return
        piece = {"id": event["id"], "role": event["role"], "continued": True}
