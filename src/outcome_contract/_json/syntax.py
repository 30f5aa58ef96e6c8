"""Saying why a text is not JSON, by its likely cause, without quoting any of it."""

import re
from json import JSONDecodeError

from outcome_contract.findings import Finding
from outcome_contract_generated import messages

#: Finds NaN and Infinity, as group 1, by also matching the strings that might spell them.
STRING_OR_CONSTANT = r'"(?:[^"\\]++|\\.)*+"|(NaN|-?Infinity)'

#: How the message of Python's parser starts, and what to say instead.
_EXPECTATIONS = {
    "Expecting property name": messages.json_syntax_no_key,
    "Expecting ','": messages.json_syntax_no_comma,
    "Expecting ':'": messages.json_syntax_no_colon,
    "Extra data": messages.json_syntax_extra,
    "Invalid control": messages.json_syntax_control,
    "Invalid \\": messages.json_syntax_bad_escape,
    "Illegal trailing comma": messages.json_syntax_trailing_comma,
}


def explain_syntax(text: str, error: ValueError) -> Finding:
    """The finding for an error that the parser raised on `text`."""
    if not isinstance(error, JSONDecodeError):  # It met NaN or Infinity, and does not say where.
        tokens = re.finditer(STRING_OR_CONSTANT, text)
        return _by_sign(text, next(token.start() for token in tokens if token[1]), "")
    end = len(text.rstrip(" \t\r\n"))
    if error.msg.startswith("Invalid \\u"):  # The parser points past the backslash.
        if re.compile("u[0-9a-fA-F]{0,4}").fullmatch(text, error.pos):
            return messages.json_syntax_cut_short("").at(end)
        return messages.json_syntax_bad_escape("").at(error.pos - 1)
    if error.pos >= end or error.msg.startswith("Unterminated"):
        if re.fullmatch(r"[{\[]\r?\n", text):
            return messages.json_syntax_lone_bracket("").at(end)
        return messages.json_syntax_cut_short("").at(end)
    before = text[: error.pos].rstrip(" \t\r\n")
    if text[error.pos] in "]}" and before.endswith(","):
        return messages.json_syntax_trailing_comma("").at(len(before) - 1)
    if error.msg == "Extra data" and set(text[len(before) : error.pos]) == {"\r"}:
        return messages.json_syntax_lone_cr("").at(len(before))
    return _by_sign(text, error.pos, error.msg)


def _by_sign(text: str, offset: int, complaint: str) -> Finding:
    """The finding that the text at the fault calls for, or else the parser's complaint."""
    for sign, message in messages.SYNTAX_SIGNS:
        if re.compile(sign, re.ASCII).match(text, offset):
            return message("").at(offset)
    known = (message for start, message in _EXPECTATIONS.items() if complaint.startswith(start))
    return next(known, messages.json_syntax_no_value)("").at(offset)
