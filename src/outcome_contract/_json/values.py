"""From models and Python values to JSON text."""

import json
import math
import re
from collections import deque
from typing import Any

import msgspec
from msgspec import UNSET, Struct, structs, to_builtins

from outcome_contract._json.pointers import child
from outcome_contract._json.reading import TOO_DEEP, Overflow, Unreadable
from outcome_contract._json.writing import encode, to_plain
from outcome_contract.models import JournalFile
from outcome_contract_generated import messages, phrases
from outcome_contract_generated.limits import MAX_DOCUMENT_BYTES
from outcome_contract_generated.with_extra import WITH_EXTRA

_pack = msgspec.msgpack.Encoder().encode
_encode_lines = msgspec.json.Encoder().encode_lines
#: In MessagePack, the byte that starts a float, and the bytes that start NaN or an infinity.
_FLOAT = 0xCB
_NOT_FINITE = re.compile(rb"\xcb[\x7f\xff][\xf0-\xff]")
#: A value this large is opened until it is in this many parts, which are tested in fewer pieces.
_LARGE_BYTES, _PARTS, _PIECES = 1 << 18, 2000, 100
_WITH_EXTRA = tuple(WITH_EXTRA.values())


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
    """True if the value is surely JSON, and its text surely within `most_bytes`.

    False only means that this quick test cannot tell. `untyped` is the part of the value whose
    types nothing else checks, which may be all of it.
    """
    try:
        # MessagePack is quick to write, and takes at least a sixth of JSON's bytes. It also shows
        # NaN and infinity, which msgspec's JSON would silently turn into null.
        packed = _pack(value)
        if 6 * (size := len(packed)) > most_bytes:
            return False
        if _FLOAT in packed and _NOT_FINITE.search(packed) and _has_non_finite(value):
            return False
        # A set, a date or a key that is no string does not equal what msgspec makes of it.
        if size < _LARGE_BYTES:
            return to_builtins(untyped, str_keys=True) == untyped  # type: ignore[no-any-return]
        return all(to_builtins(piece, str_keys=True) == piece for piece in _pieces(untyped))
    except (TypeError, ValueError, OverflowError, RecursionError):
        return False


def text_of(value: Any) -> bytes:
    """The JSON text of a model or a plain value. Raises `Unreadable` if it has none."""
    if isinstance(value, JournalFile):
        return journal_text_of([value.header, *value.entries])
    try:
        if not isinstance(value, Struct):
            return encode(value if is_plain(value, value, math.inf) else _checked_copy(value, ""))
        untyped = getattr(value, "evidence", getattr(value, "extra", None))
        if is_plain(value, untyped, math.inf):
            return encode(_with_extra_keys(value))
        return encode(_checked_copy(_unfolded(value), ""))
    except RecursionError:
        raise Unreadable(TOO_DEEP) from None


def journal_text_of(value: Any) -> bytes:
    """The JSON Lines of a `JournalFile`, or of a list of a header and entries."""
    if not isinstance(value, list | tuple):
        return text_of(value)
    if value and not isinstance(value[0], Struct) and is_plain(value, value, math.inf):
        return _encode_lines(value)
    lines = []
    for number, entry in enumerate(value, 1):
        try:
            lines.append(text_of(entry) + b"\n")
        except Unreadable as error:
            error.line = number
            raise
    return b"".join(lines)


def _pieces(value: Any) -> list[list[Any]]:
    """Some lists that between them hold every key and value of a large value.

    A copy of the whole would overflow the processor's cache, and start the garbage collector on
    every object in the process. A copy of one piece does neither.
    """
    outermost: list[Any] = []  # what has been opened, without its contents
    inner = deque([value])
    while inner and len(outermost) + len(inner) < _PARTS:
        part = inner.popleft()
        if type(part) is dict:
            outermost.append(dict.fromkeys(part))
            inner += part.values()
        elif type(part) is list:
            outermost.append([])
            inner += part
        else:
            outermost.append(part)
    parts, size = list(inner), len(inner) // _PIECES + 1
    return [outermost, *(parts[start : start + size] for start in range(0, len(parts), size))]


def _has_non_finite(value: Any) -> bool:
    """Whether it holds NaN or an infinity. Their bytes can also occur inside other numbers."""
    suspects = (piece for piece in _pieces(value) if _NOT_FINITE.search(_pack(piece)))
    return any(msgspec.json.decode(msgspec.json.encode(piece)) != piece for piece in suspects)


def _with_extra_keys(model: Any) -> Any:
    """A model that has an `extra`, as a dict with those keys beside its own; else the model."""
    if not isinstance(model, _WITH_EXTRA):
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
    """The value in exactly the built-in types. Raises `Unreadable` at a part that is not JSON."""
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
