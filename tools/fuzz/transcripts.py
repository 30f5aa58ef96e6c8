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

from outcome_contract.analyses.sessions import show_session, transcript_page
from outcome_contract.checking.shape import shape_problems
from outcome_contract.store import Store

with atheris.instrument_imports(include=["outcome_contract"]):
    from outcome_contract.analyses.analyzer.excerpt import excerpt
    from outcome_contract.analyses.importing import import_transcripts
    from outcome_contract.analyses.sessions.transcript import load_transcript

_AT = {"timestamp": "2026-03-01T09:00:00Z", "cwd": "/code/shop", "id": "a"}
_BLOCKS = [
    {"type": "text", "text": "Hello"},
    {"type": "tool_use", "id": "t", "name": "Bash", "input": {"command": "make"}},
    {"type": "toolCall", "name": "read", "arguments": {}},
    {"type": "tool_result", "content": [{"text": "no rule"}], "is_error": True},
]
_USAGE = {"input_tokens": 9, "output_tokens": 2, "input": 9, "cost": {"total": 0.5}}
_MESSAGE = {"role": "assistant", "model": "gpt-4o", "content": _BLOCKS, "usage": _USAGE}
_REPLY = {"type": "assistant", "sessionId": "a", "message": _MESSAGE, **_AT}
_GEMINI = {"type": "gemini", "content": [{"text": "Hi"}], "tokens": _USAGE, "model": "m", **_AT}
_GEMINI_CALL = {
    "name": "run_shell_command",
    "status": "success",
    "result": [{"functionResponse": {"response": {"output": "Exit Code: 1"}}}],
    **_AT,
}
_STEP = {
    "source": "agent",
    "message": "Hi",
    "tool_calls": [{"tool_call_id": "t", "function_name": "n", "arguments": {}}],
    "observation": {"results": [{"subagent_trajectory_ref": [{"trajectory_path": "s.json"}]}]},
    "metrics": {"prompt_tokens": 9, "cached_tokens": 2, "cost_usd": 0.5},
    **_AT,
}
_SAMPLES: list[list[dict[str, Any]]] = [
    [{"type": "user", "sessionId": "a", "uuid": "u", "message": _MESSAGE, "aiTitle": "t", **_AT}],
    [
        _REPLY,
        {"type": "user", "message": _MESSAGE, "toolUseResult": {"agentId": "s"}, **_AT},
        {"type": "queue-operation", "operation": "enqueue", "content": "API_KEY=made-up-value"},
        {"type": "attachment", "attachment": {"type": "queued_command", "prompt": "Go"}},
        {"type": "system", "subtype": "api_error", "error": {"status": 529}},
        {"type": "progress", "parentToolUseID": "t", "data": {"agentId": "s", "message": _REPLY}},
    ],
    [
        {"type": "session_meta", "payload": {"source": "cli", **_AT}},
        {"type": "turn_context", "payload": {"model": "m"}},
        {"type": "response_item", "payload": {"type": "message", **_MESSAGE}},
        {
            "type": "response_item",
            "payload": {"type": "function_call", "name": "n", "arguments": 1},
        },
        {"type": "event_msg", "payload": {"type": "user_message", "message": "Go"}},
        {"type": "response_item", "payload": {"type": "function_call_output", "output": "err: x"}},
        {"type": "event_msg", "payload": {"type": "item_completed", "item": {"exit_code": 1}}},
        {"type": "token_usage_record", "payload": {"usage": _USAGE}},
    ],
    [
        {"type": "session", "version": 3, **_AT},
        {"type": "message", "parentId": None, "message": _MESSAGE, **_AT},
        {"type": "message", "message": {"role": "bashExecution", "command": "ls", "output": ""}},
        {"type": "message", "message": {"role": "toolResult", "toolCallId": "t", "isError": True}},
        {"type": "session_info", "name": "n"},
    ],
    [
        {"sessionId": "a", "projectHash": "h", "startTime": _AT["timestamp"]},
        {"$set": {"messages": [_GEMINI | {"type": "user"}], "summary": "s"}},
        _GEMINI,
        _GEMINI | {"content": "Again", "toolCalls": [_GEMINI_CALL]},
        {"$rewindTo": "m"},
    ],
    [
        {
            "schema_version": "ATIF-v1.7",
            "session_id": "a",
            "agent": {"name": "n", "model_name": "openai/gpt-4o"},
            "steps": [_STEP | {"source": "user", "is_copied_context": True}, _STEP],
            "continued_trajectory_ref": "next.json",
        }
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
        assert shape_problems(transcript_page(store, session.id), "transcript-output") == []
        path.touch()  # So that it is read again.
        assert import_transcripts(store, [path]).sessions[0].change in ("unchanged", "shorter")
        with store.read() as db:
            assert sum(map(len, excerpt(load_transcript(db, session.id), 10_000).lines)) <= 10_000


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        opened = Store(f"sqlite:///{folder}/store.db")
        atheris.Setup(sys.argv, partial(read, opened, Path(folder, "transcript.jsonl")))
        atheris.Fuzz()
