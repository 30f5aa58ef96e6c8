"""Fuzz transcript import, from a file's bytes to its session in the store.

python -m tools.fuzz.transcripts -max_total_time=180
"""

import json
import random
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import atheris  # type: ignore[import-not-found, import-untyped, unused-ignore]

from outcome_contract.analyses.sessions import show_session
from outcome_contract.checking.shape import shape_problems
from outcome_contract.store import Store

with atheris.instrument_imports(include=["outcome_contract"]):
    from outcome_contract.analyses.analyzer.excerpt import excerpt
    from outcome_contract.analyses.importing import import_transcripts
    from outcome_contract.analyses.sessions.transcript import load_transcript

_AT = {"timestamp": "2026-03-01T09:00:00Z", "cwd": "/code/shop", "id": "a"}
_BLOCKS = [
    {"type": "text", "text": "Hello"},
    {"type": "tool_use", "name": "Bash", "input": {"command": "make"}},
    {"type": "toolCall", "name": "read", "arguments": {}},
    {"type": "tool_result", "content": [{"text": "no rule"}], "is_error": True},
]
_MESSAGE = {"role": "assistant", "model": "m", "content": _BLOCKS}
_SAMPLES: list[list[dict[str, Any]]] = [
    [{"type": "user", "sessionId": "a", "uuid": "u", "message": _MESSAGE, "aiTitle": "t", **_AT}],
    [
        {"type": "session_meta", "payload": {"source": "cli", **_AT}},
        {"type": "turn_context", "payload": {"model": "m"}},
        {"type": "response_item", "payload": {"type": "message", **_MESSAGE}},
        {
            "type": "response_item",
            "payload": {"type": "function_call", "name": "n", "arguments": 1},
        },
        {"type": "event_msg", "payload": {"type": "user_message", "message": "Go"}},
    ],
    [
        {"type": "session", "version": 3, **_AT},
        {"type": "message", "parentId": None, "message": _MESSAGE, **_AT},
        {"type": "message", "message": {"role": "bashExecution", "command": "ls", "output": ""}},
        {"type": "session_info", "name": "n"},
    ],
]
_ODD: list[Any] = [
    None,
    True,
    1e300,
    10**30,
    [],
    {},
    " ",
    "\0",
    "\ud800",
    "é" * 30_000,
    "0001-01-01T00:00Z",
]


def _spoiled(value: Any, chance: random.Random, text: str) -> Any:
    if chance.random() < 0.05:
        return chance.choice([text, chance.choice(_ODD)])
    if isinstance(value, dict):
        return {key: _spoiled(inner, chance, text) for key, inner in value.items()}
    return [_spoiled(inner, chance, text) for inner in value] if isinstance(value, list) else value


def read(store: Store, path: Path, data: bytes) -> None:
    """A file is skipped, or gives a valid session that fits a prompt and imports only once."""
    chance = random.Random(data)
    lines = [_spoiled(line, chance, data.decode("latin-1")) for line in chance.choice(_SAMPLES)]
    text = "\n".join(map(json.dumps, lines)).replace('"a"', f'"{chance.getrandbits(64)}"').encode()
    at = chance.randrange(len(text))
    path.write_bytes(chance.choice([text, text, text[:at] + data + text[at:]]))
    imported = import_transcripts(store, [path])
    assert imported.sessions or imported.skipped
    for session in imported.sessions:
        assert shape_problems(show_session(store, session.slug), "session") == []
        assert import_transcripts(store, [path]).sessions[0].change in ("unchanged", "shorter")
        with store.read() as db:
            assert sum(map(len, excerpt(load_transcript(db, session.id), 10_000).lines)) <= 10_000


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        opened = Store(f"sqlite:///{folder}/store.db")
        atheris.Setup(sys.argv, partial(read, opened, Path(folder, "transcript.jsonl")))
        atheris.Fuzz()
