"""From models and Python values to JSON text."""

import json
import math
import re
from typing import Any

import msgspec
from msgspec import UNSET, Struct, structs

from outcome_contract._json.pointers import child
from outcome_contract._json.reading import TOO_DEEP, Overflow, Unreadable
from outcome_contract._json.writing import encode, to_plain
from outcome_contract.models import ActionOutcome, JournalEntry, JournalFile, JournalHeader
from outcome_contract_generated import messages, phrases
from outcome_contract_generated.limits import MAX_DOCUMENT_BYTES

_pack = msgspec.msgpack.Encoder().encode
_FLOAT = 0xCB
_NOT_FINITE = re.compile(rb"\xcb[\x7f\xff]")


def dumps(model: Struct) -> str:
    """A model's compact JSON; for a `JournalFile`, its JSON Lines. It checks nothing.

    Required nulls are kept and absent keys stay absent.
    """
    if isinstance(model, JournalFile):
        return "".join(f"{dumps(line)}\n" for line in (model.header, *model.entries))
    return encode(_with_extra_keys(model)).decode()


def to_json_value(model: Any) -> Any:
    """A model as plain dicts, with the keys that its JSON has."""
    return to_plain(_with_extra_keys(model))


def is_plain(value: Any, untyped: Any, most_bytes: float = MAX_DOCUMENT_BYTES) -> bool:
    """A quick yes for a value that is surely JSON, and whose text is surely within `most_bytes`.

    `untyped` is the part of it whose types nothing has checked, which may be all of it.
    """
    try:
        # MessagePack is quick to write, shows the floats that JSON would write as null, and takes
        # at least a sixth of JSON's bytes. Sets, dates and the like do not equal their conversion.
        packed = _pack(value)
        return (
            6 * len(packed) <= most_bytes
            and not (_FLOAT in packed and _NOT_FINITE.search(packed) and _is_altered(value))
            and msgspec.to_builtins(untyped, str_keys=True) == untyped
        )
    except (TypeError, ValueError, OverflowError, RecursionError):
        return False


def text_of(value: Any) -> bytes:
    """The JSON text of a model or a plain value. Raises `Unreadable` if it has none."""
    if isinstance(value, JournalFile):
        return journal_text_of([value.header, *value.entries])
    try:
        if not isinstance(value, Struct):
            return encode(value if is_plain(value, value, math.inf) else _checked_copy(value, ""))
        if is_plain(value, getattr(value, "evidence", None) or getattr(value, "extra", None)):
            return encode(_with_extra_keys(value))
        return encode(_checked_copy(_unfolded(value), ""))
    except RecursionError:
        raise Unreadable(TOO_DEEP) from None


def journal_text_of(value: Any) -> bytes:
    """The JSON Lines of a `JournalFile`, or of a list of a header and entries."""
    if isinstance(value, list | tuple):
        return b"".join(text_of(line) + b"\n" for line in value)
    return text_of(value)


def _is_altered(value: Any) -> bool:
    """Whether JSON gives it back changed. Among thousands of floats, some only look infinite."""
    return bool(msgspec.json.decode(msgspec.json.encode(value)) != value)


def _with_extra_keys(model: Any) -> Any:
    if not isinstance(model, ActionOutcome | JournalHeader | JournalEntry):
        return model
    own = _members(model)
    extra = own.pop("extra")
    return own | {key: value for key, value in extra.items() if key not in own}


def _members(model: Struct) -> dict[str, Any]:
    fields = zip(model.__struct_encode_fields__, structs.astuple(model), strict=True)
    return {key: value for key, value in fields if value is not UNSET}


def _unfolded(value: Any) -> Any:
    """Like `to_json_value`, but it converts only the models, and leaves the rest to be judged."""
    value = _with_extra_keys(value)
    if isinstance(value, Struct):
        value = _members(value)
    if isinstance(value, dict):
        return {key: _unfolded(item) for key, item in value.items()}
    return list(map(_unfolded, value)) if isinstance(value, list | tuple) else value


def _checked_copy(value: Any, pointer: str) -> Any:
    """The value in exactly the built-in types."""
    inside_evidence = pointer.endswith("/evidence")  # whose keys a pointer must not show
    if isinstance(value, dict) and all(isinstance(key, str) for key in value):
        return {
            str.__str__(key): _checked_copy(
                item, pointer if inside_evidence else child(pointer, key)
            )
            for key, item in value.items()
        }
    if isinstance(value, list | tuple):
        return [
            _checked_copy(item, pointer if inside_evidence else child(pointer, index))
            for index, item in enumerate(value)
        ]
    if value is None or isinstance(value, bool | Overflow):
        return value
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, int):
        return int(value) if value.bit_length() <= 1024 else Overflow("inf")
    if isinstance(value, float) and math.isfinite(value):
        return float(value)
    if isinstance(value, dict):
        found = phrases.key_not_string()
    elif isinstance(value, float):
        found = json.dumps(value)
    else:
        found = phrases.python_type(type(value).__name__)
    raise Unreadable(messages.json_not_json(pointer, found))
