"""Importing each agent's transcripts, in usual shapes and odd ones."""

import json
import uuid
from contextlib import closing
from functools import partial

from benchmarks.claude_files import Writer
from benchmarks.wide.feature import Feature, Input
from outcome_contract.analyses.importing import import_transcripts, transcript_files
from outcome_contract.store import Store
from tests.support import transcripts as made
from tests.support.documents import sentence

AT = {"timestamp": made.LONG_AGO}


def _turns(given, rng):
    """For each: an id, a prompt, and the output of a tool."""
    return ((f"t{n}", sentence(rng), sentence(rng, 5, 80)) for n in range(given.size))


def _folder(given, rng):
    writer = Writer(rng.random())
    for number in range(given.size):
        writer.session(given.path, number, steps=20)


def _claude(given, rng, more=lambda rng: ""):
    turns = (
        (made.said("user", said), made.called(id), made.returned(id, output + more(rng)))
        for id, said, output in _turns(given, rng)
    )
    made.claude_code(given.path, 1, [line for turn in turns for line in turn])


def _secret(rng):
    return f"\nDEPLOY_TOKEN={rng.randbytes(12).hex()}"


def _huge_event(given, rng):
    text = "\n".join(f"token = {sentence(rng, 8, 8)}" for _ in range(20 * given.size))
    made.claude_code(given.path, 1, [made.said("user", text)])


def _sub_agents(given, rng):
    main = []
    for id, said, output in _turns(given, rng):
        main += made.called(id, "Task"), made.returned(id, output, toolUseResult={"agentId": id})
        own = [made.said("user", said), made.said("assistant", output)]
        made.claude_code(given.path, 1, own, agent=id)
    made.claude_code(given.path, 1, main)


def _codex(given, rng):
    turns = (
        (
            made.message("user", said),
            made.item("function_call", name="shell", call_id=id, arguments="{}"),
            made.item("function_call_output", call_id=id, output=output),
        )
        for id, said, output in _turns(given, rng)
    )
    made.codex(given.path, 1, [line for turn in turns for line in turn])


def _pi(given, rng):
    turns = (
        (
            made.entry("user", said),
            made.entry("assistant", [{"type": "toolCall", "id": id, "name": "bash"}]),
            made.entry("toolResult", output, toolCallId=id, isError=False),
        )
        for id, said, output in _turns(given, rng)
    )
    made.pi(given.path, 1, [line for turn in turns for line in turn])


def _gemini(given, rng):
    records = [{"sessionId": made.uuid(1), "projectHash": "h", "startTime": made.LONG_AGO}]
    for id, said, output in _turns(given, rng):
        result = [{"functionResponse": {"response": {"output": output}}}]
        call = {"id": id, "name": "read_file", "status": "success", "result": result, **AT}
        reply = {"id": f"r{id}", "type": "gemini", "content": "Reading it.", **AT}
        records += {"id": f"u{id}", "type": "user", "content": said, **AT}, reply
        records.append(reply | {"toolCalls": [call]})
    made.write(given.path / "chats/session-1.jsonl", records)


def _atif(given, rng):
    steps = []
    for id, said, output in _turns(given, rng):
        calls = [{"tool_call_id": id, "function_name": "bash", "arguments": {}}]
        seen = {"results": [{"source_call_id": id, "content": output}]}
        reply = {"source": "agent", "message": "", "tool_calls": calls, "observation": seen}
        steps += {"source": "user", "message": said}, reply
    steps = [step | {"step_id": number} | AT for number, step in enumerate(steps, 1)]
    head = {"schema_version": "ATIF-v1.7", "session_id": "a", "agent": {"name": "agent"}}
    return json.dumps(head | {"steps": steps})


def _input(name, unit, large, make):
    return Input(name, unit, 1, large, make, home=f"importing {name}")


def _first_import(given):
    def call():
        with closing(Store(f"sqlite:///{given.home}/{uuid.uuid4()}.db")) as store:
            imported = import_transcripts(store, transcript_files([given.path]))
        assert imported.sessions, imported.skipped

    return call


def _import_again(given):
    again = partial(import_transcripts, given.store(), transcript_files([given.path]))
    again()
    return again


def _first_command(given):
    for file in given.home.glob("outcomes.db*"):
        file.unlink()
    return ["sessions", "import", given.path]


FOLDER = _input("projects", "sessions", 10, _folder)
ONE_SESSION = {
    "Claude Code": _input("claude", "turns", 300, _claude),
    "Codex": _input("codex", "turns", 300, _codex),
    "Gemini": _input("gemini", "turns", 300, _gemini),
    "pi": _input("pi", "turns", 300, _pi),
    "ATIF": _input("trajectory.json", "turns", 300, _atif),
    "with masking": _input("secrets", "secrets", 300, partial(_claude, more=_secret)),
    "one huge event": _input("huge", "KB", 1000, _huge_event),
    "many sub-agents": _input("agents", "sub-agents", 200, _sub_agents),
}

FEATURES = [
    Feature("import a folder", FOLDER, Python=_first_import, CLI=_first_command),
    Feature(
        "import again", FOLDER, Python=_import_again, CLI=lambda g: ["sessions", "import", g.path]
    ),
    *(Feature(f"import {name}", each, Python=_first_import) for name, each in ONE_SESSION.items()),
]
