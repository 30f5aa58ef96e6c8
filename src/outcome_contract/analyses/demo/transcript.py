"""A made-up transcript, written one event at a time with its times, tokens and costs."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from random import Random
from typing import Any

from outcome_contract.analyses.events import Event

#: Made-up dollars for a million tokens written. The demo's other model has no price.
_PRICES = {"demo-large": 75, "demo-medium": 25, "demo-small": 8}
_SHARES = {"input": 0.2, "output": 1, "cache_read": 0.02, "cache_write": 0.25}
_SUBAGENT_MODEL = "demo-small"
_USUAL_SECONDS = {"shell": 9, "docs_search": 2}


class Transcript:
    """The events so far. Its clock moves on with each."""

    def __init__(self, model: str, start: datetime, random: Random) -> None:
        self.events: list[Event] = []
        self._model, self._now, self._random = model, start, random
        self._thread: dict[str, str] = {}

    @property
    def next_id(self) -> str:
        """The id that the next event will have."""
        return f"e{len(self.events)}"

    @property
    def is_delegated(self) -> bool:
        """Whether a sub-agent is at work."""
        return bool(self._thread)

    def prompt(self, text: str) -> None:
        """The user writes, after a wait that is none of the agent's time."""
        self._add("user", text, self._random.uniform(30, 600) if self.events else 0)

    def say(self, text: str) -> None:
        """The agent writes."""
        self._reply("assistant", text)

    def call(self, tool: str, given: str, output: str, result: str = "succeeded") -> None:
        """The agent calls a tool, and gets its result."""
        self._end(self._start(tool, given), tool, output, result)

    @contextmanager
    def subagent(self, task: str) -> Iterator[None]:
        """Whatever is written inside is a sub-agent's, whose last words are the call's result."""
        call, model = self._start("delegate", task), self._model
        self._thread, self._model = {"agent": f"helper-{call}"}, _SUBAGENT_MODEL
        self._add("system", task, 1, parent_call=call)
        yield
        self._thread, self._model = {}, model
        self._end(call, "delegate", self.events[-1]["text"], "succeeded")

    def _start(self, tool: str, given: str) -> str:
        call = f"c{len(self.events)}"
        self._reply("tool_call", f"{tool} {json.dumps({'input': given})}", call=call, tool=tool)
        return call

    def _end(self, call: str, tool: str, output: str, result: str) -> None:
        seconds = _USUAL_SECONDS.get(tool, 0.2) * self._random.lognormvariate(0, 0.7)
        role = "tool_error" if result == "failed" else "tool_result"
        self._add(role, output, seconds, call=call, tool=tool, result=result)

    def _reply(self, role: str, text: str, **keys: Any) -> None:
        usage = {
            "input": self._random.randint(5, 300),
            "output": self._random.randint(60, 900),
            "cache_read": 12_000 + 700 * len(self.events),
            "cache_write": self._random.randint(200, 2500),
        }
        if price := _PRICES.get(self._model):
            tokens = sum(usage[key] * share for key, share in _SHARES.items())
            keys["cost_usd"] = round(tokens * price / 1e6, 6)
        self._add(role, text, 2 + usage["output"] / 70, model=self._model, usage=usage, **keys)

    def _add(self, role: str, text: str, after_seconds: float, **keys: Any) -> None:
        self._now += timedelta(seconds=after_seconds)
        at = self._now.isoformat(timespec="milliseconds").replace("+00:00", "Z")
        event = {"id": self.next_id, "role": role, "text": text, "at": at}
        self.events.append(event | self._thread | keys)
