"""How long an agent had been at work at each event, without its waits for the user."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from math import inf
from operator import itemgetter

from outcome_contract.analyses.events.event import RESULT_ROLES, USER_SHELL, Event

# These tools end when the user answers.
_QUESTIONS = frozenset({"AskUserQuestion", "ExitPlanMode", "request_user_input", "ask_user"})
# Context that is written this soon before a prompt, and this few events, was caused by that prompt.
_LEAD_IN_SECONDS = 2
_LEAD_IN_EVENTS = 10
_MOST_SIDE_BY_SIDE = 50  # With more calls than this running, one is taken to be at work.

Waits = list[tuple[float, float]]
"""From when to when the user was waited for, in order."""


def working_seconds(
    thread: Sequence[Event], times: Sequence[float | None], delegated: Mapping[str, list[Waits]]
) -> tuple[list[float], Waits]:
    """For each event of one thread, the seconds of work since its first; and the thread's waits.

    The time up to an event is work or a wait according to that event. `delegated` has the waits of
    the sub-agents that each call started.
    """
    ended = {e.get("call") for e in thread if e.get("result") in ("succeeded", "failed")}
    running: dict[str, list[Waits]] = {}  # With the waits of each of the call's lines of work.
    waits: Waits = []
    elapsed, total, latest, in_turn = [], 0.0, None, False
    for index, (event, now) in enumerate(zip(thread, times, strict=True)):
        role, call = event["role"], event.get("call")
        if role == "user":
            working = bool(running)  # It was typed while a tool ran.
        elif role == "system":
            working = in_turn and not _leads_to_prompt(thread, times, index)
        elif role == "tool_call":
            working = event.get("tool") != USER_SHELL
        else:
            working = event.get("result") != "cancelled" and event.get("tool") not in _QUESTIONS
        if now is not None and latest is not None and now > latest:
            if working:
                total += now - latest
                is_writing = role in ("assistant", "tool_call")  # The model waits for nobody.
                if 0 < len(running) <= _MOST_SIDE_BY_SIDE and not is_writing:
                    idle = _all_waiting(running.values(), latest, now)
                    total -= sum(stop - start for start, stop in idle)
                    waits += idle
            elif role in RESULT_ROLES:
                waits.append((latest, now))
        if now is not None and (latest is None or now > latest):
            latest = now
        if role in RESULT_ROLES:
            running.pop(call or "", None)
        elif role == "tool_call" and call and call in ended and event.get("tool") not in _QUESTIONS:
            running[call] = _waits_of_call(event, now, delegated.get(call, [[]]))
        if role != "system":
            in_turn = role != "assistant" and event.get("result") != "cancelled"
        elapsed.append(total)
    return elapsed, waits


def _waits_of_call(call: Event, began: float | None, of_subagents: list[Waits]) -> list[Waits]:
    """Its wait for a permission comes before any wait of its sub-agents."""
    if began is None or "waited_s" not in call:
        return of_subagents
    granted = began + call["waited_s"]
    return [[(began, granted), *_during(waits, granted, inf)] for waits in of_subagents]


def _all_waiting(calls: Iterable[list[Waits]], start: float, stop: float) -> Waits:
    """The times between these two at which all that these calls do was waiting for the user."""
    common = [(start, stop)]
    for waits in chain.from_iterable(calls):
        if not waits or not (common := [part for span in common for part in _during(waits, *span)]):
            return []
    return common


def _during(waits: Waits, start: float, stop: float) -> Waits:
    first = bisect_right(waits, start, key=itemgetter(1))
    last = bisect_left(waits, stop, key=itemgetter(0))
    return [(max(begin, start), min(end, stop)) for begin, end in waits[first:last]]


def _leads_to_prompt(thread: Sequence[Event], times: Sequence[float | None], index: int) -> bool:
    for later in range(index + 1, min(index + _LEAD_IN_EVENTS, len(thread))):
        if (role := thread[later]["role"]) != "system":
            gap = (times[later] or 0) - (times[index] or 0)
            return role == "user" and gap < _LEAD_IN_SECONDS
    return False
