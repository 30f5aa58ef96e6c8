"""From Codex's lines to events."""

import re
from collections.abc import Container
from pathlib import Path

from outcome_contract.analyses.events import Event
from outcome_contract.analyses.importing.content import Record, content_text, part, words
from outcome_contract.analyses.importing.files import File
from outcome_contract.analyses.importing.keeping import MESSAGE_LIMIT
from outcome_contract.analyses.importing.readers.codex import endings
from outcome_contract.analyses.importing.transcript import Identity, Reply, Transcript, end, whole

# Codex gives the model its surroundings as user messages.
_CONTEXT = re.compile(
    r"\s*(?:<(?:environment_context|user_instructions|turn_aborted|subagent_notification|skill"
    r"|recommended_plugins|user_shell_command|user_action|hook_prompt|goal_context)[> ]"
    r"|# AGENTS\.md instructions|Warning: apply_patch was requested)"
)
_FROM_AN_EDITOR = "## My request for Codex:"
_SPAWNED = re.compile(r'"(?:agent_id|task_name|agent_path)": ?"([^"]+)"')
_CALLS = {
    "function_call": "arguments",
    "custom_tool_call": "input",
    "tool_search_call": "arguments",
}
_ENDS = ("exec_command_end", "patch_apply_end", "mcp_tool_call_end")
_QUIET = re.compile(
    r"(?:response_item/(?:reasoning|ghost_snapshot|compaction\w*|image_generation_call)|world_state"
    r"|event_msg/(?:agent_reasoning\w*|(?:task|turn)_(?:started|complete)|context_compacted|item_\w+"
    r"|\w+_(?:begin|end|delta)|(?:entered|exited)_review_mode|thread_\w+|view_image_tool_call"
    r"|guardian_assessment|dynamic_tool_call_\w+|plan_update|turn_diff|undo_completed|warning)"
    r"|inter_agent_communication\w*)$"
)


def identify(path: Path, record: Record) -> Identity | None:
    """By its header, which in the oldest files is not wrapped."""
    match record:
        case {"type": "session_meta", "payload": {"id": str(thread)} as meta} if thread:
            spawn = part(meta, "source", "subagent", "thread_spawn")
            parent = spawn.get("parent_thread_id")
            if meta.get("thread_source") == "subagent" or "subagent" in part(meta, "source"):
                parent = parent or meta.get("parent_thread_id")
            return Identity("codex", thread, words(parent))
        case {"id": str(thread), "timestamp": str()} if thread:
            if record.keys() <= {"id", "timestamp", "instructions", "git"}:
                return Identity("codex", thread)
    return None


def read(file: File, transcript: Transcript, _with_files: Container[str]) -> None:
    """Records have no ids, so events are named by their line."""
    reader = _Reader(transcript)
    # A line number alone would recur in each sub-agent's file.
    prefix = f"{transcript.identity.id[:100]}-" if transcript.identity.parent else ""
    last = repeats = 0
    for number, record in file.records():
        repeats, last = repeats + 1 if number == last else 0, number
        transcript.saw_time(record.get("timestamp"))
        event_id = f"{prefix}line-{number}" + f".{repeats}" * bool(repeats)
        before = len(transcript.events)
        reader.is_inherited = whole(record.get("ordinal", number - 1)) < reader.own_from
        if "payload" in record:
            reader.read(event_id, words(record.get("type")), part(record, "payload"))
        elif "type" in record:
            reader.read(event_id, "response_item", record)
        for event in transcript.events[before:] if reader.is_inherited else ():
            event["inherited"] = True


class _Reader:
    def __init__(self, transcript: Transcript) -> None:
        self._transcript = transcript
        self.own_from = 0  # A sub-agent's lines before this ordinal are its parent's.
        self.is_inherited = False
        self._unpaired: tuple[str, str, str] | None = None  # The last message, until its copy.
        self._reply: Reply | None = None
        self._total: object = None
        self._counted: tuple[str, object] | None = None
        self._open: list[str] = []  # The calls that have no output yet.
        self._early: dict[str, tuple[endings.Ending, str]] = {}
        self._unsure: dict[str, Event] = {}
        self._interrupted = False

    def read(self, event_id: str, kind: str | None, payload: Record) -> None:
        transcript, subkind = self._transcript, words(payload.get("type"))
        match kind, subkind:
            case "session_meta", _:
                self._meta(payload)
            case "turn_context", _:
                transcript.model = words(payload.get("model")) or transcript.model
            case "response_item", "message":
                self._item(event_id, payload)
            case "event_msg", "user_message" | "agent_message":
                role = "user" if subkind == "user_message" else "assistant"
                self._message(event_id, kind, role, content_text(payload.get("message")))
            case "response_item", "agent_message":
                route = f"From {payload.get('author')} to {payload.get('recipient')}"
                text = content_text(payload.get("content")) or "[encrypted]"
                transcript.say(event_id, "system", f"{route}: {text}", MESSAGE_LIMIT)
            case "response_item", str() if subkind in _CALLS:
                name = payload.get("name") or subkind.removesuffix("_call")
                self._call(event_id, payload, name, payload.get(_CALLS[subkind]))
            case "response_item", "local_shell_call" | "web_search_call" as call:
                self._call(event_id, payload, call.removesuffix("_call"), payload.get("action"))
            case "response_item", str() if subkind.endswith("_output"):
                self._output(event_id, payload)
            case "event_msg", "item_completed":
                self._ended(part(payload, "item").get("id"), part(payload, "item"))
            case "event_msg", str() if subkind in _ENDS:
                self._ended(payload.get("call_id"), payload)
            case "event_msg", "collab_agent_spawn_end":
                self._spawned(payload.get("new_thread_id"), payload.get("call_id"))
            case "event_msg", "token_count":
                info = part(payload, "info")
                total = info.get("total_token_usage")
                if total is None or total != self._total:  # It is repeated with each rate limit.
                    self._count(event_id, kind, part(info, "last_token_usage"))
                self._total = total or self._total
            case "token_usage_record", _:
                self._count(event_id, kind, part(payload, "usage"))
            case "event_msg", "turn_aborted":
                self._aborted(event_id, words(payload.get("reason")))
            case "event_msg", "thread_rolled_back":
                transcript.say(event_id, "system", "The conversation went back to an earlier turn.")
            case "event_msg", "error" | "stream_error":
                transcript.say(event_id, "system", content_text(payload.get("message")))
            case "compacted", _:
                text = content_text(payload.get("message"))
                transcript.say(event_id, "system", text, MESSAGE_LIMIT)
            case _:
                name = f"{kind}/{subkind}" if kind in ("response_item", "event_msg") else f"{kind}"
                if not _QUIET.match(name):
                    transcript.unknown[name] += 1

    def _meta(self, meta: Record) -> None:
        """A fork has its own header first, and then its origin's."""
        transcript = self._transcript
        if meta.get("id") != transcript.identity.id:
            transcript.origin = transcript.origin or words(meta.get("id"))
            return
        transcript.saw_time(meta.get("timestamp"))
        transcript.folder = transcript.folder or words(meta.get("cwd"))
        transcript.origin = transcript.origin or words(meta.get("forked_from_id"))
        if transcript.identity.parent:
            self.own_from = whole(meta.get("subagent_history_start_ordinal"))
        if path := words(part(meta, "source", "subagent", "thread_spawn").get("agent_path")):
            transcript.aliases += path, path.rpartition("/")[2]

    def _item(self, event_id: str, item: Record) -> None:
        role, text = item.get("role"), content_text(item.get("content"))
        kinds = part(item, "internal_chat_message_metadata_passthrough").get("content_item_kinds")
        if role == "user" and isinstance(kinds, list) and kinds:
            role = "user" if any(str(kind).startswith("user.") for kind in kinds) else "context"
        if role in ("user", "assistant", "context"):
            self._message(event_id, "response_item", role, text)

    def _message(self, event_id: str, kind: str, role: str, text: str) -> None:
        """Most files hold each message twice, as an item and as an event; the item adds images."""
        if role == "context" or (role == "user" and _CONTEXT.match(text)):
            role = "system"
            self._interrupted |= text.lstrip().startswith("<turn_aborted>")
        elif role == "user" and text.lstrip().startswith("#") and _FROM_AN_EDITOR in text:
            text = text.partition(_FROM_AN_EDITOR)[2].strip()
        if not words(text):
            return
        other, self._unpaired = self._unpaired, (kind, role, text)
        if (
            other
            and other[0] != kind
            and other[1] == role
            and (text in other[2] or other[2] in text)
        ):
            self._unpaired = None
            return
        event = self._transcript.say(event_id, role, text)
        if role == "assistant" and not self.is_inherited:
            self._replied(event_id, event)
        elif role == "user":
            self._reply, self._interrupted = None, False

    def _replied(self, event_id: str, event: Event | None) -> Reply:
        self._reply = self._reply or self._transcript.reply(event_id, self._transcript.model)
        self._reply.first = self._reply.first or event
        return self._reply

    def _count(self, event_id: str, kind: str, usage: Record) -> None:
        """Newer files state each reply's usage in two kinds of record."""
        read, written, given, output = (
            whole(usage.get(f"{key}_tokens"))
            for key in ("cached_input", "cache_write_input", "input", "output")
        )
        if not given + output or self.is_inherited:
            return
        other, self._counted = self._counted, (kind, (given, output))
        if other and other[0] != kind and other[1] == (given, output):
            self._counted = None
            return
        self._replied(event_id, None).count(max(given - read - written, 0), output, read, written)
        self._reply = None

    def _call(self, event_id: str, item: Record, tool: object, arguments: object) -> None:
        self._unpaired = None
        event = self._transcript.call(event_id, item.get("call_id"), tool, arguments)
        if not self.is_inherited:
            self._replied(event_id, event)
        if "call_id" in item:
            self._open = [*self._open[-100:], event["call"]]

    def _output(self, event_id: str, item: Record) -> None:
        self._unpaired = None
        call, text = words(item.get("call_id")) or "", content_text(item.get("output"))
        ending = endings.of_output(text.strip())
        if part(item, "output").get("success") is False and not ending.stated:
            ending = endings.Ending("failed")
        if call in self._early and (
            not ending.stated or self._early[call][0].result == "cancelled"
        ):
            ending, note = self._early.pop(call)
            text = text.rstrip() + note
        event = self._transcript.result(event_id, call, text, ending.result, ending.code)
        self._open = [other for other in self._open if other != call]
        if not ending.stated:
            self._unsure[call] = event
        if "agent" in event.get("tool", ""):
            for name in _SPAWNED.findall(text):
                self._spawned(name, call)

    def _ended(self, call: object, event: Record) -> None:
        """It comes before the output or after. A script's commands have ids of their own."""
        if not (ending := endings.of_event(event)):
            return
        call = words(call) or ""
        if call in self._unsure:
            end(self._unsure.pop(call), ending.result, ending.code)
        elif call in self._open:
            self._early[call] = ending, ""
        elif self._open and ending.result != "succeeded" and "call_id" not in event:
            command = content_text(event.get("command")).replace("\n", " ")
            how = ending.result if ending.code is None else f"ended with exit code {ending.code}"
            self._early.setdefault(self._open[-1], (ending, f"\n[{command or 'A step'} {how}]"))

    def _spawned(self, agent: object, call: object) -> None:
        if isinstance(agent, str) and isinstance(call, str):
            self._transcript.spawns.setdefault(agent, call)

    def _aborted(self, event_id: str, reason: str | None) -> None:
        """Newer files have already said so, in a message to the model."""
        if not self._interrupted:
            self._transcript.say(
                event_id, "system", f"The turn was aborted: {reason or 'unknown'}."
            )
        self._reply, self._interrupted, self._open = None, False, []
