"""Reading JSON text by the rules under "What counts as JSON" in docs/contracts.md."""

import json
import math
import re
from codecs import BOM_UTF8
from typing import Any, NoReturn

import msgspec
from msgspec import UNSET, UnsetType

from outcome_contract._json.syntax import explain_syntax
from outcome_contract.findings import Finding
from outcome_contract.models import Validation
from outcome_contract_generated import codes, messages
from outcome_contract_generated.limits import MAX_DOCUMENT_BYTES

WHITESPACE = " \t\r\n"
# A UTF-16 or UTF-32 byte order mark, or the NULs that pad an ASCII character in them.
_WIDE = re.compile(rb"\xff\xfe|\xfe\xff|\0{1,3}[^\0]|[^\0]\0")
_DOUBLE_DIGITS = 308

_STRIDE = 16
_SAMPLED_DIGITS = b"0" * (_DOUBLE_DIGITS // _STRIDE)
_DIGITS_TO_ZEROS = bytes.maketrans(b"123456789", b"000000000")
#: Finds half a surrogate pair, as group 1, by also matching escaped backslashes and whole pairs.
_LONE_SURROGATE = rb"\\(?:\\|u[dD][89abAB]..\\u[dD][c-fC-F]|(u[dD][89a-fA-F]))"

TOO_DEEP = messages.json_too_deep_text("")
TOO_LARGE = messages.json_too_large("")
EMPTY = messages.json_empty("")


class Unreadable(ValueError):
    """The input is not a JSON value. Its one argument is the finding that says why."""

    #: Which line of a journal it is, if that was given as a list.
    line: int | UnsetType = UNSET

    @property
    def finding(self) -> Finding:
        finding: Finding = self.args[0]
        return finding

    def __str__(self) -> str:
        return self.finding.message

    def validation(self) -> Validation:
        """The verdict on a document that has this one problem."""
        problem = self.finding.problem()
        problem.line = self.line
        return Validation(ok=False, documents=1, invalid=1, problems=[problem], omitted=0)


class Overflow(float):
    """A number too large for a double. msgspec refuses to encode it, where inf would be null."""


def load(data: bytes, limit: int = MAX_DOCUMENT_BYTES) -> Any:
    """The one value in a file or a message, which may start with a byte order mark."""
    return read(data.removeprefix(BOM_UTF8), limit)


def read(data: bytes, limit: int = MAX_DOCUMENT_BYTES) -> Any:
    """The one value in `data`, with whole numbers as `int`. Raises `Unreadable`.

    A line ending does not count toward `limit`. msgspec is the quicker parser. Python's own reads
    what msgspec would read otherwise than we do, and says what is wrong with what is not JSON.
    """
    if len(data) > limit and len(data) - data.endswith(b"\n") - data.endswith(b"\r\n") > limit:
        raise Unreadable(TOO_LARGE)
    # msgspec would keep an integer that is too long for a double, where we give `Overflow`.
    if not may_hold_huge_integer(data):
        try:
            return _decode_quickly(data)
        except msgspec.DecodeError:
            if _only_syntax_can_be_wrong(data):
                raise Unreadable(_BadSyntax(codes.JSON_SYNTAX, "", data=data)) from None
        except (UnicodeError, RecursionError):
            pass
    return _read_slowly(data)


def may_hold_huge_integer(data: bytes) -> bool:
    """False if the text surely has no integer with too many digits for a double."""
    # Only every 16th byte is looked at. In such an integer, 19 of those in a row are digits.
    return data[::_STRIDE].translate(_DIGITS_TO_ZEROS).find(_SAMPLED_DIGITS) >= 0


def _only_syntax_can_be_wrong(data: bytes) -> bool:
    """Whether the text is UTF-8, not blank, and has no lone surrogate, which msgspec refuses."""
    if data.isspace() or not data or is_wide(data) or any(re.findall(_LONE_SURROGATE, data)):
        return False
    try:
        return data.isascii() or bool(data.decode())
    except UnicodeDecodeError:
        return False


class _BadSyntax(Finding):
    """A syntax error whose cause and place are looked for only if it is shown."""

    data: bytes = b""
    explained: Finding | None = None

    @property
    def message(self) -> str:
        return self._explained().message

    @property  # type: ignore[misc]  # a field of the base, found on demand here
    def offset(self) -> int:  # type: ignore[override]
        return self._explained().offset

    def _explained(self) -> Finding:
        if self.explained is None:
            try:
                _read_slowly(self.data)
            except Unreadable as error:
                self.explained = error.finding
        assert self.explained, "Python's parser accepts what msgspec refuses"
        return self.explained


def _read_slowly(data: bytes) -> Any:
    if is_wide(data):
        raise Unreadable(messages.json_encoding_wide(""))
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
    offset = len(error.object[: error.start].decode())
    if error.reason == "unexpected end of data":
        return messages.json_encoding_cut_short("").at(offset)
    return messages.json_encoding_byte("", f"{error.object[error.start]:02X}").at(offset)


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
_decode_quickly = msgspec.json.Decoder(float_hook=_float).decode
