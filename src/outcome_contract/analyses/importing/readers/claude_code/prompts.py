"""Telling what a person typed from what Claude Code writes in their name."""

import re
from collections import deque

from outcome_contract.analyses.events import Event

_MACHINE = re.compile(
    r"<(?:task-notification|local-command-|bash-std|teammate-message|user-prompt-submit-hook"
    r"|agent-notification|bash-notification|tick>)|\[Request interrupted"
    r"|Caveat: The messages below|This session is being continued from|Stop hook feedback:"
)
_CONTEXT = re.compile(r"(?:<(ide_\w+|system-reminder)>.*?(?:</\1>\s*|\Z))+", re.DOTALL)
_COMMAND = re.compile(r"<(command-name|command-args|bash-input)>(.*?)(?:</\1>|\Z)", re.DOTALL)
_MOST_QUEUED = 200


def authored(text: str) -> tuple[str, str]:
    """A user line's text as what Claude Code wrote, and what the person typed. Either may be ""."""
    text = text.strip()
    context = found[0] if (found := _CONTEXT.match(text)) else ""
    typed = text[len(context) :]
    if _MACHINE.match(typed):
        return text, ""
    if typed.startswith(("<command-", "<bash-input>")) and (tags := dict(_COMMAND.findall(typed))):
        if "bash-input" in tags:
            return context, f"!{tags['bash-input']}"
        name = tags.get("command-name", "").strip().removeprefix("/")
        return context, f"/{name} {tags.get('command-args', '')}".strip()
    return context, typed


class Queue:
    """Messages typed while the agent worked. Each is an event at once, as it may never recur.

    One that comes again as an ordinary line (`dequeue`), or that the user takes back (`popAll`), is
    retracted. One that is given to the agent in mid-turn (`remove`) stays.
    """

    def __init__(self) -> None:
        self.waiting: deque[tuple[str, Event]] = deque(maxlen=_MOST_QUEUED)
        self._given: deque[tuple[str, Event]] = deque(maxlen=_MOST_QUEUED)
        self._dequeued = 0  # How many have left the queue, and have yet to come as a line.

    def change(self, operation: object, text: str) -> None:
        """Follow any operation but `enqueue`. Older ones do not say which message they mean."""
        if operation == "dequeue":
            self._dequeued += 1
        elif operation == "remove":
            if item := _take(self.waiting, text) if text else self._first_waiting():
                self._given.append(item)
        elif operation == "popAll":
            for item in [item for item in self.waiting if not text or item[0] in text]:
                self.waiting.remove(item)
                item[1]["retracted"] = True

    def has(self, text: str) -> bool:
        """Whether an attachment with this text repeats a message that is already an event."""
        return bool(_take(self._given, text) or _take(self.waiting, text))

    def arrived(self, text: str) -> None:
        """An ordinary line has this text, and may stand for one message or for several."""
        dequeued, self._dequeued = self._dequeued, max(self._dequeued - 1, 0)
        found = [item] if (item := _take(self.waiting, text)) else []
        if dequeued and not found:
            found = [item for item in self.waiting if item[0] in text][:dequeued]
            self._dequeued = dequeued - max(len(found), 1)
            for item in found:
                self.waiting.remove(item)
            if not found and (item := _take(self._given, text)):  # Another one was removed.
                found = [item]
        for _, event in found:
            event["retracted"] = True

    def _first_waiting(self) -> tuple[str, Event] | None:
        return self.waiting.popleft() if self.waiting else None


def _take(items: deque[tuple[str, Event]], text: str) -> tuple[str, Event] | None:
    for item in items:
        if item[0] == text:
            items.remove(item)
            return item
    return None
