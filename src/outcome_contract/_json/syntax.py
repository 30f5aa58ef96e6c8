"""Saying why a text is not JSON, by its likely cause, without quoting any of it."""

import re
from json import JSONDecodeError

from outcome_contract.findings import Finding
from outcome_contract_generated import codes

#: Finds NaN and Infinity, as group 1, by also matching the strings that might spell them.
STRING_OR_CONSTANT = r'"(?:[^"\\]++|\\.)*+"|(NaN|-?Infinity)'

_CUT_SHORT = "the text ends before the JSON value does"
_LONE_BRACKET = "found only an opening bracket; in JSON Lines, a document must be on one line"
_TRAILING_COMMA = "found a comma before the closing bracket; JSON allows no trailing comma"

#: What the text at the fault starts with, and what that means.
_SIGNS = {
    r"/[/*]|#": "found a comment; JSON has none",
    r"['‘’“”]": 'found a single or curly quote; JSON strings take straight double quotes (")',
    r"(True|False|None|undefined)\b": "found a word of another language; use true, false or null",
    r"```": "found a Markdown code fence; expected the JSON inside it alone",
    r"<{7}|={7}|>{7}": "found a merge conflict marker; expected JSON",
    "\ufeff": "found a byte order mark that is not at the start, as when files are joined",
    "[\xa0\u2000-\u200b\u3000]": "found a non-ASCII space; expected a plain one",
}
#: How the parser's message starts, and what to say instead.
_EXPECTATIONS = {
    "Expecting property name": "expected a key in double quotes",
    "Expecting ','": "expected a comma or a closing bracket",
    "Expecting ':'": "expected a colon after the key",
    "Extra data": "found more after the end of the document; expected one JSON value",
    "Invalid control": "found a raw line break or control character in a string; escape it",
    "Invalid \\": "found a backslash that starts no JSON escape; write \\\\ for a backslash",
    "Unterminated string": _CUT_SHORT,
    "Illegal trailing comma": _TRAILING_COMMA,
}


def explain_syntax(text: str, error: ValueError) -> Finding:
    """The finding for an error that the parser raised on `text`."""
    if isinstance(error, JSONDecodeError):
        offset, message = _cause(text, error)
    else:  # The parser met NaN or Infinity, and does not say where.
        tokens = re.finditer(STRING_OR_CONSTANT, text)
        offset = next(token.start() for token in tokens if token[1])
        message = f"found {error}, which is not a JSON number; use null or a string"
    return Finding(codes.JSON_SYNTAX, "", message, offset=offset)


def _cause(text: str, error: JSONDecodeError) -> tuple[int, str]:
    end = len(text.rstrip(" \t\r\n"))
    if error.pos >= end or error.msg.startswith("Unterminated"):
        return end, _LONE_BRACKET if re.fullmatch(r"[{\[]\r?\n", text) else _CUT_SHORT
    before = text[: error.pos].rstrip(" \t\r\n")
    if text[error.pos] in "]}" and before.endswith(","):
        return len(before) - 1, _TRAILING_COMMA
    if error.msg == "Extra data" and set(text[len(before) : error.pos]) == {"\r"}:
        return len(before), "found a CR alone after a value; end each line with LF or CRLF"
    for sign, message in _SIGNS.items():
        if re.compile(sign).match(text, error.pos):
            return error.pos, message
    known = (said for start, said in _EXPECTATIONS.items() if error.msg.startswith(start))
    return error.pos, next(known, "expected a JSON value")
