"""From Codex's lines to events."""

import re
from pathlib import Path

from outcome_contract.analyses.events import Event
from outcome_contract.analyses.importing.content import (
    Record,
    content_text,
    count_in,
    nested,
    nonblank,
)
from outcome_contract.analyses.importing.files import File
from outcome_contract.analyses.importing.readers.codex.calls import Calls
from outcome_contract.analyses.importing.replies import Reply
from outcome_contract.analyses.importing.transcript import (
    Identity,
    Transcript,
)

# Codex gives the model its surroundings as user messages.
_CONTEXT = re.compile(
    r"\s*(?:<(?:environment_context|user_instructions|turn_aborted|subagent_notification|skill"
    r"|recommended_plugins|user_shell_command|user_action|hook_prompt|goal_context)[> ]"
    r"|# AGENTS\.md instructions|Warning: apply_patch was requested)"
)
_FROM_AN_EDITOR = "## My request for Codex:"
# Each kind of call, and the key that has its arguments.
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
            spawn = nested(meta, "source", "subagent", "thread_spawn")
            parent = spawn.get("parent_thread_id")
            if meta.get("thread_source") == "subagent" or "subagent" in nested(meta, "source"):
                parent = parent or meta.get("parent_thread_id")
            return Identity("codex", thread, nonblank(parent))
        case {"id": str(thread), "timestamp": str()} if thread:
            if record.keys() <= {"id", "timestamp", "instructions", "git"}:
                return Identity("codex", thread)
    return None


def read(file: File, transcript: Transcript) -> None:
    """Records have no ids, so events are named by their line."""
    reader = _Reader(transcript)
    last = repeats = 0  # Two writers may have left their records on one line.
    for number, record in file.records():
        repeats, last = repeats + 1 if number == last else 0, number
        record_id = f"{transcript.identity.prefix}line-{number}" + f".{repeats}" * bool(repeats)
        transcript.begin(record_id, record.get("timestamp"))
        before = len(transcript.events)
        reader.is_inherited = count_in(record.get("ordinal", number - 1)) < reader.own_from
        if "payload" in record:
            reader.read(nonblank(record.get("type")), nested(record, "payload"))
        elif "type" in record:
            reader.read("response_item", record)
        for event in transcript.events[before:] if reader.is_inherited else ():
            event["inherited"] = True


class _Reader:
    def __init__(self, transcript: Transcript) -> None:
        self._transcript = transcript
        self.own_from = 0  # A sub-agent's lines before this ordinal are its parent's.
        self.is_inherited = False
        self._calls = Calls(transcript)
        self._reply: Reply | None = None  # The one that has yet to be given its tokens.
        self._total: object = None
        # The last message and the last count of tokens, each until its copy in another record.
        self._unpaired: tuple[str, str, str] | None = None
        self._counted: tuple[str, object] | None = None
        self._interrupted = False

    def read(self, kind: str | None, payload: Record) -> None:
        transcript, subkind = self._transcript, nonblank(payload.get("type"))
        match kind, subkind:
            case "session_meta", _:
                self._meta(payload)
            case "turn_context", _:
                transcript.model = nonblank(payload.get("model")) or transcript.model
                self._calls.asks_permission = _asks_permission(payload)
            case "response_item", "message":
                self._item(payload)
            case "event_msg", "user_message" | "agent_message":
                role = "user" if subkind == "user_message" else "assistant"
                self._message(kind, role, content_text(payload.get("message")))
            case "response_item", "agent_message":
                route = f"From {payload.get('author')} to {payload.get('recipient')}"
                text = content_text(payload.get("content")) or "[encrypted]"
                transcript.say("system", f"{route}: {text}", long=True)
            case "response_item", str() if subkind in _CALLS:
                name = payload.get("name") or subkind.removesuffix("_call")
                self._call(payload, name, payload.get(_CALLS[subkind]))
            case "response_item", "local_shell_call" | "web_search_call" as call:
                self._call(payload, call.removesuffix("_call"), payload.get("action"))
            case "response_item", str() if subkind.endswith("_output"):
                self._unpaired = None
                self._calls.output(payload)
            case "event_msg", "item_completed":
                self._calls.ended(nested(payload, "item").get("id"), nested(payload, "item"))
            case "event_msg", str() if subkind in _ENDS:
                self._calls.ended(payload.get("call_id"), payload)
            case "event_msg", "collab_agent_spawn_end":
                self._calls.spawned(payload.get("new_thread_id"), payload.get("call_id"))
            case "event_msg", "token_count":
                info = nested(payload, "info")
                total = info.get("total_token_usage")
                if total is None or total != self._total:  # It is repeated with each rate limit.
                    self._count(kind, nested(info, "last_token_usage"))
                self._total = total or self._total
            case "token_usage_record", _:
                self._count(kind, nested(payload, "usage"))
            case "event_msg", "turn_aborted":
                self._aborted(nonblank(payload.get("reason")))
            case "event_msg", "thread_rolled_back":
                transcript.say("system", "The conversation went back to an earlier turn.")
            case "event_msg", "error" | "stream_error":
                transcript.say("system", content_text(payload.get("message")))
            case "compacted", _:
                text = content_text(payload.get("message"))
                transcript.say("system", text, long=True)
            case _:
                name = f"{kind}/{subkind}" if kind in ("response_item", "event_msg") else f"{kind}"
                if not _QUIET.match(name):
                    transcript.unknown[name] += 1

    def _meta(self, meta: Record) -> None:
        """A fork has its own header first, and then its origin's."""
        transcript = self._transcript
        if meta.get("id") != transcript.identity.id:
            transcript.origin = transcript.origin or nonblank(meta.get("id"))
            return
        transcript.saw_time(meta.get("timestamp"))
        transcript.folder = transcript.folder or nonblank(meta.get("cwd"))
        transcript.origin = transcript.origin or nonblank(meta.get("forked_from_id"))
        if transcript.identity.parent:
            self.own_from = count_in(meta.get("subagent_history_start_ordinal"))
        if path := nonblank(nested(meta, "source", "subagent", "thread_spawn").get("agent_path")):
            transcript.aliases += path, path.rpartition("/")[2]

    def _item(self, item: Record) -> None:
        role, text = item.get("role"), content_text(item.get("content"))
        kinds = nested(item, "internal_chat_message_metadata_passthrough").get("content_item_kinds")
        if role == "user" and isinstance(kinds, list) and kinds:
            role = "user" if any(str(kind).startswith("user.") for kind in kinds) else "context"
        if role in ("user", "assistant", "context"):
            self._message("response_item", role, text)

    def _message(self, kind: str, role: str, text: str) -> None:
        """Most files hold each message twice, as an item and as an event; the item adds images."""
        if role == "context" or (role == "user" and _CONTEXT.match(text)):
            role = "system"
            self._interrupted |= text.lstrip().startswith("<turn_aborted>")
        elif role == "user" and text.lstrip().startswith("#") and _FROM_AN_EDITOR in text:
            text = text.partition(_FROM_AN_EDITOR)[2].strip()
        if not nonblank(text):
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
        event = self._transcript.say(role, text)
        if role == "assistant" and not self.is_inherited:
            self._replied(event)
        elif role == "user":
            self._reply, self._interrupted = None, False

    def _replied(self, event: Event | None) -> Reply:
        self._reply = self._reply or self._transcript.reply(self._transcript.model)
        self._reply.first = self._reply.first or event
        return self._reply

    def _count(self, kind: str, usage: Record) -> None:
        """Newer files state each reply's usage in two kinds of record."""
        read, written, given, output = (
            count_in(usage.get(f"{key}_tokens"))
            for key in ("cached_input", "cache_write_input", "input", "output")
        )
        if not given + output or self.is_inherited:
            return
        other, self._counted = self._counted, (kind, (given, output))
        if other and other[0] != kind and other[1] == (given, output):
            self._counted = None
            return
        self._replied(None).count(max(given - read - written, 0), output, read, written)
        self._reply = None

    def _call(self, item: Record, tool: object, arguments: object) -> None:
        self._unpaired = None
        event = self._calls.begin(item, tool, arguments)
        if not self.is_inherited:
            self._replied(event)

    def _aborted(self, reason: str | None) -> None:
        """Newer files have already said so, in a message to the model."""
        if not self._interrupted:
            self._transcript.say("system", f"The turn was aborted: {reason or 'unknown'}.")
        self._reply, self._interrupted = None, False
        self._calls.abandon()


def _asks_permission(context: Record) -> bool:
    is_user = context.get("approvals_reviewer") in (None, "user")
    return is_user and context.get("approval_policy") not in (None, "never")
