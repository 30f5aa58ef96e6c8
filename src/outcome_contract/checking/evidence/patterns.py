r"""A schema's pattern, spelled so that the engines of every language read it alike.

A pattern means what it means in JavaScript. Engines differ on `.`, `\d`, `\s`, `\w` and on which
characters need escaping, so each class is written out and each sign is escaped by its number.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

_Ranges: TypeAlias = list[tuple[int, int]]

_LAST = 0x10FFFF
_CONTROLS = {"t": 9, "n": 10, "v": 11, "f": 12, "r": 13, "0": 0, "b": 8}
_CLASSES = {
    "d": ["09"],
    "w": ["09", "AZ", "_", "az"],
    "s": ["\t\r", *" \xa0\u1680", "\u2000\u200a", "\u2028\u2029", *"\u202f\u205f\u3000\ufeff"],
}
_ANY = "[^\\x0a\\x0d\u2028\u2029]"
_WORD = "[0-9A-Z_a-z]"
_RUST_BOUNDARIES = {
    r"\b": f"(?:(?<={_WORD})(?!{_WORD})|(?<!{_WORD})(?={_WORD}))",
    r"\B": f"(?:(?<={_WORD})(?={_WORD})|(?<!{_WORD})(?!{_WORD}))",
}
_CATEGORY = r"\\[pP]\{(?:L[ultmo]?|M[nce]?|N[dlo]?|P[cdseifo]?|S[mcko]?|Z[slp]?|C[cf])\}"
_PROPERTY = r"\\[pP]\{[\w=]+\}"
_ESCAPE = (
    r"\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}|\\u[0-9a-fA-F]{4}"
    r"|\\u\{[0-9a-fA-F]+\}|\\x[0-9a-fA-F]{2}|\\c[a-zA-Z]|\\[pP]\{[^}]*\}|\\0[0-9]|\\."
)
_TOKEN = re.compile(
    r"(?P<set>\[(?:\\.|[^\]\\])*\])|(?P<look>\(\?<?[=!])|(?P<group>\((?:\?:|\?<[\w$]+>|(?!\?)))"
    r"|(?P<repeat>(?:[*+?]|\{[0-9]+(?:,[0-9]*)?\})\??)|(?P<edge>[$^|]|\\[bB])"
    r"|(?P<back>\\(?:[1-9][0-9]*|k<[\w$]+>))"
    rf"|(?P<other>\(\?.?|\[|\{{,[0-9]+\}})|{_ESCAPE}|.",
    re.DOTALL,
)
_MEMBER = re.compile(rf"\[:\w+:|{_ESCAPE}|.", re.DOTALL)


class Unportable(ValueError):
    """A pattern holds something that engines do not share. The argument is that piece of it."""


class Pattern(NamedTuple):
    source: str
    #: The same pattern for JavaScript with the `u` flag, and as far as it has the syntax, for RE2.
    portable: str


def read_pattern(source: str) -> Pattern:
    """Raises `Unportable`."""
    return Pattern(source, "".join(_pieces(source)))


def for_rust(source: str) -> str:
    """The pattern for jsonschema-rs, which also has backreferences and every Unicode property.

    Raises `Unportable`.
    """
    return "".join(_RUST_BOUNDARIES.get(piece, piece) for piece in _pieces(source, rust=True))


def _pieces(source: str, rust: bool = False) -> Iterator[str]:
    """Each token of a pattern, respelled. Only for `rust` do groups capture."""
    groups: list[bool] = []  # whether each open one may be repeated
    repeatable = False
    captures = [each[0] for each in _TOKEN.finditer(source) if each["group"] and each[0] != "(?:"]
    for token in _TOKEN.finditer(source):
        kind, text = token.lastgroup, token[0]
        if kind == "other" or (kind == "repeat" and not repeatable) or (text == ")" and not groups):
            raise Unportable(text)
        repeatable = groups.pop() if text == ")" else kind in (None, "set", "back")
        if kind in ("look", "group"):
            groups.append(kind == "group")
        if kind == "group":
            yield "(" if rust and text in captures else "(?:"
        elif kind == "back":
            yield _backreference(text, captures if rust else [])
        elif kind == "set":
            yield _set(text, rust)
        elif kind or text == ")":
            yield text
        elif text == ".":
            yield _ANY
        else:
            member = _member(text, rust)
            yield _character(member) if isinstance(member, int) else f"[{member}]"
    if groups:
        raise Unportable("(")


def _backreference(text: str, captures: list[str]) -> str:
    for number, opening in enumerate(captures, 1):
        if text in (f"\\{number}", f"\\k{opening[2:]}"):
            return f"(?:\\{number})"
    raise Unportable(text)


def _set(text: str, rust: bool) -> str:
    negated = text.startswith("[^")
    tokens = _MEMBER.findall(text[1 + negated : -1])
    if not tokens:
        return f"[{'' if negated else '^'}{_ranges([(0, _LAST)])}]"
    members, spelled, at = [_member(token, rust) for token in tokens], "", 0
    while at < len(members):
        first = members[at]
        last = members[at + 2] if tokens[at + 1 : -1][:1] == ["-"] else None
        if isinstance(first, int) and isinstance(last, int):
            if first > last:
                raise Unportable("".join(tokens[at : at + 3]))
            spelled, at = spelled + _ranges([(first, last)]), at + 3
        else:
            spelled, at = spelled + (_character(first) if isinstance(first, int) else first), at + 1
    return f"[{'^' * negated}{spelled}]"


def _member(token: str, rust: bool) -> int | str:
    """A character's number, or the inside of a class."""
    letter = token[1:2]
    if re.fullmatch(_PROPERTY if rust else _CATEGORY, token):
        return token
    if letter.lower() in _CLASSES:
        ranges = [(ord(each[0]), ord(each[-1])) for each in _CLASSES[letter.lower()]]
        return _ranges(ranges if letter.islower() else _complement(ranges))
    number = _number(token)
    if not 0 <= number <= _LAST or 0xD800 <= number <= 0xDFFF:
        raise Unportable(token)
    return number


def _number(token: str) -> int:
    """The character that a token stands for, or -1."""
    if not token.startswith("\\"):
        return ord(token) if len(token) == 1 else -1
    letter, rest = token[1:2], token[2:]
    if not rest:
        return _CONTROLS.get(letter, -1 if letter.isalnum() or not letter else ord(letter))
    if letter == "c":
        return ord(rest) % 32
    if "\\u" in rest:
        return ord(bytes.fromhex(rest.replace("\\u", "")).decode("utf-16-be"))
    return int(rest.strip("{}"), 16) if letter in "ux" else -1


def _complement(ranges: _Ranges) -> _Ranges:
    starts = [0, *(last + 1 for _, last in ranges)]
    return list(zip(starts, [*(first - 1 for first, _ in ranges), _LAST], strict=True))


def _ranges(ranges: _Ranges) -> str:
    return "".join(
        _character(first) if first == last else f"{_character(first)}-{_character(last)}"
        for first, last in ranges
    )


def _character(number: int) -> str:
    plain = number > 0xFF or (number < 0x80 and chr(number).isalnum())
    return chr(number) if plain else f"\\x{number:02x}"
