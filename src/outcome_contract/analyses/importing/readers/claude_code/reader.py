"""From Claude Code's lines to events."""

import re
from pathlib import Path

from outcome_contract.analyses.events import Event
from outcome_contract.analyses.importing.content import (
    Record,
    blocks,
    content_text,
    count_in,
    nested,
    nonblank,
)
from outcome_contract.analyses.importing.files import File
from outcome_contract.analyses.importing.readers.claude_code import lines
from outcome_contract.analyses.importing.readers.claude_code.prompts import Queue, authored
from outcome_contract.analyses.importing.replies import Reply
from outcome_contract.analyses.importing.transcript import (
    Identity,
    Transcript,
)

_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_SPAWNING_TOOLS = ("Agent", "Task", "Skill")
_TIMED_TOOLS = ("WebFetch", "WebSearch")  # These may ask for permission, and say how long they ran.
_KEY_LENGTH = 2_000


def identify(path: Path, record: Record) -> Identity | None:
    """The file has no header, so it is recognized by its first message."""
    match record:
        case {"type": "user" | "assistant", "message": dict()}:
            stem = path.name.partition(".")[0]
            # A resumed session's file can open with lines that carry the earlier session's id.
            if _UUID.fullmatch(stem):
                return Identity("claude_code", stem)
            if session := nonblank(record.get("sessionId")):
                if record.get("isSidechain"):
                    return Identity("claude_code", nonblank(record.get("agentId")) or stem, session)
                return Identity("claude_code", session)
    return None


def subagent_files(path: Path) -> list[Path]:
    """The files of the sub-agents of the session in `path`."""
    return sorted((path.parent / path.stem / "subagents").rglob("agent-*.jsonl"))


def read(file: File, transcript: Transcript) -> None:
    """A sub-agent that has no file is read from the `progress` lines that repeat its own."""
    reader = _Reader(transcript)
    for number, line in file.records(lines.decode_line):
        reader.read(number, line)
    reader.finish()


class _Reader:
    def __init__(self, transcript: Transcript) -> None:
        self.transcript = transcript
        self._asks_permission = True
        self._seen: set[str] = set()
        self._replies: dict[str, Reply] = {}
        self._queue = Queue()
        self._last_progress: object = None
        self._mirrors: dict[str, _Reader] = {}
        self._titles: dict[str, str] = {}
        self._summaries: dict[str, str] = {}

    def read(self, number: int, line: Record) -> None:
        transcript, kind = self.transcript, line.get("type")
        if kind == "progress":
            self._progress(number, line)
            return
        record_id = nonblank(line.get("uuid")) or f"{transcript.identity.prefix}line-{number}"
        transcript.begin(record_id, line.get("timestamp"))
        transcript.folder = transcript.folder or nonblank(line.get("cwd"))
        if "permissionMode" in line:
            self._asks_permission = line["permissionMode"] not in lines.MODES_THAT_NEVER_ASK
        if kind in ("user", "assistant", "system", "attachment"):
            if transcript.record_id in self._seen:
                return
            self._seen.add(transcript.record_id)
        match kind:
            case "assistant":
                self._note_origin(line)
                self._assistant(line, nested(line, "message"))
            case "user":
                self._note_origin(line)
                self._user(line, nested(line, "message"))
            case "attachment":
                self._attachment(nested(line, "attachment"))
            case "system":
                self._system(line)
            case "queue-operation":
                self._queued(line)
            case _ if "customTitle" in line or "aiTitle" in line:
                given = {key: nonblank(line.get(key)) for key in ("customTitle", "aiTitle")}
                self._titles |= {key: title for key, title in given.items() if title}
            case "summary":
                leaf = nonblank(line.get("leafUuid")) or ""
                self._summaries[leaf] = content_text(line.get("summary"))
            case "worktree-state":
                repository = nonblank(nested(line, "worktreeSession").get("originalCwd"))
                transcript.folder = repository or transcript.folder
            case _ if not isinstance(kind, str) or kind not in lines.BOOKKEEPING:
                transcript.unknown[nonblank(kind) or "(no type)"] += 1

    def finish(self) -> None:
        transcript = self.transcript
        transcript.saw_time(self._last_progress)  # A tool may still be at work.
        # A summary may be of another session, which the line that it ends at would show.
        summaries = [text for leaf, text in self._summaries.items() if leaf in self._seen]
        named = self._titles.get("customTitle") or self._titles.get("aiTitle")
        transcript.name = named or nonblank(summaries[-1] if summaries else None)
        transcript.unsettled.update(event["id"] for _, event in self._queue.waiting)
        for mirror in self._mirrors.values():
            mirror.finish()
            transcript.mirrored.append(mirror.transcript)

    def _note_origin(self, line: Record) -> None:
        identity = self.transcript.identity
        session = nested(line, "forkedFrom").get("sessionId") or line.get("sessionId")
        if session != identity.id and not identity.parent:
            self.transcript.origin = nonblank(session) or self.transcript.origin

    def _assistant(self, line: Record, message: Record) -> None:
        transcript, first = self.transcript, None
        for block in blocks(message.get("content")):
            if block.get("type") in ("tool_use", "server_tool_use"):
                event: Event | None = self._call(block)
            else:
                text = content_text(block)
                own = line.get("isApiErrorMessage") or text == "No response requested."
                event = transcript.say("system" if own else "assistant", text)
            first = first or event
        if message.get("model") == "<synthetic>":
            return
        # One reply spans several lines, and the last has its final count.
        message_id = nonblank(message.get("id"))
        key = f"{message_id or transcript.record_id} {line.get('requestId')}"
        if (reply := self._replies.get(key)) is None:
            reply = self._replies[key] = transcript.reply(message.get("model"))
            if message_id:
                transcript.reply_ids.append(key[:_KEY_LENGTH])
        reply.first = reply.first or first
        usage = nested(message, "usage")
        cached = usage.get("cache_read_input_tokens"), usage.get("cache_creation_input_tokens")
        if reply.count(usage.get("input_tokens"), usage.get("output_tokens"), *cached):
            written = nested(usage, "cache_creation")
            reply.kept_an_hour = count_in(written.get("ephemeral_1h_input_tokens"))
            reply.cost_usd = line.get("costUSD")

    def _call(self, block: Record) -> Event:
        event = self.transcript.call(block.get("id"), block.get("name"), block.get("input"))
        # A call that was interrupted never names its sub-agent, but did give it its first words.
        if prompt := nonblank(nested(block, "input").get("prompt")):
            self.transcript.spawns[prompt.strip()[:_KEY_LENGTH]] = event["call"]
        return event

    def _user(self, line: Record, message: Record) -> None:
        transcript = self.transcript
        machine = line.get("isMeta") or nested(line, "origin").get("kind") not in (None, "human")
        for block in blocks(message.get("content")):
            if block.get("type") == "tool_result":
                self._result(line, block)
                continue
            text = content_text(block).strip()
            if not transcript.events:
                transcript.aliases.append(text[:_KEY_LENGTH])
            context, typed = authored(text)
            self._queue.arrived(typed or context)
            if line.get("isCompactSummary") or line.get("isSidechain"):
                transcript.say("system", text, long=True)
            elif machine or not typed:
                is_summary = text.startswith("This session is being continued")
                transcript.say("system", text, long=is_summary)
            else:
                transcript.say("system", context, event_id=f"{transcript.next_id}.context")
                transcript.say("user", typed)

    def _result(self, line: Record, block: Record) -> None:
        transcript, text = self.transcript, content_text(block.get("content"))
        ending = lines.ending(text, block.get("is_error"))
        event = transcript.result(block.get("tool_use_id"), text, *ending)
        if (tool := event.get("tool")) in _SPAWNING_TOOLS:
            if agent := nonblank(lines.details_in(line.get("toolUseResult")).get("agentId")):
                transcript.spawns.setdefault(agent, event["call"])
        elif tool in _TIMED_TOOLS and self._asks_permission:
            details = lines.details_in(line.get("toolUseResult"))
            transcript.ran_for(event["call"], lines.seconds_run(details))

    def _queued(self, line: Record) -> None:
        context, typed = authored(content_text(line.get("content")))
        if line.get("operation") != "enqueue":
            self._queue.change(line.get("operation"), typed or context)
        elif event := self.transcript.say("user" if typed else "system", typed or context):
            self._queue.waiting.append((typed or context, event))

    def _attachment(self, attachment: Record) -> None:
        match attachment.get("type"):
            case "queued_command":
                context, typed = authored(content_text(attachment.get("prompt")))
                by_hand = typed and attachment.get("commandMode") in (None, "prompt", "bash")
                if not self._queue.has(typed or context):
                    self.transcript.say("user" if by_hand else "system", typed or context)
            case "hook_non_blocking_error" | "hook_blocking_error" | "hook_error_during_execution":
                blocking = nested(attachment, "blockingError").get("blockingError")
                said = [blocking, *map(attachment.get, ("stderr", "stdout", "content"))]
                name = nonblank(attachment.get("hookName")) or "A hook"
                self.transcript.say("system", f"{name} failed: {content_text(said)}")

    def _system(self, line: Record) -> None:
        match subtype := nonblank(line.get("subtype")):
            case "api_error":
                self.transcript.say("system", lines.api_error(line))
            case "stop_hook_summary":
                if errors := content_text(line.get("hookErrors")):
                    self.transcript.say("system", f"A stop hook failed: {errors}")
            case "local_command":
                context, typed = authored(content_text(line.get("content")))
                self._queue.arrived(typed or context)
                self.transcript.say("system", typed or context)
            case str() if subtype not in lines.QUIET_SUBTYPES:
                self.transcript.unknown[f"system/{subtype}"] += 1

    def _progress(self, number: int, line: Record) -> None:
        transcript, data = self.transcript, lines.details_in(line.get("data"))
        self._last_progress, call = line.get("timestamp"), nonblank(line.get("parentToolUseID"))
        if call and "elapsedTimeSeconds" in data and self._asks_permission:
            transcript.saw_time(self._last_progress)
            transcript.ran_for(call, data["elapsedTimeSeconds"])
        if not (agent := nonblank(data.get("agentId"))) or agent == transcript.identity.id:
            return
        if call:
            transcript.spawns.setdefault(agent, call)
        if agent in transcript.with_files:
            return
        if agent not in self._mirrors:
            transcript.keeper.count_reply()  # So that endless sub-agents reach a limit too.
            identity = Identity("claude_code", agent, transcript.identity.id)
            self._mirrors[agent] = _Reader(Transcript(identity, transcript.keeper))
        repeated = lines.line_in(data.get("message"))
        if repeated.get("type") in ("user", "assistant"):
            self._mirrors[agent].read(number, {"timestamp": line.get("timestamp"), **repeated})
