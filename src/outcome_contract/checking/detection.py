"""Which contract a document means to follow, and what it is if it follows none.

The marks and the near misses are those of `schemas/contracts.json`.
"""

from functools import cache
from typing import Any, TypedDict

import msgspec

from outcome_contract._json import Unreadable, read
from outcome_contract.checking.document_types import DocumentType
from outcome_contract.findings import Finding
from outcome_contract_generated import messages, near_misses
from outcome_contract_generated.contracts import MARKED_KEYS, RIVAL_KEYS, Contract
from outcome_contract_generated.contracts import detect as detect


class _Object(TypedDict):
    """Any object. It decodes as an empty dict, so that none of its members is built."""


_MARKED_TYPES = {key: _Object if only_object else Any for key, only_object in MARKED_KEYS.items()}
#: Decodes only the keys that `detect` reads, and skips the rest of the document.
_decode_marks = msgspec.json.Decoder(
    TypedDict("_Marks", _MARKED_TYPES, total=False)  # type: ignore[operator]
).decode


def detect_quickly(data: bytes) -> Contract | None:
    """The contract whose mark the text bears, found without building the whole document.

    This is only a first guess. After None, `read` the text and call `detect`, since `read` takes
    texts that msgspec refuses. After a contract, the text may still have bad UTF-8 in it.
    """
    try:
        return detect(_decode_marks(data))
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None


def detect_text(data: bytes) -> Contract | None:
    """The contract whose mark the text bears, even where `detect_quickly` cannot tell.

    It gives "journal" only for a text that can be read in full, since a header decides how the
    rest of its file is read. For any other contract, the check that follows reads the text anyway.
    """
    if (contract := detect_quickly(data)) and contract != "journal":
        return contract
    try:
        return detect(read(data))
    except Unreadable:
        return None


class _Forbidden:
    """The type of a key that must be absent: no JSON value decodes to it."""


@cache
def presuming(doctype: DocumentType[Any]) -> DocumentType[Any]:
    """A copy of `doctype` that accepts only documents which would be detected as its contract.

    A stream can then try each line against the contract of the line before, with no detection.
    The plain model would not do: it ignores unknown keys, so it would accept a Segment that also
    has an "ax" key, which is an action-outcome. The copy forbids the marks of earlier contracts.
    """
    own = doctype.model.__struct_encode_fields__
    forbidden = [(key, _Forbidden, None) for key in RIVAL_KEYS[doctype.name] if key not in own]
    if doctype.closed or not forbidden:
        return doctype
    plain = doctype.model
    model = msgspec.defstruct(plain.__name__, forbidden, bases=(plain,), kw_only=True)
    return DocumentType(doctype.name, model, doctype.strings, doctype.rules)


def wrapper(value: Any) -> Finding | None:
    """The finding for an envelope that bears the same mark as the document inside it."""
    return near_misses.wrapper(value) if isinstance(value, dict) else None


def foreign_log(value: Any) -> Finding | None:
    """The finding for a line of another tool's session log."""
    return near_misses.log(value) if isinstance(value, dict) and not detect(value) else None


def near_miss(value: Any) -> Finding:
    """The one finding for a value that follows no contract. It shows none of the value."""
    if isinstance(value, list):
        return messages.contract_unknown_array("")
    if not isinstance(value, dict):
        return messages.contract_unknown_scalar("", value)
    return foreign_log(value) or near_misses.hint(value) or messages.contract_unknown_object("")
