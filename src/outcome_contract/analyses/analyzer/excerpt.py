"""A transcript as JSON Lines that fit a size, with every cut marked where it was made."""

import re
from collections.abc import Sequence
from itertools import groupby
from math import isqrt
from typing import Any, NamedTuple

from outcome_contract._json import encode
from outcome_contract._text import plural
from outcome_contract.analyses.analyzer.labels import Labels
from outcome_contract.analyses.analyzer.worth import Worth, worths
from outcome_contract.analyses.events import Event

#: Bulk is cut to this many characters, however much room there is.
BULK_LENGTH = 400
# When room is short, a text may have this share of the length that a request may have.
_SHARE = {Worth.BULK: 1 / 16, Worth.STEP: 1 / 4, Worth.TALK: 1 / 2}
_SHORTEST_REQUEST = 600
_SHORTEST_TEXT = 80
_CLOSE_ENOUGH = 1.1  # The search for the longest text that fits stops within this factor.
_MARK = re.compile(r"\n?\[… ([0-9][0-9,]{0,15}) characters cut …\]\n?")
_MARK_CHARACTERS = 40
_GAP_BYTES = 40

# JSON does not escape these, but a reader could take them for a line break, a terminal command or
# the tag that ends the data. Separate patterns are faster than one, as each starts with a literal.
_MISLEADING = [
    re.compile(pattern)
    for pattern in (
        rb"\x7f",
        rb"\xc2[\x80-\x9f]",
        rb"\xe2\x80[\xa8\xa9]",
        rb"<(?=/?(?i:transcript|answer))",
    )
]


class Excerpt(NamedTuple):
    """The lines to send, and a sentence that sums up the cuts, if any were made."""

    lines: list[bytes]
    cuts: str | None


def data_line(value: object) -> bytes:
    """`value` as one line of JSON that cannot pass for anything but data."""
    line = encode(value)
    for pattern in _MISLEADING:
        line = pattern.sub(_escaped, line)
    return line + b"\n"


def _escaped(character: re.Match[bytes]) -> bytes:
    return b"\\u%04x" % ord(character[0].decode())


def excerpt(events: Sequence[Event], limit: int) -> Excerpt:
    """Fit `events` into `limit` bytes, keeping as many of them as possible.

    Texts lose their middles first, since a tool's output matters less than the fact that it ran.
    Only when that is not enough do whole events go. Both begin with what is worth least.
    """
    layout = _Layout(events, limit)
    length = int(limit / _SHARE[Worth.BULK])  # At this length, only what cannot fit is cut.
    if (lines := layout.every_line(length)) is None:
        length, too_long = _SHORTEST_REQUEST, length
        lines = layout.every_line(length)
        while lines and too_long > length * _CLOSE_ENOUGH:
            between = isqrt(length * too_long)
            if longer := layout.every_line(between):
                length, lines = between, longer
            else:
                too_long = between
    kept = layout.best_lines(length) if lines is None else dict(enumerate(lines))
    return Excerpt(_with_gaps(kept, len(events)), layout.account(kept, length))


class _Layout:
    """Writes events as lines. A `length` is the most characters that a request may keep."""

    def __init__(self, events: Sequence[Event], limit: int) -> None:
        self._events = events
        self._limit = limit
        self._worths = worths(events)
        self._labels = Labels([event["id"] for event in events])
        self._call_of: dict[int, int] = {}
        calls: dict[tuple[str | None, str], int] = {}
        for position, event in enumerate(events):
            if "call" in event:
                key = (event.get("agent"), event["call"])
                if event["role"] == "tool_call":
                    calls[key] = position
                elif key in calls:
                    self._call_of[position] = calls[key]

    def every_line(self, length: int) -> list[bytes] | None:
        """A line for each event, if they all fit."""
        lines, room = [], self._limit
        for position in range(len(self._events)):
            lines.append(self._line(position, length))
            if (room := room - len(lines[-1])) < 0:
                return None
        return lines

    def best_lines(self, length: int) -> dict[int, bytes]:
        """The lines that fit, by position: the two ends, then by worth, from the ends inward."""
        last = len(self._events) - 1

        def rank(position: int) -> tuple[bool, int, int]:
            inward = min(position, last - position)
            return inward > 0, -self._worths[position], inward

        kept: dict[int, bytes] = {}
        room = self._limit - _GAP_BYTES
        for position in sorted(range(last + 1), key=rank):
            line = self._line(position, length)
            # The line takes the place of its gap, and leaves one on each side that is still out.
            gaps = sum(0 <= n <= last and n not in kept for n in (position - 1, position + 1)) - 1
            if (room := room - len(line) - gaps * _GAP_BYTES) < 0:
                break
            kept[position] = line
        return kept

    def account(self, kept: dict[int, bytes], length: int) -> str | None:
        """A sentence that counts every kind of cut, including those made before storing."""
        sent = [(self._events[position], self._text(position, length)) for position in kept]
        counts = {
            "clipped when stored": sum(
                bool(e.get("cut") or _MARK.search(e["text"])) for e, _ in sent
            ),
            "shortened for the prompt": sum(text != event["text"] for event, text in sent),
            f"left out to fit {self._limit:,} bytes": len(self._events) - len(kept),
        }
        cuts = ", ".join(f"{count:,} {how}" for how, count in counts.items() if count)
        total = plural(len(self._events), "event")
        return f"The transcript was cut: of its {total}, {cuts}." if cuts else None

    def _line(self, position: int, length: int) -> bytes:
        event = self._events[position]
        line: dict[str, Any] = {"id": self._labels.at(position), "role": event["role"]}
        if position in self._call_of:
            line["of"] = self._labels.at(self._call_of[position])
        if event.get("result") == "cancelled":
            line["result"] = "cancelled"
        line |= {key: event[key] for key in ("exit_code", "agent") if event.get(key)}
        if event.get("cut") and not _MARK.search(event["text"]):
            line["characters_cut"] = event["cut"]
        return data_line(line | {"text": self._text(position, length)})

    def _text(self, position: int, length: int) -> str:
        worth = self._worths[position]
        length = max(int(length * _SHARE.get(worth, 1)), _SHORTEST_TEXT)
        most = BULK_LENGTH if worth is Worth.BULK else self._limit
        return _shortened(self._events[position]["text"], min(length, most))


def _with_gaps(kept: dict[int, bytes], count: int) -> list[bytes]:
    lines = []
    for is_kept, positions in groupby(range(count), kept.__contains__):
        if is_kept:
            lines += [kept[position] for position in positions]
        else:
            lines.append(data_line({"cut": f"{plural(len(list(positions)), 'event')} left out"}))
    return lines


def _shortened(text: str, length: int) -> str:
    """Both ends of `text`. The count in between includes that of an earlier cut."""
    if len(text) <= length + _MARK_CHARACTERS:  # A cut would save nothing.
        return text
    start, stop = length - length // 2, len(text) - length // 2
    earlier = (int(m[1].replace(",", "")) - len(m[0]) for m in _MARK.finditer(text, start, stop))
    return f"{text[:start]}[… {stop - start + sum(earlier):,} characters cut …]{text[stop:]}"
