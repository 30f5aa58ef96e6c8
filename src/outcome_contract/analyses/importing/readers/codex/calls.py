"""Codex's tool calls. Another record may say how one ended, before its output or after."""

import re

from outcome_contract.analyses.events import Event
from outcome_contract.analyses.importing.content import Record, content_text, nested, nonblank
from outcome_contract.analyses.importing.readers.codex import endings
from outcome_contract.analyses.importing.transcript import Transcript, set_ending

_SPAWNED = re.compile(r'"(?:agent_id|task_name|agent_path)": ?"([^"]+)"')
_MOST_OPEN = 100


class Calls:
    """Keeps each call and its output in a transcript, with its result."""

    def __init__(self, transcript: Transcript) -> None:
        self.asks_permission = False
        self._transcript = transcript
        self._open: list[str] = []  # The calls that have no output yet.
        self._alone: str | None = None  # The open call, if no other has been open beside it.
        # Endings that came before their call's output, each with a note to add to that output.
        self._early: dict[str, tuple[endings.Ending, str]] = {}
        self._unsure: dict[str, Event] = {}  # Outputs that did not say how their call ended.

    def begin(self, item: Record, tool: object, arguments: object) -> Event:
        """Keep a call."""
        event = self._transcript.call(item.get("call_id"), tool, arguments)
        if "call_id" in item:
            self._alone = None if self._open else event["call"]
            self._open = [*self._open[-_MOST_OPEN:], event["call"]]
        return event

    def output(self, item: Record) -> None:
        """Keep a call's output."""
        call, text = nonblank(item.get("call_id")) or "", content_text(item.get("output"))
        ending = endings.of_output(text.strip())
        # Calls made together are written when the last ends, so only a lone one shows its wait.
        if self.asks_permission and call == self._alone:
            self._transcript.ran_for(call, endings.seconds_run(text))
        if nested(item, "output").get("success") is False and not ending.stated:
            ending = endings.Ending("failed")
        if call in self._early and (
            not ending.stated or self._early[call][0].result == "cancelled"
        ):
            ending, note = self._early.pop(call)
            text = text.rstrip() + note
        event = self._transcript.result(call, text, ending.result, ending.code)
        self._open = [other for other in self._open if other != call]
        if not ending.stated:
            self._unsure[call] = event
        if "agent" in event.get("tool", ""):
            for name in _SPAWNED.findall(text):
                self.spawned(name, call)

    def ended(self, call: object, event: Record) -> None:
        """Follow an `…_end` event or a completed item. A script's commands have their own ids."""
        if not (ending := endings.of_event(event)):
            return
        call = nonblank(call) or ""
        if call in self._unsure:
            set_ending(self._unsure.pop(call), ending.result, ending.code)
        elif call in self._open:
            self._early[call] = ending, ""
        elif self._open and ending.result != "succeeded" and "call_id" not in event:
            command = content_text(event.get("command")).replace("\n", " ")
            how = ending.result if ending.code is None else f"ended with exit code {ending.code}"
            self._early.setdefault(self._open[-1], (ending, f"\n[{command or 'A step'} {how}]"))

    def spawned(self, agent: object, call: object) -> None:
        """Record that this call started this sub-agent."""
        if isinstance(agent, str) and isinstance(call, str):
            self._transcript.spawns.setdefault(agent, call)

    def abandon(self) -> None:
        """The turn was aborted, so no open call will have an output."""
        self._open = []
