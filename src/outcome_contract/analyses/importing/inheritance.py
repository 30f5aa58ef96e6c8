"""How much of a thread's beginning is a copy of the history that it was started with."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import takewhile

from outcome_contract.analyses.events import Event

_MOST_ALIKE = 50  # How many events with the same text are compared before one counts as new.


class History:
    """A thread that others may have copied. It is indexed once, however many of them there are."""

    def __init__(self, events: Sequence[Event]) -> None:
        self.events = events

    @cached_property
    def texts(self) -> dict[str, str]:
        """Each event's text, by its id."""
        return {event["id"]: event["text"] for event in self.events}

    @cached_property
    def places(self) -> dict[str, list[int]]:
        """Where each text is said."""
        places = defaultdict(list)
        for place, event in enumerate(self.events):
            places[event["text"]].append(place)
        return places


def inherited_by_fork(events: Sequence[Event], origin: Sequence[Event]) -> int:
    """How many of `events` repeat `origin`'s.

    A copy may have new ids and times, so it is known by saying the same things in the same order.
    A last prompt that the origin went on from may have been typed again, and is not counted.
    """
    matches = _matches(events, History(origin))
    spoken = [(at, source) for at, source in matches if events[at]["role"] != "system"]
    if spoken and events[spoken[-1][0]]["role"] == "user":
        at, source = spoken[-1]
        same = all(events[at].get(key) == origin[source].get(key) for key in ("id", "at"))
        if (not same or events[at]["id"].startswith("line-")) and source < len(origin) - 1:
            matches = [match for match in matches if match[0] < at]
    return matches[-1][0] + 1 if matches else 0


def inherited_by_subagent(events: Sequence[Event], parent: History, *, forked: bool) -> int:
    """The same for a sub-agent, whose task may well repeat a prompt unless it was `forked`."""
    if stated := sum(1 for _ in takewhile(lambda event: event.get("inherited"), events)):
        return stated
    if forked:
        matches = _matches(events, parent)
        return matches[-1][0] + 1 if matches else 0
    return sum(1 for _ in takewhile(lambda e: parent.texts.get(e["id"]) == e["text"], events))


def _matches(events: Sequence[Event], origin: History) -> list[tuple[int, int]]:
    """The places of each leading event and of its original. Import's own marks are skipped."""
    matches: list[tuple[int, int]] = []
    for at, event in enumerate(events):
        alike = origin.places.get(event["text"], [])
        first = bisect_left(alike, matches[-1][1] + 1 if matches else 0)
        candidates = alike[first : first + _MOST_ALIKE]
        agreeing = (place for place in candidates if _agree(event, origin.events[place]))
        source = next(agreeing, None)
        if source is not None:
            matches.append((at, source))
        elif event["role"] != "system" or not event["id"].startswith(("forked-", "branch-")):
            break
    return matches


def _agree(one: Event, other: Event) -> bool:
    """A call without an id of its own has its event's, which a copy need not keep."""
    keys = ["usage"] if one.get("call") == one["id"] else ["usage", "call"]
    return all(one[key] == other[key] for key in keys if key in one and key in other)
