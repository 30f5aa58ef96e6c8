"""pi's `<time>_<id>.jsonl` and Zi's `<id>.jsonl`, which share a header and their messages.

Only the entry types named here are kept. So a Zi operation outcome, which must never reach a
model, stays out, as do the results that other releases of Zi write in its place.
"""

import re
from pathlib import Path, PureWindowsPath

from outcome_contract.analyses.events import Event
from outcome_contract.analyses.events.event import USER_SHELL
from outcome_contract.analyses.importing.content import (
    Record,
    blocks,
    content_text,
    nested,
    nonblank,
    objects,
)
from outcome_contract.analyses.importing.files import File
from outcome_contract.analyses.importing.transcript import (
    ID_LIMIT,
    Identity,
    Transcript,
    name_tool,
)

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
            parent = nonblank(nested(record, "agent").get("parentSessionId"))
            return Identity("zi" if is_zi else "pi", session, parent)
    return None


def read(file: File, transcript: Transcript) -> None:
    """An abandoned branch is work that was done, so every branch is kept, in file order."""
    previous = open_call = None
    for number, record in file.records():
        entry_id = nonblank(record.get("id")) or f"{transcript.identity.prefix}line-{number}"
        transcript.begin(entry_id, record.get("timestamp"))
        if record.get("type") == "session":
            _header(transcript, record)
            continue
        parent = record.get("parentId", previous)
        if transcript.identity.runtime == "pi" and previous and parent != previous:
            back = f"The conversation went back to {nonblank(parent) or 'its start'}."
            transcript.say("system", back, event_id=f"branch-{entry_id}"[:ID_LIMIT])
        before = len(transcript.events)
        _entry(transcript, record)
        previous = entry_id
        if added := transcript.events[before:]:
            open_call = _likeliest_spawn(added)
        if open_call:  # A sub-agent names the entry at which it began.
            transcript.spawns[entry_id] = open_call


def _header(transcript: Transcript, header: Record) -> None:
    transcript.folder = nonblank(header.get("cwd"))
    transcript.model = nonblank(header.get("modelId"))
    if entry := nonblank(nested(header, "agent").get("parentEntryId")):
        transcript.aliases.append(entry)
    transcript.origin = transcript.identity.parent  # It may open with copies of their turns.
    if origin := nonblank(header.get("parentSession") or header.get("branchedFrom")):
        transcript.origin = PureWindowsPath(origin).name.removesuffix(".jsonl").split("_", 1)[-1]


def _likeliest_spawn(events: list[Event]) -> str | None:
    calls = [event for event in events if event["role"] == "tool_call"]
    calls.sort(key=lambda call: "agent" not in call.get("tool", ""))
    return calls[0]["call"] if calls else None


def _entry(transcript: Transcript, record: Record) -> None:
    match kind := nonblank(record.get("type")):
        case "message":
            _message(transcript, nested(record, "message"))
        case "compaction" | "branch_summary":
            transcript.say("system", content_text(record.get("summary")), long=True)
        case "custom_message":
            transcript.say("system", content_text(record.get("content")), long=True)
        case "session_info":
            transcript.name = nonblank(record.get("name"))
        case "model_change":
            transcript.model = nonblank(record.get("modelId")) or transcript.model
        case _ if not _QUIET.match(kind or ""):
            transcript.unknown[kind or "(no type)"] += 1


def _message(transcript: Transcript, message: Record) -> None:
    content = message.get("content")
    match role := nonblank(message.get("role")):
        case "user":
            transcript.say("user", content_text(content))
        case "assistant":
            _reply(transcript, message)
        case "toolResult":
            text = content_text(content)
            event = transcript.result(
                message.get("toolCallId"), text, *_ending(message, text[-_LAST_LINE:])
            )
            name_tool(event, message.get("toolName"))
        case "bashExecution":
            # The user ran this one, and may have asked that no model see it.
            if not message.get("excludeFromContext"):
                _user_shell(transcript, message)
        case "custom" | "branchSummary" | "compactionSummary":
            text = content_text(message.get("summary") or content)
            transcript.say("system", text, long=True)
        case _:
            transcript.unknown[f"message/{role}"] += 1


def _reply(transcript: Transcript, message: Record) -> None:
    transcript.model = nonblank(message.get("model")) or transcript.model
    reply, usage = transcript.reply(message.get("model")), nested(message, "usage")
    reply.count(*map(usage.get, ("input", "output", "cacheRead", "cacheWrite")))
    reply.cost_usd = nested(usage, "cost").get("total")
    for block in blocks(message.get("content")):
        if block.get("type") == "toolCall":
            event: Event | None = transcript.call(
                block.get("id"), block.get("name"), block.get("arguments")
            )
        else:
            event = transcript.say("assistant", content_text(block))
        reply.first = reply.first or event
    error = transcript.say("system", content_text(message.get("errorMessage")))
    reply.first = reply.first or (error if reply.usage else None)


def _ending(message: Record, last_line: str) -> tuple[str, int | None]:
    details = nested(message, "details")
    if not message.get("isError"):
        # Zi's `code` tool succeeds even when a call that its script made does not.
        states = (call.get("state") or call.get("status") for call in objects(details.get("calls")))
        return "failed" if "failed" in states else "succeeded", None
    stopped = any(details.get(key) in ("cancelled", "aborted") for key in ("outcome", "reason"))
    if stopped or _CANCELLED.search(last_line):
        return "cancelled", None
    return "failed", int(code[1]) if (code := _EXIT_CODE.search(last_line)) else None


def _user_shell(transcript: Transcript, message: Record) -> None:
    call = transcript.record_id
    name_tool(transcript.call(call, "bash", message.get("command")), USER_SHELL)
    code = message.get("exitCode")
    result = "cancelled" if message.get("cancelled") else "failed" if code else "succeeded"
    transcript.result(call, message.get("output"), result, code)
