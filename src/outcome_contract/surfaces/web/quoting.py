"""A transcript's text on a page: nested by sub-agent, shortened, and with its calls unpacked."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from markupsafe import Markup, escape

_DEEPEST = 4  # Sub-agents below this depth are not indented further.
_HEAD, _TAIL = 3000, 1000
_GIST_LENGTH = 200
_MOST_ARGUMENTS = 20
#: The arguments that say most about a call, the most telling first.
_TELLING = ("command", "cmd", "file_path", "pattern", "query", "url", "path", "description")
_ESCAPE = r"(?P<escape>\x1b\[[0-9;?]*[A-Za-z])"


class SubAgent(NamedTuple):
    name: str
    entries: list[Any]


class Excerpt(NamedTuple):
    head: str
    left_out: int = 0
    tail: str = ""


def nested(entries: Sequence[Any], depth: int = 0) -> Iterator[Any]:
    """The entries at `depth`, and between them a `SubAgent` for each run of deeper ones."""
    for is_deeper, run in groupby(entries, lambda entry: min(entry["depth"], _DEEPEST) > depth):
        if not is_deeper:
            yield from run
            continue
        agents: list[SubAgent] = []
        for entry in run:
            # A page can start inside a sub-agent's own sub-agent, and then lacks the outer name.
            name = entry["event"]["agent"] if min(entry["depth"], _DEEPEST) == depth + 1 else ""
            if not agents or name not in ("", agents[-1].name):
                agents.append(SubAgent(name, []))
            agents[-1].entries.append(entry)
        for name, own in agents:
            yield SubAgent(name, list(nested(own, depth + 1)))


def excerpt(text: str, *, whole: bool = False) -> Excerpt:
    """A long text's start, and its end, which is where a command says what went wrong."""
    if whole or len(text) <= _HEAD + 2 * _TAIL:
        return Excerpt(text)
    return Excerpt(text[:_HEAD], len(text) - _HEAD - _TAIL, text[-_TAIL:])


def arguments(call: Mapping[str, Any]) -> dict[str, str]:
    """A call's arguments by name. Text that is no JSON object is one argument, named ""."""
    text: str = call["text"].removeprefix(f"{call.get('tool')} ")
    try:
        given = json.loads(text)
    except (ValueError, RecursionError):
        given = None
    if not isinstance(given, dict) or len(given) > _MOST_ARGUMENTS:
        return {"": text}
    return {
        name: value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        for name, value in given.items()
    }


def gist(given: Mapping[str, str]) -> str:
    """The start of the argument that says most, on one line."""
    text = next((given[name] for name in (*_TELLING, *given) if given.get(name)), "")
    return " ".join(text[:_GIST_LENGTH].split())


def marked(text: str, words: Sequence[str]) -> Markup:
    """Escaped text in which `words` stand out, and a terminal's colour codes recede."""
    pattern = "|".join([_ESCAPE, *map(re.escape, sorted(words, key=len, reverse=True))])
    pieces, end = [], 0
    for found in re.finditer(pattern, text, re.IGNORECASE):
        tag = Markup('<i class="escape">%s</i>' if found["escape"] else "<mark>%s</mark>")
        pieces += [escape(text[end : found.start()]), tag % found[0]]
        end = found.end()
    return Markup().join([*pieces, text[end:]])
