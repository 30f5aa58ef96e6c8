"""Which contract a document means to follow, and what it is if it follows none."""

from collections.abc import Mapping
from functools import cache
from typing import Any, TypedDict

import msgspec

from outcome_contract._json import Unreadable, read
from outcome_contract._text import kind_of
from outcome_contract.checking.document_types import DocumentType
from outcome_contract.findings import Finding
from outcome_contract.models import Contract
from outcome_contract_generated import codes


def detect(value: Any) -> Contract | None:
    if not isinstance(value, dict):
        return None
    if "ax" in value:
        return "action-outcome"
    if value.get("type") == "operation_outcome":
        return "operation-outcome"
    if value.get("type") == "session":
        return "journal"
    if isinstance(value.get("root"), dict):
        return "analysis"
    if isinstance(value.get("trigger"), dict) or isinstance(value.get("goal"), dict):
        return "segment"
    return None


class _Object(TypedDict):
    """An object whose members are skipped."""


class _Marks(TypedDict, total=False):
    """The keys that `detect` reads."""

    ax: Any
    type: Any
    root: _Object
    trigger: _Object
    goal: _Object


_decode_marks = msgspec.json.Decoder(_Marks).decode


def detect_quickly(data: bytes) -> Contract | None:
    """What `detect` would say of the bytes' value, without building it; None if in doubt."""
    try:
        return detect(_decode_marks(data))
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None


def detect_text(data: bytes) -> Contract | None:
    """What `detect` says of the bytes' value; None if they hold none."""
    if (contract := detect_quickly(data)) and contract != "journal":
        return contract
    try:  # No model will confirm a journal, and the quick way does not see every fault.
        return detect(read(data))
    except Unreadable:
        return None


class _Absent:
    """The type of a key that may not be there: nothing decodes to it."""


@cache
def presuming(doctype: DocumentType[Any]) -> DocumentType[Any]:
    """The form, accepting only what `detect` would give it. It spares a stream the detection."""
    own = doctype.model.__struct_encode_fields__
    if doctype.closed or "ax" in own:  # no key that it skips could outrank it
        return doctype
    refused = [(key, _Absent, None) for key in _Marks.__annotations__ if key not in own]
    model = msgspec.defstruct(doctype.model.__name__, refused, bases=(doctype.model,), kw_only=True)
    return DocumentType(doctype.name, model, doctype.strings, doctype.rules)


def foreign_log(value: Any) -> Finding | None:
    """The finding for a line of another tool's session log."""
    if not isinstance(value, dict) or detect(value):
        return None
    if value.get("type") == "session_meta" and "payload" in value:
        tool = "Codex"
    elif "type" in value and value.keys() & {"sessionId", "leafUuid", "snapshot"}:
        tool = "Claude Code"
    else:
        return None
    return unknown(f"this is a session log of {tool}; `outcomes sessions import` reads those")


def near_miss(value: Any) -> Finding:
    """The one finding for a value that follows no contract. It shows none of the value."""
    if isinstance(value, list):
        return unknown("found an array; to check each of its items, use --each")
    if not isinstance(value, dict):
        return unknown(f"found {kind_of(value)}; expected an object")
    return foreign_log(value) or unknown(_describe(value))


def unknown(message: str) -> Finding:
    return Finding(codes.CONTRACT_UNKNOWN, "", message)


def _describe(value: Mapping[str, Any]) -> str:
    if detect(value) == "journal":
        return "found a journal's header, which must be the whole first line of its own file"
    if value.get("type") == "entry_appended":
        return "this is a Zi event; to check the entry inside it, use --at /entry"
    if value.get("type") == "session_event":
        return "this is a Zi RPC frame; to check its event's outcome, use --at /event/outcome"
    if isinstance(value.get("outcomes"), list):
        return "this is a page of Zi's outcomes; to check them, use --at /outcomes --each"
    if isinstance(result := value.get("result"), dict) and "outcomes" in result:
        return "this is a Zi RPC response; to check its page, use --at /result/outcomes --each"
    if isinstance(value.get("outcome_analysis"), dict):
        return "this is a Zimmer response; to check its analysis, use --at /outcome_analysis"
    if any(value.get(key) in ("outcome/1", "ax.outcome/1") for key in ("schema", "kind")):
        return 'this has an outcome tag of an older draft or another project; expected an "ax" key'
    if value.keys() == {"error"}:
        return "this is a bare error; expected it inside a refused or failed outcome/1"
    return (
        'found an object of no known contract; expected an "ax" key, "type": "operation_outcome", '
        'or a "root", "trigger" or "goal" object'
    )
