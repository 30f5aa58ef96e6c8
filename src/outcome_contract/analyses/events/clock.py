"""How long an agent had been at work at each event, without its waits for the user."""

from collections.abc import Sequence

from outcome_contract.analyses.events.event import USER_SHELL, Event

# These tools end when the user answers.
_QUESTIONS = frozenset({"AskUserQuestion", "ExitPlanMode", "request_user_input", "ask_user"})
# Context that is written this soon before a prompt was caused by that prompt.
_LEAD_IN_SECONDS = 2


def working_seconds(thread: Sequence[Event], times: Sequence[float | None]) -> list[float]:
    """For each event of one thread, the seconds of work since the thread's first."""
    ended = {e.get("call") for e in thread if e.get("result") in ("succeeded", "failed")}
    running: set[str] = set()
    elapsed, total, latest, in_turn = [], 0.0, None, False
    for index, (event, now) in enumerate(zip(thread, times, strict=True)):
        role, call = event["role"], event.get("call")
        if role == "user":
            working = bool(running)  # It was typed while a tool ran.
        elif role == "system":
            working = in_turn and not _leads_to_prompt(thread, times, index)
        elif role == "tool_call":
            working = event.get("tool") != USER_SHELL
            if call and call in ended and event.get("tool") not in _QUESTIONS:
                running.add(call)
        else:
            working = event.get("result") != "cancelled" and event.get("tool") not in _QUESTIONS
            running.discard(call or "")
        if role != "system":
            in_turn = role != "assistant" and event.get("result") != "cancelled"
        if now is not None and (latest is None or now > latest):
            total += now - latest if working and latest is not None else 0
            latest = now
        elapsed.append(total)
    return elapsed


def _leads_to_prompt(thread: Sequence[Event], times: Sequence[float | None], index: int) -> bool:
    for later in range(index + 1, min(index + 10, len(thread))):
        if (role := thread[later]["role"]) != "system":
            gap = (times[later] or 0) - (times[index] or 0)
            return role == "user" and gap < _LEAD_IN_SECONDS
    return False
