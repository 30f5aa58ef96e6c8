"""Claude Code: `<project>/<uuid>.jsonl`, with `<uuid>/subagents/agent-<id>.jsonl` beside it."""

import re
from collections.abc import Iterator
from pathlib import Path

from outcome_contract.analyses.importing.events import (
    Identity,
    Record,
    Records,
    Role,
    Said,
    Transcript,
    blocks,
    content_text,
    tool_call,
    tool_result,
    words,
)

_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")


def identify(path: Path, record: Record) -> Identity | None:
    """The file has no header, so it is recognized by its first message."""
    match record:
        case {"type": "user" | "assistant", "message": dict()}:
            stem = path.name.partition(".")[0]
            # A resumed session's file can open with lines that carry the earlier session's id.
            if _UUID.fullmatch(stem):
                return Identity("claude_code", stem)
            if session := words(record.get("sessionId")):
                if record.get("isSidechain"):
                    return Identity("claude_code", words(record.get("agentId")) or stem, session)
                return Identity("claude_code", session)
    return None


def subagent_files(path: Path) -> list[Path]:
    return sorted((path.parent / path.stem / "subagents").rglob("agent-*.jsonl"))


def read(identity: Identity, records: Records) -> Transcript:
    transcript = Transcript()
    seen: set[str] = set()
    custom_title = generated_title = None
    for line, record in records:
        transcript.saw_time(record.get("timestamp"))
        transcript.folder = transcript.folder or words(record.get("cwd"))
        custom_title = words(record.get("customTitle")) or custom_title
        generated_title = words(record.get("aiTitle")) or generated_title
        match record:
            case {"type": "user" | "assistant" as role, "message": dict(message)}:
                event_id = words(record.get("uuid")) or f"line-{line}"
                if event_id in seen:
                    continue
                seen.add(event_id)
                if record.get("isMeta") or record.get("isCompactSummary"):
                    role = "system"
                transcript.add(event_id, _said(role, message.get("content")))
                model = words(message.get("model"))
                if model and model != "<synthetic>" and not record.get("isSidechain"):
                    transcript.model = model
    transcript.name = custom_title or generated_title
    return transcript


def _said(role: Role, content: object) -> Iterator[Said]:
    for block in blocks(content):
        match block:
            case {"type": "tool_use" | "server_tool_use"}:
                yield tool_call(block.get("name"), block.get("input"))
            case {"type": "tool_result"}:
                yield tool_result(block.get("content"), block.get("is_error"))
            case _:
                yield role, content_text(block)
