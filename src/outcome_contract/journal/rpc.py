"""A journal's history and events in Zi's stdio framing, so that a client for Zi can read them."""

from __future__ import annotations

import itertools
import queue
import threading
from collections.abc import Callable
from typing import Any, BinaryIO

from outcome_contract import _json
from outcome_contract._text import show
from outcome_contract.checking import shape_problems
from outcome_contract.errors import OutcomeError, Refused
from outcome_contract.journal.events import events_of
from outcome_contract.journal.journal import Journal
from outcome_contract.journal.tail import POLL_SECONDS, Tail
from outcome_contract_generated import codes, limits

_VERSION = 1
_METHOD = "session.get_outcomes"
_MAX_ID_BYTES = 256


class _ProtocolError(Exception):
    def __init__(self, code: str, message: str) -> None:
        self.code = code
        self.message = message


def serve(journal: Journal, requests: BinaryIO, send: Callable[[bytes], object]) -> None:
    """Answer `requests`, and send the journal's new events, until `requests` ends.

    Raises `Refused` after a framing error, and once the journal can no longer be followed.
    """
    _Connection(journal, send).run(requests)


class _Connection:
    def __init__(self, journal: Journal, send: Callable[[bytes], object]) -> None:
        self._journal = journal
        self._tail = Tail(journal)
        self._send_line = send
        self._sequence = itertools.count(1)

    def run(self, requests: BinaryIO) -> None:
        self._send("ready", state={"sessionId": self._journal.id})
        # Requests are answered one at a time, so none is ever refused for being one too many.
        lines: queue.Queue[bytes] = queue.Queue(maxsize=1)
        threading.Thread(target=_read_lines, args=(requests, lines), daemon=True).start()
        while True:
            try:
                line = lines.get(timeout=POLL_SECONDS)
            except queue.Empty:
                self._send_events()
                continue
            if line.strip():
                self._answer(line.removesuffix(b"\n").removesuffix(b"\r"))
            self._send_events()
            if not line:
                return

    def _send(self, kind: str, **fields: object) -> None:
        frame = {"version": _VERSION, "sequence": next(self._sequence), "type": kind, **fields}
        self._send_line(_json.encode(frame) + b"\n")

    def _send_events(self) -> None:
        while outcomes := self._tail.poll():
            for event in events_of(outcomes):
                self._send("session_event", event=event)

    def _answer(self, line: bytes) -> None:
        known: dict[str, str] = {}
        try:
            request = _decode(line)
            if _is_id(request.get("id")):
                known["id"] = request["id"]
            paging = _paging(request)
        except _ProtocolError as error:
            self._send("protocol_error", code=error.code, message=error.message, **known)
            if error.code == "invalid_framing":
                fix = "send one UTF-8 JSON request on each line"
                raise Refused("invalid-framing", "the request", error.message, fix) from None
            return
        try:
            answer = {"ok": True, "result": self._journal.page(**paging)}
        except OutcomeError as error:
            answer = {"ok": False, "error": {"code": "operation_failed", "message": str(error)}}
        self._send("response", **known, method=_METHOD, **answer)


def _read_lines(requests: BinaryIO, lines: queue.Queue[bytes]) -> None:
    try:
        while line := requests.readline(limits.MAX_DOCUMENT_BYTES + len(b"\r\n")):
            lines.put(line)
    finally:
        lines.put(b"")


def _decode(line: bytes) -> dict[str, Any]:
    if len(line) > limits.MAX_DOCUMENT_BYTES:
        raise _ProtocolError("invalid_framing", f"it is over {limits.MAX_DOCUMENT_BYTES} bytes")
    try:
        request = _json.load(line)
    except _json.Unreadable as error:
        code = "invalid_framing" if error.finding.code == codes.JSON_ENCODING else "invalid_json"
        raise _ProtocolError(code, error.finding.message) from None
    if not isinstance(request, dict):
        raise _ProtocolError("invalid_request", "a request must be a JSON object")
    return request


def _is_id(value: object) -> bool:
    return isinstance(value, str) and 0 < len(value.encode(errors="surrogatepass")) <= _MAX_ID_BYTES


def _paging(request: dict[str, Any]) -> dict[str, int]:
    """The `start` and `limit` that a well-formed request gives."""
    version, method = request.get("version"), request.get("method")
    if version != _VERSION or isinstance(version, bool):
        raise _ProtocolError("unsupported_version", f"expected version 1, found {show(version)}")
    if not _is_id(request.get("id")):
        raise _ProtocolError("invalid_request", f"id must be text of 1 to {_MAX_ID_BYTES} bytes")
    if isinstance(method, str) and method != _METHOD:
        raise _ProtocolError("unknown_method", f"only {_METHOD} is answered, not {show(method)}")
    if problems := shape_problems(request, "journal-rpc-request"):
        raise _ProtocolError("invalid_request", f"{problems[0].pointer}: {problems[0].message}")
    return {key: value for key, value in request.get("params", {}).items() if value is not None}
