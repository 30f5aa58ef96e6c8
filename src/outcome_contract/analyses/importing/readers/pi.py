"""pi's `<time>_<id>.jsonl` and Zi's `<id>.jsonl`, which share a header and their messages.

Only the entry types named here are kept. So a Zi operation outcome, which must never reach a
model, stays out, as do the results that other releases of Zi write in its place.
"""

import re
from collections.abc import Container
from pathlib import Path, PureWindowsPath

from outcome_contract.analyses.events import Event
from outcome_contract.analyses.events.event import USER_SHELL
from outcome_contract.analyses.importing.content import (
    Record,
    blocks,
    content_text,
    objects,
    part,
    words,
)
from outcome_contract.analyses.importing.files import File
from outcome_contract.analyses.importing.keeping import MESSAGE_LIMIT
from outcome_contract.analyses.importing.transcript import Identity, Ids, Transcript

_QUIET = re.compile(
    r"(?:thinking_level_change|label|custom|retry|work_plan|subagent|operation_outcome"
    r"|subagent_work_result|background_task_result|agent_\w+)$"
)
_CANCELLED = re.compile(
    r"(?:^|\n)(?:(?:Command|Operation|Request|Tool execution|This operation)(?: was)?"
    r" (?:aborted|cancell?ed)|Skipped due to queued user message)\.?\s*\Z"
)
_EXIT_CODE = re.compile(r"Command exited with code (-?\d{1,10})\s*\Z")
_LAST_LINE = 100


def identify(path: Path, record: Record) -> Identity | None:
    """Zi writes versions 1 and 2. So did pi once, but it names its files differently."""
    match record:
        case {"type": "session", "id": str(session)} if session:
            is_zi = record.get("version") in (1, 2) and f"_{session}." not in path.name
            parent = words(part(record, "agent").get("parentSessionId"))
            return Identity("zi" if is_zi else "pi", session, parent)
    return None


def read(file: File, transcript: Transcript, _with_files: Container[str]) -> None:
    """An abandoned branch is work that was done, so every branch is kept, in file order."""
    prefix = f"{transcript.identity.id[:100]}-" if transcript.identity.parent else ""
    previous = open_call = None
    for number, record in file.records():
        transcript.saw_time(record.get("timestamp"))
        if record.get("type") == "session":
            _header(transcript, record)
            continue
        entry_id = words(record.get("id")) or f"{prefix}line-{number}"
        parent = record.get("parentId", previous)
        if transcript.identity.runtime == "pi" and previous and parent != previous:
            back = f"The conversation went back to {words(parent) or 'its start'}."
            transcript.say(Ids(f"branch-{entry_id}").own, "system", back)
        before = len(transcript.events)
        _entry(transcript, Ids(entry_id), record)
        previous = entry_id
        if added := transcript.events[before:]:
            open_call = _likeliest_spawn(added)
        if open_call:  # A sub-agent names the entry at which it began.
            transcript.spawns[entry_id] = open_call


def _header(transcript: Transcript, header: Record) -> None:
    transcript.folder = words(header.get("cwd"))
    transcript.model = words(header.get("modelId"))
    if entry := words(part(header, "agent").get("parentEntryId")):
        transcript.aliases.append(entry)
    transcript.origin = transcript.identity.parent  # It may open with copies of their turns.
    if origin := words(header.get("parentSession") or header.get("branchedFrom")):
        transcript.origin = PureWindowsPath(origin).name.removesuffix(".jsonl").split("_", 1)[-1]


def _likeliest_spawn(events: list[Event]) -> str | None:
    calls = [event for event in events if event["role"] == "tool_call"]
    calls.sort(key=lambda call: "agent" not in call.get("tool", ""))
    return calls[0]["call"] if calls else None


def _entry(transcript: Transcript, ids: Ids, record: Record) -> None:
    match kind := words(record.get("type")):
        case "message":
            _message(transcript, ids, part(record, "message"))
        case "compaction" | "branch_summary":
            transcript.say(ids.own, "system", content_text(record.get("summary")), MESSAGE_LIMIT)
        case "custom_message":
            transcript.say(ids.own, "system", content_text(record.get("content")), MESSAGE_LIMIT)
        case "session_info":
            transcript.name = words(record.get("name"))
        case "model_change":
            transcript.model = words(record.get("modelId")) or transcript.model
        case _ if not _QUIET.match(kind or ""):
            transcript.unknown[kind or "(no type)"] += 1


def _message(transcript: Transcript, ids: Ids, message: Record) -> None:
    content = message.get("content")
    match role := words(message.get("role")):
        case "user":
            transcript.say(ids.own, "user", content_text(content))
        case "assistant":
            _reply(transcript, ids, message)
        case "toolResult":
            text = content_text(content)
            event = transcript.result(
                ids.own, message.get("toolCallId"), text, *_ending(message, text[-_LAST_LINE:])
            )
            transcript.name_tool(event, message.get("toolName"))
        case "bashExecution":
            # The user ran this one, and may have asked that no model see it.
            if not message.get("excludeFromContext"):
                _user_shell(transcript, ids, message)
        case "custom" | "branchSummary" | "compactionSummary":
            text = content_text(message.get("summary") or content)
            transcript.say(ids.own, "system", text, MESSAGE_LIMIT)
        case _:
            transcript.unknown[f"message/{role}"] += 1


def _reply(transcript: Transcript, ids: Ids, message: Record) -> None:
    transcript.model = words(message.get("model")) or transcript.model
    reply, usage = transcript.reply(ids.own, message.get("model")), part(message, "usage")
    reply.count(*map(usage.get, ("input", "output", "cacheRead", "cacheWrite")))
    reply.cost_usd = part(usage, "cost").get("total")
    for block in blocks(message.get("content")):
        if block.get("type") == "toolCall":
            event: Event | None = transcript.call(
                ids.next, block.get("id"), block.get("name"), block.get("arguments")
            )
        else:
            event = transcript.say(ids.next, "assistant", content_text(block))
        reply.first = reply.first or event
        ids.took(event)
    error = transcript.say(ids.next, "system", content_text(message.get("errorMessage")))
    reply.first = reply.first or (error if reply.usage else None)


def _ending(message: Record, last_line: str) -> tuple[str, int | None]:
    details = part(message, "details")
    if not message.get("isError"):
        # Zi's `code` tool succeeds even when a call that its script made does not.
        states = (call.get("state") or call.get("status") for call in objects(details.get("calls")))
        return "failed" if "failed" in states else "succeeded", None
    stopped = any(details.get(key) in ("cancelled", "aborted") for key in ("outcome", "reason"))
    if stopped or _CANCELLED.search(last_line):
        return "cancelled", None
    return "failed", int(code[1]) if (code := _EXIT_CODE.search(last_line)) else None


def _user_shell(transcript: Transcript, ids: Ids, message: Record) -> None:
    call = ids.own
    ids.took(event := transcript.call(call, call, "bash", message.get("command")))
    transcript.name_tool(event, USER_SHELL)
    code = message.get("exitCode")
    result = "cancelled" if message.get("cancelled") else "failed" if code else "succeeded"
    transcript.result(ids.next, call, message.get("output"), result, code)
