"""A transcript as JSON Lines that fit a size, with every cut marked where it was made."""

import re
from collections.abc import Iterable, Sequence
from math import isqrt
from typing import NamedTuple

from outcome_contract._json import encode
from outcome_contract._text import plural
from outcome_contract.analyses.sessions.transcript import Event

_SHORTEST_TEXT = 300
_CLOSE_ENOUGH = 1.1  # The search for the longest text that fits stops within this factor.
_MARK_CHARACTERS = 40
_GAP_BYTES = 100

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

    Long texts lose their middles first, since a tool's output matters less than the fact that
    it ran. Only when that is not enough do whole events go, from the middle of the transcript.
    """
    # No text longer than the limit can fit, so this shortens nothing that could have been sent.
    if len(lines := _lines(events, limit, limit)) == len(events):
        return Excerpt(lines, None)

    length, kept = _SHORTEST_TEXT, events
    if len(lines := _lines(events, length, limit)) == len(events):
        too_long = min(limit, max(len(event["text"]) for event in events))
        while too_long > length * _CLOSE_ENOUGH:
            between = isqrt(length * too_long)
            if len(longer := _lines(events, between, limit)) == len(events):
                length, lines = between, longer
            else:
                too_long = between
    else:
        half = (limit - _GAP_BYTES) // 2
        head = _lines(events, length, half)
        tail = _lines(reversed(events[len(head) :]), length, half)[::-1]
        gap = data_line({"cut": f"{plural(len(events) - len(head) - len(tail), 'event')} left out"})
        lines, kept = (
            [*head, gap, *tail],
            [*events[: len(head)], *events[len(events) - len(tail) :]],
        )

    shortened = sum(_shortened(event["text"], length) != event["text"] for event in kept)
    return Excerpt(
        lines,
        f"The transcript was cut to {limit:,} bytes: of its {plural(len(events), 'event')}, "
        f"{shortened:,} shortened and {len(events) - len(kept):,} left out.",
    )


def _lines(events: Iterable[Event], length: int, room: int) -> list[bytes]:
    """The leading events that fit in `room` bytes once their texts are cut to `length`."""
    lines = []
    for event in events:
        line = data_line({**event, "text": _shortened(event["text"], length)})
        if (room := room - len(line)) < 0:
            break
        lines.append(line)
    return lines


def _shortened(text: str, length: int) -> str:
    if len(text) <= length + _MARK_CHARACTERS:  # A cut would save nothing.
        return text
    mark = f"[… {len(text) - length:,} characters cut …]"
    return text[: length - length // 2] + mark + text[-(length // 2) :]
