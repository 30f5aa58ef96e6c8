"""A session's events in one order, and the measures of any run of them."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple

from outcome_contract.analyses.events.clock import Waits, working_seconds
from outcome_contract.analyses.events.event import (
    MAIN,
    RESULT_ROLES,
    TOKENS,
    Event,
    result_of,
    seconds_at,
)

_BLOCK = 64  # Working times are kept with the least and the greatest of each so many.
_UNCOUNTED: Event = {"role": "system"}  # It stands in for an inherited event.
_PICO = 10**12  # Costs are added as whole numbers, so that a part and the whole agree exactly.


class Span(NamedTuple):
    """The events of a timeline from `start` up to, but without, `stop`."""

    start: int
    stop: int


class Timeline:
    """Events with each sub-agent's right after the call that started it.

    A sub-agent whose call is not known comes last, by name. `depths` has 0 for each event of the
    main thread, 1 for a sub-agent's, 2 for one of its own sub-agent's, and so on.
    """

    def __init__(self, events: Iterable[Event]) -> None:
        threads: defaultdict[str, list[Event]] = defaultdict(list)
        for event in events:
            threads[event.get("agent", MAIN)].append(event)
        self.events: list[Event] = []
        self.depths: list[int] = []
        self._places: dict[str, list[int]] = {}  # Each thread's events, after those of its parent.
        self._started_at: dict[str, int] = {}
        self._stops: dict[int, int] = {}  # Where the sub-agents of the call at a place end.
        waiting: defaultdict[str | None, list[str]] = defaultdict(list)
        for name in sorted(threads):
            waiting[threads[name][0].get("parent_call")].append(name)
        waiting.pop(None, None)
        # Those that wait for a call go after the others, one of which may make it.
        for name in sorted(threads, key=lambda n: (n != MAIN, "parent_call" in threads[n][0], n)):
            self._place(name, threads, waiting)
        self.whole = Span(0, len(self.events))

    def _place(
        self, first: str, threads: dict[str, list[Event]], waiting: dict[str | None, list[str]]
    ) -> None:
        """Append a thread with its sub-agents. No recursion: they can nest to any depth."""
        # A thread's name, its depth, the place of its call, and, once it has begun, what is left.
        stack: list[tuple[str, int, int | None, Iterator[Event] | None]]
        stack = [(first, int(first != MAIN), None, None)]
        while stack:
            name, depth, call, rest = stack.pop()
            if rest is None:
                if name in self._places:
                    continue
                self._places[name], rest = [], iter(threads[name])
                if call is not None:
                    self._started_at[name] = call
            places = self._places[name]
            for event in rest:
                places.append(len(self.events))
                self.events.append(event)
                self.depths.append(depth)
                if waiting and event["role"] == "tool_call" and event.get("call") in waiting:
                    stack.append((name, depth, call, rest))
                    children = reversed(waiting.pop(event["call"]))
                    stack += [(child, depth + 1, places[-1], None) for child in children]
                    break
            else:
                if call is not None:
                    self._stops[call] = len(self.events)

    def position(self, event_id: str, start: int = 0) -> int | None:
        """Where the first event with this id stands, from `start` on."""
        places = self._positions.get(event_id, [])
        return places[at] if (at := bisect_left(places, start)) < len(places) else None

    def span(self, first_id: str, last_id: str, *, start: int = 0) -> Span | None:
        """From one event to another, and through its sub-agents if the last is a call.

        None if either is unknown, or if they are in the wrong order. Of events that share an id,
        it takes the first that is in order, from `start` on.
        """
        first = self.position(first_id, start)
        if first is None or (last := self.position(last_id, first)) is None:
            return None
        return Span(first, self._stops.get(last, last + 1))

    def measure(self, *spans: Span) -> dict[str, Any]:
        """The measures of the events in `spans`, each counted once. What none states is None."""
        runs = _merged(spans)
        sums = {
            name: sum(totals[stop] - totals[start] for start, stop in runs)
            for name, totals in self._totals.items()
        }
        earliest, latest = self._clock
        seconds = sum(latest(run) - earliest(run) for run in runs)
        return {
            "events": sum(stop - start for start, stop in runs),
            "agent_s": round(seconds, 3) if sums["timed"] else None,
            "usage": {key: sums[key] for key in TOKENS} if sums["counted"] else None,
            "cost_usd": sums["cost"] / _PICO or None,
            "unpriced": sums["unpriced"],
            "tool_calls": sums["calls"],
            "tool_failures": sums["failures"] if sums["judged"] or not sums["results"] else None,
        }

    @cached_property
    def times(self) -> list[float | None]:
        """When each event happened, in seconds since 1970."""
        return [seconds_at(event) for event in self.events]

    @cached_property
    def _positions(self) -> dict[str, list[int]]:
        positions: dict[str, list[int]] = {}
        for at, event in enumerate(self.events):
            positions.setdefault(event["id"], []).append(at)
        return positions

    @cached_property
    def _totals(self) -> dict[str, list[int]]:
        """Running totals, so that a sum over any span is one subtraction."""
        events = [_UNCOUNTED if event.get("inherited") else event for event in self.events]
        usages = [event.get("usage") or {} for event in events]
        results = [result_of(event) for event in events]
        columns: dict[str, list[int]] = {
            **{key: [int(usage.get(key, 0)) for usage in usages] for key in TOKENS},
            "counted": [bool(usage) for usage in usages],
            "timed": [time is not None for time in self.times],
            "cost": [round(event.get("cost_usd", 0) * _PICO) for event in events],
            "unpriced": [("usage" in e or "model" in e) and "cost_usd" not in e for e in events],
            "calls": [event["role"] == "tool_call" for event in events],
            "results": [event["role"] in RESULT_ROLES for event in events],
            "judged": [result is not None for result in results],
            "failures": [result == "failed" for result in results],
        }
        return {name: list(accumulate(column, initial=0)) for name, column in columns.items()}

    @cached_property
    def _clock(self) -> tuple[Callable[[Span], float], Callable[[Span], float]]:
        """The least and the greatest working time in a span.

        A sub-agent's clock starts from its parent's, so work done side by side counts once.
        """
        elapsed = [0.0] * len(self.events)
        main = [(self.times[at], at) for at in self._places.get(MAIN, ()) if self.times[at]]
        worked = self._worked()
        for name, places in self._places.items():
            parent, began = self._started_at.get(name), self.times[places[0]]
            if parent is None and name != MAIN and main and began:  # No call is known: go by time.
                parent = main[max(bisect_right(main, (began, 0)) - 1, 0)][1]
            start = 0 if parent is None else elapsed[parent]
            for at, seconds in zip(places, worked[name], strict=True):
                elapsed[at] = start + seconds
        return _extreme(min, elapsed), _extreme(max, elapsed)

    def _worked(self) -> dict[str, list[float]]:
        """Each thread's own clock. Sub-agents go first, as their waits are their parents' too."""
        worked = {}
        delegated: dict[str, list[Waits]] = {}
        for name, places in reversed(self._places.items()):
            thread, times = [self.events[at] for at in places], [self.times[at] for at in places]
            worked[name], waits = working_seconds(thread, times, delegated)
            if name in self._started_at:
                delegated.setdefault(thread[0]["parent_call"], []).append(waits)
        return worked


def _extreme(
    pick: Callable[[Sequence[float]], float], values: list[float]
) -> Callable[[Span], float]:
    """`pick` over any span of `values`, which reads only the blocks at the span's two ends."""
    blocks = [pick(values[at : at + _BLOCK]) for at in range(0, len(values), _BLOCK)]

    def over(span: Span) -> float:
        first, last = span.start // _BLOCK + 1, span.stop // _BLOCK
        if first >= last:
            return pick(values[span.start : span.stop])
        ends = values[span.start : first * _BLOCK] + values[last * _BLOCK : span.stop]
        return pick(ends + blocks[first:last])

    return over


def _merged(spans: Iterable[Span]) -> list[Span]:
    runs: list[Span] = []
    for span in sorted(spans):
        if runs and span.start < runs[-1].stop:
            runs[-1] = Span(runs[-1].start, max(runs[-1].stop, span.stop))
        elif span.start < span.stop:
            runs.append(span)
    return runs
