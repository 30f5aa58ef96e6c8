"""A title for a session that was given none."""

import re
from collections.abc import Iterable

from outcome_contract.analyses.events import Event

_LIMIT = 120
# These say nothing of the work: an image, a choice from a menu, a shell escape, or a command that
# changes a setting.
_SAYS_LITTLE = re.compile(
    r"\[image\]$|[\dyn]$|!"
    r"|/(?:add-dir|agents|clear|compact|config|context|cost|doctor|effort|exit|fast|help|hooks|ide"
    r"|login|logout|mcp|memory|model|permissions|plugin|rename|resume|rewind|status|theme|usage)"
    r"(?:\s|$)"
)


def title_of(events: Iterable[Event]) -> str | None:
    """The start of the first prompt that says something, or else of the first."""
    prompts = [e["text"] for e in events if e["role"] == "user" and not e.get("inherited")]
    telling = (text for text in prompts if not _SAYS_LITTLE.match(text))
    title = " ".join(next(telling, prompts[0] if prompts else "").split())
    return f"{title[: _LIMIT - 1]}…" if len(title) > _LIMIT else title or None
