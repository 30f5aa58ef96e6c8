"""Writing JSON text, including the lone surrogates and huge numbers that msgspec refuses."""

import json
import re
from typing import Any

import msgspec

from outcome_contract._json.reading import Overflow
from outcome_contract._json.syntax import STRING_OR_CONSTANT

_SURROGATE = "[\ud800-\udfff]"
_CONSTANTS = {"Infinity": "1e999", "-Infinity": "-1e999", "NaN": "null"}


def as_bytes(text: str | bytes | bytearray | memoryview) -> bytes:
    """JSON text as UTF-8, with a lone surrogate as the escape that stands for it."""
    if isinstance(text, str):
        try:
            return text.encode()
        except UnicodeEncodeError:
            # After a backslash, that escape would turn a syntax error into a valid string.
            text = re.sub(r"(?s)\\.", lambda escape: without_surrogates(escape[0]), text)
            return text.encode(errors="backslashreplace")
    if isinstance(text, bytes | bytearray | memoryview):
        return bytes(text)
    raise TypeError(
        f"expected JSON text as str or bytes, not {type(text).__name__}; "
        "for a value, use validate() or parse()"
    )


def encode(value: Any) -> bytes:
    """Compact JSON for plain values and models."""
    try:
        return msgspec.json.encode(value)
    except (UnicodeEncodeError, TypeError):  # msgspec writes no lone surrogate and no overflow
        text = json.dumps(to_plain(value), ensure_ascii=False, separators=(",", ":"))
        return as_bytes(re.sub(STRING_OR_CONSTANT, lambda m: _CONSTANTS.get(m[0], m[0]), text))


def to_plain(value: Any) -> Any:
    """The value with each model in it as a dict."""
    return msgspec.to_builtins(value, enc_hook=_overflow_only)


def _overflow_only(value: Any) -> float:
    if isinstance(value, Overflow):
        return float(value)
    raise TypeError(f"a Python {type(value).__name__} is not a JSON value")


def without_surrogates(text: str) -> str:
    """The text with U+FFFD for each lone surrogate, which UTF-8 cannot carry."""
    return text if text.isascii() else re.sub(_SURROGATE, "\ufffd", text)
