"""A transcript as JSON Lines that fit a size, with every cut marked where it was made."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from outcome_contract.checking.jsontext import encode
from outcome_contract.checking.wording import plural

Event = Mapping[str, Any]

_SHORTEST_TEXT = 300
_GAP_BYTES = 100

# What JSON leaves as it is, but a reader could take for a line break, a terminal command, or the
# tag that ends the data.
_MISLEADING = re.compile(r"[\x7f-\x9f\u2028\u2029]|<(?=/?(?:transcript|answer))", re.IGNORECASE)


class Excerpt(NamedTuple):
    """The lines to send, and a sentence that sums up the cuts, if any were made."""

    lines: list[bytes]
    cuts: str | None


def data_line(value: object) -> bytes:
    """`value` as one line of JSON that cannot pass for anything but data."""
    text = _MISLEADING.sub(lambda found: f"\\u{ord(found[0]):04x}", encode(value).decode())
    return text.encode() + b"\n"


def excerpt(events: Sequence[Event], limit: int) -> Excerpt:
    """Fit `events` into `limit` bytes, keeping as many of them as possible.

    Long texts lose their middles first, since a tool's output matters less than the fact that
    it ran. Only when that is not enough do whole events go, from the middle of the transcript.
    """

    def fits(length: int) -> bool:
        return len(_lines(events, length, limit)) == len(events)

    # No text longer than the limit can fit, so this shortens nothing that could have been sent.
    if len(lines := _lines(events, limit, limit)) == len(events):
        return Excerpt(lines, None)

    too_long = bisect_left(range(limit), True, lo=_SHORTEST_TEXT, key=lambda n: not fits(n))
    length = max(too_long - 1, _SHORTEST_TEXT)
    if fits(length):
        lines, kept = _lines(events, length, limit), events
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
    mark = f"[… {len(text) - length:,} characters cut …]"
    if len(text) <= length + len(mark):
        return text
    return text[: length - length // 2] + mark + text[-(length // 2) :]
