"""Gemini CLI: `<project>/chats/session-<time>-<id>.jsonl`, or `.json` in its older form."""

import re
from pathlib import Path

from outcome_contract import _json
from outcome_contract.analyses.events import Event
from outcome_contract.analyses.importing.content import (
    Record,
    content_text,
    count_in,
    nested,
    nonblank,
    objects,
)
from outcome_contract.analyses.importing.files import File
from outcome_contract.analyses.importing.replies import Reply
from outcome_contract.analyses.importing.transcript import (
    Identity,
    Transcript,
)

DOCUMENT = "gemini_document"

_MACHINE = re.compile(
    r"\s*(?:<(?:session_context|hook_context|state_snapshot|scratchpad)>|System: "
    r"|I ran the following shell command:|This is the Gemini CLI\.)"
)
_AFTER_A_SUMMARY = "Got it. Thanks for the additional context!"
_FILES_FOLLOW = "--- Content from referenced files ---"
_RESULTS = {"success": "succeeded", "error": "failed", "cancelled": "cancelled"}
# A command that fails is still a success to Gemini. These lines follow whatever it printed.
_EXIT_CODE = re.compile(
    r"^Exit Code: (-?\d{1,10})(?:\n(?:Signal|Background PIDs|Process Group PGID): .*)*"
    r"(?:\n</\w+>)?\s*\Z",
    re.MULTILINE,
)
_TRAILER = 400
_HASH = re.compile(r"[0-9a-f]{64}")


def identify(path: Path, record: Record) -> Identity | None:
    """By its header. A sub-agent's file is in a folder that is named after its parent."""
    match record:
        case {"sessionId": str(session), "projectHash": _} if session:
            folder = path.absolute().parent.name
            parent = folder if record.get("kind") == "subagent" and folder != "chats" else None
            is_document = path.suffix.lower() == ".json" and "messages" in record
            return Identity("gemini", session, parent, DOCUMENT if is_document else None)
    return None


def read(file: File, transcript: Transcript) -> None:
    """What a rewind or a summary took from the model's view was still done, and is kept."""
    reader = _Reader(transcript)
    chats = file.path.absolute().parent
    if chats.name == "chats" and not _HASH.fullmatch(chats.parent.name):
        transcript.folder = chats.parent.name
    is_document = transcript.identity.format == DOCUMENT
    for number, record in [(1, file.document())] if is_document else file.records():
        if "$set" in record or "projectHash" in record:
            reader.patch(number, nested(record, "$set") or record)
        elif "$rewindTo" in record:
            transcript.at = None
            back = f"The conversation went back to before {nonblank(record['$rewindTo'])}."
            transcript.say("system", back, event_id=f"rewind-{number}")
        else:
            reader.message(f"line-{number}", record)


class _Reader:
    """A message is written again whenever it gains something, and its last form is kept."""

    def __init__(self, transcript: Transcript) -> None:
        self._transcript = transcript
        self._parts: dict[str, tuple[int, Event]] = {}  # With a hash of what each was made from.
        self._replies: dict[str, Reply] = {}
        self._said: set[int] = set()

    def patch(self, number: int, values: Record) -> None:
        """Follow a header or a `$set`, either of which may list every message so far."""
        self._transcript.name = nonblank(values.get("summary")) or self._transcript.name
        for key in ("startTime", "lastUpdated"):
            self._transcript.saw_time(values.get(key))
        messages, said = objects(values.get("messages")), set(self._said)
        texts = [content_text(message.get("content")).strip() for message in messages]
        for index, (message, text) in enumerate(zip(messages, texts, strict=True)):
            # After a summary, the last turns are written again under new ids.
            is_copy = hash(text) in said and nonblank(message.get("id")) not in self._parts
            if (text and is_copy) or text == _AFTER_A_SUMMARY:
                continue
            is_summary = texts[index + 1 : index + 2] == [_AFTER_A_SUMMARY]
            self.message(
                f"line-{number}.{index}", message | {"type": "info"} if is_summary else message
            )

    def message(self, fallback_id: str, message: Record) -> None:
        self._transcript.begin(nonblank(message.get("id")) or fallback_id, message.get("timestamp"))
        own, text = self._transcript.record_id, content_text(message.get("content")).strip()
        self._said.add(hash(text))
        match kind := nonblank(message.get("type")):
            case "user" if not _MACHINE.match(text):
                typed, mark, files = text.partition(_FILES_FOLLOW)
                self._say(own, "user", typed)
                self._say(f"{own}.files", "system", mark + files)
            case "user" | "info" | "error" | "warning":
                self._say(own, "system", text, long="<session_context>" not in text)
            case "gemini":
                self._reply(own, text, message)
            case _:
                self._transcript.unknown[kind or "(no type)"] += 1

    def _reply(self, own: str, text: str, message: Record) -> None:
        transcript = self._transcript
        if (reply := self._replies.get(own)) is None:
            reply = self._replies[own] = transcript.reply(message.get("model"))
        given, cached, tool, output, thoughts = (
            count_in(nested(message, "tokens").get(key))
            for key in ("input", "cached", "tool", "output", "thoughts")
        )
        reply.count(max(given - cached, 0) + tool, output + thoughts, cached, 0)
        events = [self._say(own, "assistant", text)]
        calls = objects(message.get("toolCalls"))
        for index, call in enumerate(calls):
            event_id = f"{own}.{2 * index + 1}"
            if event_id not in self._parts:
                event = transcript.call(*map(call.get, ("id", "name", "args")), event_id=event_id)
                self._parts[event_id] = 0, event
            events.append(self._parts[event_id][1])
        reply.first = next(filter(None, events), reply.first)
        for index, (call, start) in enumerate(zip(calls, events[1:], strict=True)):
            if start and (result := _RESULTS.get(nonblank(call.get("status")) or "")):
                self._result(f"{own}.{2 * index + 2}", start["call"], call, result)

    def _result(self, event_id: str, call_id: str, call: Record, result: str) -> None:
        responses = [nested(x, "functionResponse", "response") for x in objects(call.get("result"))]
        text = "\n".join(map(_response_text, responses)) or content_text(call.get("resultDisplay"))
        code = None
        if call.get("name") == "run_shell_command" and result == "succeeded":
            found = _EXIT_CODE.search(text[-_TRAILER:])
            code = int(found[1]) if found else None
            result = "failed" if code else result
            result = "cancelled" if text.startswith("Command was cancelled by user") else result
        if self._is_new(event_id, text + result):
            self._transcript.saw_time(call.get("timestamp"))
            event = self._transcript.result(call_id, text, result, code, event_id=event_id)
            self._put(event_id, text + result, event)
        if agent := nonblank(call.get("agentId")):
            self._transcript.spawns[agent] = call_id

    def _say(self, event_id: str, role: str, text: str, *, long: bool = False) -> Event | None:
        if self._is_new(event_id, text) and (
            event := self._transcript.say(role, text, long=long, event_id=event_id)
        ):
            self._put(event_id, text, event)
        return self._parts[event_id][1] if event_id in self._parts else None

    def _is_new(self, event_id: str, source: str) -> bool:
        return event_id not in self._parts or self._parts[event_id][0] != hash(source)

    def _put(self, event_id: str, source: str, event: Event) -> None:
        """Record the event just added, which takes the place of an earlier form of it."""
        if event_id in self._parts:
            self._transcript.keeper.flush()
            earlier = self._parts[event_id][1]
            earlier.clear()
            earlier.update(self._transcript.events.pop())
            event = earlier
        self._parts[event_id] = hash(source), event


def _response_text(response: Record) -> str:
    text = nonblank(response.get("output")) or nonblank(response.get("error"))
    return text or (_json.encode(response).decode() if response else "")
