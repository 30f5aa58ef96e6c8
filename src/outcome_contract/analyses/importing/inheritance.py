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


def inherited_by_fork(
    events: Sequence[Event], origin: Sequence[Event], *, same_ids: bool = False
) -> list[Event]:
    """The leading `events` that repeat `origin`'s, from any point of it on.

    A copy may have new ids and times, unless `same_ids` is asked for, so it is known by saying the
    same things in the same order. Context that it opens with, such as a summary, is judged apart.
    """
    history = History(origin)
    context = list(takewhile(lambda event: event["role"] == "system", events))
    rest = events[len(context) :]
    matches = _matches(rest, history, same_ids)
    spoken = [(at, source) for at, source in matches if rest[at]["role"] != "system"]
    if spoken and _may_be_typed_again(rest[spoken[-1][0]], origin, spoken[-1][1]):
        matches = [match for match in matches if match[0] < spoken[-1][0]]
    copied = [event for event in context if _matches([event], history, same_ids)]
    return [*copied, *rest[: _length(matches)]]


def inherited_by_subagent(events: Sequence[Event], parent: History, *, forked: bool) -> int:
    """How many leading `events` are copies. Unless it was `forked`, only those with the same id."""
    if stated := sum(1 for _ in takewhile(lambda event: event.get("inherited"), events)):
        return stated
    if forked:
        return _length(_matches(events, parent, same_ids=False))
    return sum(1 for _ in takewhile(lambda e: parent.texts.get(e["id"]) == e["text"], events))


def _may_be_typed_again(last: Event, origin: Sequence[Event], source: int) -> bool:
    """Whether a copy's last match may be its own retry of a prompt that the origin went on from."""
    if last["role"] != "user" or source == len(origin) - 1:
        return False
    return last["id"].startswith("line-") or not _is_same_record(last, origin[source])


def _matches(events: Sequence[Event], origin: History, same_ids: bool) -> list[tuple[int, int]]:
    """The places of each leading event and of its original. Marks of a rewind are passed over."""
    agree = _is_same_record if same_ids else _agree
    matches: list[tuple[int, int]] = []
    for at, event in enumerate(events):
        alike = origin.places.get(event["text"], [])
        first = bisect_left(alike, matches[-1][1] + 1 if matches else 0)
        candidates = alike[first : first + _MOST_ALIKE]
        source = next((place for place in candidates if agree(event, origin.events[place])), None)
        if source is not None:
            matches.append((at, source))
        elif event["role"] != "system" or not event["id"].startswith("branch-"):
            break
    return matches


def _length(matches: list[tuple[int, int]]) -> int:
    return matches[-1][0] + 1 if matches else 0


def _is_same_record(one: Event, other: Event) -> bool:
    return one["id"] == other["id"] and one.get("at") == other.get("at")


def _agree(one: Event, other: Event) -> bool:
    """A call without an id of its own has its event's, which a copy need not keep."""
    keys = ["usage"] if one.get("call") == one["id"] else ["usage", "call"]
    return all(one[key] == other[key] for key in keys if key in one and key in other)
