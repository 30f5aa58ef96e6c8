"""The compact form that every runtime's transcript is read into."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Literal, NamedTuple, TypedDict

from outcome_contract import _json

Role = Literal["user", "assistant", "tool_call", "tool_result", "tool_error", "system"]
Said = tuple[Role, str]
Record = dict[str, Any]
Records = Iterable[tuple[int, Record]]
"""A file's JSON objects, each with its line number."""

_MESSAGE_LIMIT = 20_000
_OTHER_LIMIT = 2_000
_TITLE_LIMIT = 120
_ID_LIMIT = 150

# What Claude Code writes in the user's name around commands, interruptions and editors.
_NOT_A_PROMPT = re.compile(
    r"<(?:command-|local-command-|bash-|ide_|system-reminder>)|\[Request interrupted|\[image\]$"
)


class ImportedEvent(TypedDict):
    id: str
    role: Role
    text: str


class Identity(NamedTuple):
    """Whose transcript a file is. A sub-agent's has the id of its `parent`."""

    runtime: str
    id: str
    parent: str | None = None


@dataclass
class Transcript:
    """One file's conversation, and what it says about itself."""

    events: list[ImportedEvent] = field(default_factory=list)
    name: str | None = None
    folder: str | None = None
    model: str | None = None
    started: datetime | None = None
    last_active: datetime | None = None
    damage: str | None = None

    def add(self, event_id: str, said: Iterable[Said]) -> None:
        """Keep what one record said. Its second and later parts get `.1`, `.2`… on the id."""
        event_id = event_id[:_ID_LIMIT]
        part = 0
        for role, text in said:
            if text := text.strip():
                limit = _MESSAGE_LIMIT if role in ("user", "assistant") else _OTHER_LIMIT
                part_id = f"{event_id}.{part}" if part else event_id
                self.events.append({"id": part_id, "role": role, "text": _clip(text, limit)})
                part += 1

    def saw_time(self, timestamp: object) -> None:
        if not isinstance(timestamp, str):
            return
        with suppress(ValueError, OverflowError):
            moment = datetime.fromisoformat(timestamp).astimezone(UTC)
            self.started = self.started or moment
            self.last_active = max(self.last_active or moment, moment)

    def title(self) -> str | None:
        """The name that it was given, or else the start of the first prompt."""
        if self.name:
            return self.name[:_OTHER_LIMIT]
        prompts = (
            event["text"]
            for event in self.events
            if event["role"] == "user" and not _NOT_A_PROMPT.match(event["text"])
        )
        title = " ".join(next(prompts, "").split())
        return f"{title[: _TITLE_LIMIT - 1]}…" if len(title) > _TITLE_LIMIT else title or None


def words(value: object) -> str | None:
    """`value` if it is text that is not blank."""
    return value if isinstance(value, str) and value.strip() else None


def blocks(content: object) -> list[Record]:
    """A message's content, which may be a bare string, as a list of blocks."""
    parts = content if isinstance(content, list) else [content]
    return [part if isinstance(part, dict) else {"text": part} for part in parts]


def content_text(content: object) -> str:
    """The text of a string, a content block or a list of them. Thinking is left out."""
    match content:
        case str(text) | {"text": str(text)} | {"content": str(text)}:
            return text
        case {"type": "image" | "input_image"}:
            return "[image]"
        case {"type": "document"}:
            return "[document]"
        case list(parts):
            texts = (content_text(part) for part in parts if not isinstance(part, list))
            return "\n".join(filter(None, texts))
    return ""


def tool_call(name: object, arguments: object) -> Said:
    shown = arguments if isinstance(arguments, str) else _json.encode(arguments).decode()
    return "tool_call", f"{name} {shown}"


def tool_result(content: object, failed: object = False) -> Said:
    return "tool_error" if failed else "tool_result", content_text(content).strip() or "[no output]"


def _clip(text: str, limit: int) -> str:
    """Both ends are kept, since a command's verdict is usually at the end of its output."""
    if len(text) <= limit:
        return text
    half = limit // 2
    return f"{text[:half]}\n[… {len(text) - limit:,} characters cut …]\n{text[-half:]}"
