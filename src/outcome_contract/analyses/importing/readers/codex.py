"""Codex: `sessions/Y/M/D/rollout-<time>-<id>.jsonl`, which may be compressed with zstd."""

import re
from pathlib import Path

from outcome_contract.analyses.importing.events import (
    Identity,
    Record,
    Records,
    Said,
    Transcript,
    content_text,
    tool_call,
    tool_result,
    words,
)

INDEX = "session_index.jsonl"

# Codex gives the model its surroundings as user messages.
_CONTEXT = re.compile(
    r"\s*(?:<(?:environment_context|user_instructions|turn_aborted|subagent_notification|skill)>"
    r"|# AGENTS\.md instructions)"
)


def identify(path: Path, record: Record) -> Identity | None:
    match record:
        case {"type": "session_meta", "payload": {"id": str(thread)} as meta} if thread:
            match meta.get("source"):
                case {"subagent": {"thread_spawn": {"parent_thread_id": str(parent)}}}:
                    return Identity("codex", thread, parent)
            return Identity("codex", thread)
    return None


def index_of(path: Path) -> Path | None:
    """The file that holds the thread names, in the Codex home that this rollout is in."""
    for folder in path.absolute().parents:
        if folder.name in ("sessions", "archived_sessions"):
            return folder.with_name(INDEX)
    return None


def thread_names(index: Records) -> dict[str, str]:
    names = {}
    for _, record in index:
        match record:
            case {"id": str(thread), "thread_name": str(name)} if name.strip():
                names[thread] = name
    return names


def read(identity: Identity, records: Records) -> Transcript:
    transcript = Transcript()
    # Records have no ids, and a line number alone would recur in each sub-agent's file.
    prefix = f"{identity.id}-" if identity.parent else ""
    unpaired: tuple[object, Said] | None = None  # The last message, until its copy is seen.
    for line, record in records:
        kind, payload = record.get("type"), record.get("payload")
        if not isinstance(payload, dict):
            continue
        if kind == "session_meta":
            transcript.saw_time(payload.get("timestamp"))
            transcript.folder = transcript.folder or words(payload.get("cwd"))
        elif kind == "turn_context":
            transcript.model = words(payload.get("model")) or transcript.model
        elif said := _said(kind, payload):
            if unpaired and unpaired[0] != kind and _same_message(unpaired[1], said):
                unpaired = None
            else:
                unpaired = kind, said
                transcript.add(f"{prefix}line-{line}", [said])
        transcript.saw_time(record.get("timestamp"))
    return transcript


def _same_message(first: Said, second: Said) -> bool:
    """Most files hold each message twice, as an item and as an event; the item adds images."""
    (role, text), (next_role, next_text) = first, second
    return role == next_role and bool(words(text)) and (text in next_text or next_text in text)


def _said(kind: object, payload: Record) -> Said | None:
    match kind, payload.get("type"):
        case "response_item", "message" if payload.get("role") == "assistant":
            return "assistant", content_text(payload.get("content"))
        case "response_item", "message" if payload.get("role") == "user":
            text = content_text(payload.get("content"))
            return "system" if _CONTEXT.match(text) else "user", text
        case "response_item", "function_call":
            return tool_call(payload.get("name"), payload.get("arguments"))
        case "response_item", "custom_tool_call":
            return tool_call(payload.get("name"), payload.get("input"))
        case "response_item", "local_shell_call" | "web_search_call" as call:
            return tool_call(call.removesuffix("_call"), payload.get("action"))
        case "response_item", "function_call_output" | "custom_tool_call_output":
            return tool_result(payload.get("output"))
        case "event_msg", "user_message":
            return "user", content_text(payload.get("message"))
        case "event_msg", "agent_message":
            return "assistant", content_text(payload.get("message"))
        case ("event_msg", "error") | ("compacted", _):
            return "system", content_text(payload.get("message"))
    return None
