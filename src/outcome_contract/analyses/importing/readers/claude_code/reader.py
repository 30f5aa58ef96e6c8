"""From Claude Code's lines to events."""

import re
from collections.abc import Container
from pathlib import Path

from outcome_contract.analyses.events import Event
from outcome_contract.analyses.importing.content import Record, blocks, content_text, part, words
from outcome_contract.analyses.importing.files import File
from outcome_contract.analyses.importing.keeping import MESSAGE_LIMIT
from outcome_contract.analyses.importing.readers.claude_code import lines
from outcome_contract.analyses.importing.readers.claude_code.prompts import Queue, authored
from outcome_contract.analyses.importing.transcript import Identity, Ids, Reply, Transcript, whole

_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_SPAWNING_TOOLS = ("Agent", "Task", "Skill")
_PROMPT_KEY_LENGTH = 2_000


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
    """The files of the sub-agents of the session in `path`."""
    return sorted((path.parent / path.stem / "subagents").rglob("agent-*.jsonl"))


def read(file: File, transcript: Transcript, with_files: Container[str]) -> None:
    """Sub-agents that are not among `with_files` are read from the lines that repeat them."""
    reader = _Reader(transcript, with_files)
    for number, line in file.records(lines.decode_line):
        reader.read(number, line)
    reader.finish()


class _Reader:
    def __init__(self, transcript: Transcript, with_files: Container[str]) -> None:
        self.transcript = transcript
        self._with_files = with_files
        self._prefix = f"{transcript.identity.id[:100]}-" if transcript.identity.parent else ""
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
        transcript.saw_time(line.get("timestamp"))
        transcript.folder = transcript.folder or words(line.get("cwd"))
        ids = Ids(words(line.get("uuid")) or f"{self._prefix}line-{number}")
        if kind in ("user", "assistant", "system", "attachment"):
            if ids.own in self._seen:
                return
            self._seen.add(ids.own)
        match kind:
            case "assistant":
                self._note_origin(line)
                self._assistant(ids, line, part(line, "message"))
            case "user":
                self._note_origin(line)
                self._user(ids, line, part(line, "message"))
            case "attachment":
                self._attachment(ids, part(line, "attachment"))
            case "system":
                self._system(ids, line)
            case "queue-operation":
                self._queued(ids, line)
            case _ if "customTitle" in line or "aiTitle" in line:
                given = {key: words(line.get(key)) for key in ("customTitle", "aiTitle")}
                self._titles |= {key: title for key, title in given.items() if title}
            case "summary":
                self._summaries[words(line.get("leafUuid")) or ""] = content_text(
                    line.get("summary")
                )
            case "worktree-state":
                repository = words(part(line, "worktreeSession").get("originalCwd"))
                transcript.folder = repository or transcript.folder
            case _ if not isinstance(kind, str) or kind not in lines.BOOKKEEPING:
                transcript.unknown[words(kind) or "(no type)"] += 1

    def finish(self) -> None:
        transcript = self.transcript
        transcript.saw_time(self._last_progress)  # A tool may still be at work.
        # A summary may be of another session, which the line that it ends at would show.
        summaries = [text for leaf, text in self._summaries.items() if leaf in self._seen]
        named = self._titles.get("customTitle") or self._titles.get("aiTitle")
        transcript.name = named or words(summaries[-1] if summaries else None)
        transcript.unsettled.update(event["id"] for _, event in self._queue.waiting)
        for mirror in self._mirrors.values():
            mirror.finish()
            transcript.mirrored += [mirror.transcript, *mirror.transcript.mirrored]

    def _note_origin(self, line: Record) -> None:
        identity = self.transcript.identity
        session = part(line, "forkedFrom").get("sessionId") or line.get("sessionId")
        if session != identity.id and not identity.parent:
            self.transcript.origin = words(session) or self.transcript.origin

    def _assistant(self, ids: Ids, line: Record, message: Record) -> None:
        transcript, first = self.transcript, None
        for block in blocks(message.get("content")):
            if block.get("type") in ("tool_use", "server_tool_use"):
                event: Event | None = self._call(ids, block)
            else:
                text = content_text(block)
                own = line.get("isApiErrorMessage") or text == "No response requested."
                event = transcript.say(ids.next, "system" if own else "assistant", text)
            first = first or event
            ids.took(event)
        if message.get("model") == "<synthetic>":
            return
        # One reply spans several lines, and the last has its final count.
        key = f"{words(message.get('id')) or ids.own} {line.get('requestId')}"
        if (reply := self._replies.get(key)) is None:
            reply = self._replies[key] = transcript.reply(ids.own, message.get("model"))
            if transcript.opening is None and words(message.get("id")):
                transcript.opening = key[:_PROMPT_KEY_LENGTH]
        reply.first = reply.first or first
        usage, before = part(message, "usage"), reply.usage
        cached = usage.get("cache_read_input_tokens"), usage.get("cache_creation_input_tokens")
        reply.count(usage.get("input_tokens"), usage.get("output_tokens"), *cached)
        if reply.usage is not before:
            reply.kept_an_hour = whole(
                part(usage, "cache_creation").get("ephemeral_1h_input_tokens")
            )
            reply.cost_usd = line.get("costUSD")

    def _call(self, ids: Ids, block: Record) -> Event:
        event = self.transcript.call(
            ids.next, block.get("id"), block.get("name"), block.get("input")
        )
        # A call that was interrupted never names its sub-agent, but did give it its first words.
        if prompt := words(part(block, "input").get("prompt")):
            self.transcript.spawns[prompt.strip()[:_PROMPT_KEY_LENGTH]] = event["call"]
        return event

    def _user(self, ids: Ids, line: Record, message: Record) -> None:
        transcript = self.transcript
        machine = line.get("isMeta") or part(line, "origin").get("kind") not in (None, "human")
        for block in blocks(message.get("content")):
            if block.get("type") == "tool_result":
                ids.took(self._result(ids, line, block))
                continue
            text = content_text(block).strip()
            if not transcript.events:
                transcript.aliases.append(text[:_PROMPT_KEY_LENGTH])
            context, typed = authored(text)
            self._queue.arrived(typed or context)
            if line.get("isCompactSummary") or line.get("isSidechain"):
                ids.took(transcript.say(ids.next, "system", text, MESSAGE_LIMIT))
            elif machine or not typed:
                is_summary = text.startswith("This session is being continued")
                ids.took(
                    transcript.say(ids.next, "system", text, is_summary * MESSAGE_LIMIT or None)
                )
            else:
                transcript.say(f"{ids.next}.context", "system", context)
                ids.took(transcript.say(ids.next, "user", typed))

    def _result(self, ids: Ids, line: Record, block: Record) -> Event:
        text = content_text(block.get("content"))
        ending = lines.ending(text, block.get("is_error"))
        event = self.transcript.result(ids.next, block.get("tool_use_id"), text, *ending)
        if event.get("tool") in _SPAWNING_TOOLS and (
            agent := words(lines.agent_in(line.get("toolUseResult")).get("agentId"))
        ):
            self.transcript.spawns.setdefault(agent, event["call"])
        return event

    def _queued(self, ids: Ids, line: Record) -> None:
        context, typed = authored(content_text(line.get("content")))
        if line.get("operation") != "enqueue":
            self._queue.change(line.get("operation"), typed or context)
        elif event := self.transcript.say(ids.own, "user" if typed else "system", typed or context):
            self._queue.waiting.append((typed or context, event))

    def _attachment(self, ids: Ids, attachment: Record) -> None:
        match attachment.get("type"):
            case "queued_command":
                context, typed = authored(content_text(attachment.get("prompt")))
                by_hand = typed and attachment.get("commandMode") in (None, "prompt", "bash")
                if not self._queue.has(typed or context):
                    self.transcript.say(ids.own, "user" if by_hand else "system", typed or context)
            case "hook_non_blocking_error" | "hook_blocking_error" | "hook_error_during_execution":
                blocking = part(attachment, "blockingError").get("blockingError")
                said = [blocking, *map(attachment.get, ("stderr", "stdout", "content"))]
                name = words(attachment.get("hookName")) or "A hook"
                self.transcript.say(ids.own, "system", f"{name} failed: {content_text(said)}")

    def _system(self, ids: Ids, line: Record) -> None:
        match subtype := words(line.get("subtype")):
            case "api_error":
                self.transcript.say(ids.own, "system", lines.api_error(line))
            case "stop_hook_summary":
                if errors := content_text(line.get("hookErrors")):
                    self.transcript.say(ids.own, "system", f"A stop hook failed: {errors}")
            case "local_command":
                context, typed = authored(content_text(line.get("content")))
                self._queue.arrived(typed or context)
                self.transcript.say(ids.own, "system", typed or context)
            case str() if subtype not in lines.QUIET_SUBTYPES:
                self.transcript.unknown[f"system/{subtype}"] += 1

    def _progress(self, number: int, line: Record) -> None:
        transcript, data = self.transcript, lines.agent_in(line.get("data"))
        self._last_progress = line.get("timestamp")
        if not (agent := words(data.get("agentId"))) or agent == transcript.identity.id:
            return
        if call := words(line.get("parentToolUseID")):
            transcript.spawns.setdefault(agent, call)
        if agent in self._with_files:
            return
        if agent not in self._mirrors:
            transcript.keeper.count_reply()
            identity = Identity("claude_code", agent, transcript.identity.id)
            self._mirrors[agent] = _Reader(Transcript(identity, transcript.keeper), ())
        repeated = lines.line_in(data.get("message"))
        if repeated.get("type") in ("user", "assistant"):
            self._mirrors[agent].read(number, {"timestamp": line.get("timestamp"), **repeated})
