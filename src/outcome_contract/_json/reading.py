"""The JSON profile: which bytes are a value."""

import json
import math
import re
from codecs import BOM_UTF8
from typing import Any, NoReturn

from outcome_contract._json.syntax import explain_syntax
from outcome_contract.findings import Finding
from outcome_contract.models import Validation
from outcome_contract_generated import codes
from outcome_contract_generated.limits import MAX_DOCUMENT_BYTES, MIN_JSON_DEPTH

WHITESPACE = " \t\r\n"
# A UTF-16 or UTF-32 byte order mark, or the NULs that pad an ASCII character in them.
_WIDE = re.compile(rb"\xff\xfe|\xfe\xff|\0{1,3}[^\0]|[^\0]\0")
_DOUBLE_DIGITS = 308

TOO_DEEP = Finding(
    codes.JSON_TOO_DEEP, "", f"the JSON is nested far past the {MIN_JSON_DEPTH} levels allowed"
)
TOO_LARGE = Finding(
    codes.JSON_TOO_LARGE, "", f"the document is over the limit of {MAX_DOCUMENT_BYTES >> 20} MiB"
)
EMPTY = Finding(codes.JSON_EMPTY, "", "found nothing; expected a JSON document")


class Unreadable(ValueError):
    """The input is not a JSON value under the profile."""

    def __init__(self, finding: Finding) -> None:
        super().__init__(finding.message)
        self.finding = finding

    def validation(self) -> Validation:
        problems = [self.finding.problem()]
        return Validation(ok=False, documents=1, invalid=1, problems=problems, omitted=0)


class Overflow(float):
    """A number too large for a double. msgspec refuses to encode it, where inf would be null."""


def load(data: bytes, limit: int = MAX_DOCUMENT_BYTES) -> Any:
    """The one value in a file or a message, which may start with a byte order mark."""
    return read(data.removeprefix(BOM_UTF8), limit)


def read(data: bytes, limit: int = MAX_DOCUMENT_BYTES) -> Any:
    """The one value in `data`, with whole numbers as `int`. Raises `Unreadable`."""
    if len(data) - data.endswith(b"\n") - data.endswith(b"\r\n") > limit:
        raise Unreadable(TOO_LARGE)
    if is_wide(data):
        message = "found UTF-16 or UTF-32 text; save it as UTF-8"
        raise Unreadable(Finding(codes.JSON_ENCODING, "", message))
    try:
        text = data.decode()
        return _DECODER.decode(text)
    except UnicodeDecodeError as error:
        raise Unreadable(_not_utf8(error)) from None
    except RecursionError:
        raise Unreadable(TOO_DEEP) from None
    except ValueError as error:
        raise Unreadable(explain_syntax(text, error) if text.strip(WHITESPACE) else EMPTY) from None


def is_wide(data: bytes) -> bool:
    """Whether the text is in UTF-16 or UTF-32, so that not even its lines can be found."""
    return _WIDE.match(data) is not None


def _not_utf8(error: UnicodeDecodeError) -> Finding:
    if error.reason == "unexpected end of data":
        message = "the text is cut short in the middle of a character; expected whole UTF-8"
    else:
        message = f"found the byte 0x{error.object[error.start]:02X}; save the text as UTF-8"
    offset = len(error.object[: error.start].decode())
    return Finding(codes.JSON_ENCODING, "", message, offset=offset)


def _float(text: str) -> float:
    number = float(text)
    if math.isinf(number):
        return Overflow(number)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _int(text: str) -> float:
    return int(text) if len(text) <= _DOUBLE_DIGITS else _float(text)


def _constant(name: str) -> NoReturn:
    raise ValueError(name)


_DECODER = json.JSONDecoder(parse_float=_float, parse_int=_int, parse_constant=_constant)
