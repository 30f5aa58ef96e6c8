"""How a thread's new events differ from its stored ones, which decides whether they are stored."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from outcome_contract.analyses.events import Event
from outcome_contract.analyses.sessions.threads import Thread

Difference = Literal["none", "keys", "shorter", "longer", "text"]
"""With `keys` they say the same; with `shorter` or `longer`, one is the other's beginning."""

_CUT_MARK = " characters cut …]\n"
_BEFORE_A_CUT = 900  # This much of a text that 0.1.0 cut is sure to be as it was in the file.


@dataclass
class Hints:
    """What an import knows of a thread that it read, beyond its events. Each set has event ids."""

    dropped: set[str] = field(default_factory=set)  # Inherited, and the mark in their place.
    unsettled: set[str] = field(default_factory=set)  # The rest of the file would replace them.
    mirrored: bool = False  # It was read from its parent's file, which may not have it all.


def difference(thread: Thread, events: Sequence[Event], hints: Hints | None) -> Difference:
    """What storing `events` in this thread's place would change. An import has `hints`."""
    if events == thread.events:
        return "keys" if thread.released else "none"
    if hints is None:
        return _difference(thread.events, events)
    stored, events = _without(thread.events, hints.dropped), _without(events, hints.dropped)
    compare = _difference_from_released if thread.released else _difference
    found = compare(stored, events)
    if hints.mirrored and not _ids(stored) <= _ids(events):
        return "shorter"
    if found == "text" and hints.unsettled:
        settled = (_without(some, hints.unsettled) for some in (stored, events))
        return "shorter" if compare(*settled) == "shorter" else found
    return "shorter" if found == "keys" and _lacks_last_count(stored, events) else found


def _without(events: Iterable[Event], ids: set[str]) -> list[Event]:
    return [event for event in events if event["id"] not in ids]


def _lacks_last_count(old: Sequence[Event], new: Sequence[Event]) -> bool:
    """A reply's tokens may be written after its text, and so be all that a beginning lacks."""
    for before, after in zip(reversed(old), reversed(new), strict=False):
        if "usage" in before:
            return bool(sum(before["usage"].values()) > sum(after.get("usage", {}).values()))
    return False


def _ids(events: Iterable[Event]) -> set[str]:
    return {event["id"] for event in events}


def _difference(old: Sequence[Event], new: Sequence[Event]) -> Difference:
    pairs = list(zip(old, new, strict=False))
    if any(
        before["text"] != after["text"] or before["id"] != after["id"] for before, after in pairs
    ):
        return "text"
    if len(new) != len(old):
        return "shorter" if len(new) < len(old) else "longer"
    return "keys" if all(before["role"] == after["role"] for before, after in pairs) else "text"


def _difference_from_released(old: Sequence[Event], new: Sequence[Event]) -> Difference:
    """0.1.0 read the same file with other roles and cuts, and without some events."""
    old_ids = _ids(old)
    known = [event for event in new if event["id"] in old_ids]
    if not all(map(_reads_the_same, old, known)):
        return "text"
    if len(known) < len(old):
        return "shorter"
    return (
        "longer" if any(e["id"] not in old_ids and e["role"] != "system" for e in new) else "keys"
    )


def _reads_the_same(old: Event, new: Event) -> bool:
    """0.1.0 also kept the markup around a prompt, and added no note to a script's output."""
    before, after = old["text"], new["text"]
    if _CUT_MARK in before:
        before = before[:_BEFORE_A_CUT]
    wrapped = old["role"] == "user" and before.startswith(("<", "#"))
    return bool(old["id"] == new["id"] and (wrapped or after.startswith(before)))
