"""pi's `<time>_<id>.jsonl` and Zi's `<id>.jsonl`, which share a header and their messages.

Only the entry types named here are kept. So a Zi operation outcome, which must never reach a
model, stays out, as do the results that other releases of Zi write in its place.
"""

from collections.abc import Iterator
from pathlib import Path

from outcome_contract.analyses.importing.events import (
    Identity,
    Record,
    Records,
    Said,
    Transcript,
    blocks,
    content_text,
    tool_call,
    tool_result,
    words,
)


def identify(path: Path, record: Record) -> Identity | None:
    """Zi writes versions 1 and 2. So did pi once, but it names its files differently."""
    match record:
        case {"type": "session", "id": str(session)} if session:
            is_zi = record.get("version") in (1, 2) and f"_{session}." not in path.name
            return Identity("zi" if is_zi else "pi", session)
    return None


def read(identity: Identity, records: Records) -> Transcript:
    transcript = Transcript()
    previous = None
    for line, record in records:
        transcript.saw_time(record.get("timestamp"))
        match record:
            case {"type": "session"}:
                transcript.folder = words(record.get("cwd"))
                continue
            case {"type": "session_info"}:
                transcript.name = words(record.get("name"))
            case {"type": "model_change", "modelId": model} | {"message": {"model": model}}:
                transcript.model = words(model) or transcript.model
        event_id = words(record.get("id")) or f"line-{line}"
        # An abandoned branch is work that was done, so every branch is kept, in file order.
        parent = record.get("parentId", previous)
        if identity.runtime == "pi" and previous and parent != previous:
            back = f"The conversation went back to {words(parent) or 'its start'}."
            transcript.add(f"branch-{event_id}", [("system", back)])
        transcript.add(event_id, _said(record))
        previous = event_id
    return transcript


def _said(record: Record) -> Iterator[Said]:
    match record:
        case {"type": "message", "message": dict(message)}:
            yield from _said_in(message)
        case {"type": "compaction" | "branch_summary", "summary": str(summary)}:
            yield "system", summary
        case {"type": "custom_message"}:
            yield "system", content_text(record.get("content"))


def _said_in(message: Record) -> Iterator[Said]:
    content = message.get("content")
    match message.get("role"):
        case "user":
            yield "user", content_text(content)
        case "assistant":
            for block in blocks(content):
                if block.get("type") == "toolCall":
                    yield tool_call(block.get("name"), block.get("arguments"))
                else:
                    yield "assistant", content_text(block)
            yield "system", content_text(message.get("errorMessage"))
        case "toolResult":
            yield tool_result(content, message.get("isError"))
        # The user ran this one, and may have asked that no model see it.
        case "bashExecution" if not message.get("excludeFromContext"):
            yield tool_call("bash", message.get("command"))
            yield tool_result(message.get("output"), message.get("exitCode"))
