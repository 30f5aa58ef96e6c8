"""Made-up transcripts, laid out as each runtime writes them."""

import json

LONG_AGO = "2026-03-01T09:00:00.000Z"


def uuid(number):
    return f"00000000-0000-4000-8000-{number:012}"


def write(path, records):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return path


def said(role, content, **more):
    """A Claude Code line, before `claude_code` gives it its ids."""
    model = {"model": "model-a"} if role == "assistant" else {}
    return {"type": role, "message": {"role": role, "content": content, **model}, **more}


def claude_code(folder, number=1, lines=None, *, at=LONG_AGO, agent=None, cwd="/code/shop"):
    if lines is None:
        lines = [said("user", f"Fix bug {number}"), said("assistant", "Fixed.")]
    session = uuid(number)
    common = {"sessionId": session, "cwd": cwd, "timestamp": at, "isSidechain": bool(agent)}
    name = f"{session}/subagents/agent-{agent}.jsonl" if agent else f"{session}.jsonl"
    if agent:
        common["agentId"] = agent
    return write(
        folder / "-code-shop" / name,
        [
            {**common, "uuid": f"{agent or 'u'}{index}", **line} if "message" in line else line
            for index, line in enumerate(lines)
        ],
    )


def item(kind, **payload):
    return {"type": "response_item", "payload": {"type": kind, **payload}}


def message(role, text):
    block = {"type": "output_text" if role == "assistant" else "input_text", "text": text}
    return item("message", role=role, content=[block])


def codex(home, number, lines, *, parent=None, suffix="", **more):
    source = {"subagent": {"thread_spawn": {"parent_thread_id": uuid(parent)}}} if parent else "cli"
    meta = {"id": uuid(number), "timestamp": LONG_AGO, "cwd": "C:\\code\\api", "source": source}
    name = f"rollout-2026-03-01T09-00-00-{uuid(number)}{suffix}.jsonl"
    records = [{"type": "session_meta", "payload": meta | more}, *lines]
    return write(
        home / "sessions/2026/03/01" / name, [{"timestamp": LONG_AGO, **line} for line in records]
    )


def entry(role, content=None, **more):
    return {"type": "message", "message": {"role": role, "content": content, **more}}


def pi(folder, number, entries, *, version=3, name="2026-03-01T09-00-00-000Z_{}.jsonl", **more):
    header = {"type": "session", "version": version, "id": uuid(number), "cwd": "/code/search"}
    chained = [
        {"id": f"e{index}", "parentId": f"e{index - 1}" if index else None, **line}
        for index, line in enumerate(entries)
    ]
    return write(
        folder / "--code-search--" / name.format(uuid(number)),
        [{"timestamp": LONG_AGO, **line} for line in (header | more, *chained)],
    )


def zi(folder, number, entries, **more):
    return pi(folder, number, entries, version=2, name="{}.jsonl", **more)


def called(call, tool="Bash", **arguments):
    """A Claude Code line with one tool call."""
    return said("assistant", [{"type": "tool_use", "id": call, "name": tool, "input": arguments}])


def returned(call, output, *, error=False, **more):
    block = {"type": "tool_result", "tool_use_id": call, "content": output, "is_error": error}
    return said("user", [block], **more)


def event_msg(kind, **payload):
    return {"type": "event_msg", "payload": {"type": kind, **payload}}
