"""Secrets of no known form, which only their name gives away: `DB_PASSWORD=…`."""

import re
from collections.abc import Iterator

from outcome_contract._text.secrets.scanner import Secret

_SHORTEST = 8
_LONGEST_NAME = 64
# A pattern for each word, since `re` finds a literal start many times faster than a choice.
_ASSIGNED = {
    kind: re.compile(
        word
        + rb"""["']{0,2}(?P<sign>[ \t]{0,40}(?::=|=(?![=>~])|:(?!:))[ \t]{0,40})"""
        + rb"""(?:(?P<quote>["'])["]?(?P<quoted>(?:(?!(?P=quote))[^\n]){8,4096})(?P=quote)"""
        + rb"""|["']?(?P<bare>[^\s"'`]{8,4096}))"""
    )
    for kind, word in {
        "password": rb"passw(?:or)?d",
        "secret": rb"secret",
        "token": rb"token",
        "key": rb"key(?<=[a-z_.-]key)",
    }.items()
}
_NAME_BACKWARDS = re.compile(rb"""["']*([\w.-]*)""")
_QUALIFIED_KEY = re.compile(
    rb"(?i)(?:api|access|secret|private|auth|signing|encryption|license|master|client|app|account"
    rb"|service|deploy|admin|subscription)[_.-]?key\Z"
)
# Numbers, places to fill in, paths, addresses, and what is already hidden.
_NO_SECRET = re.compile(
    rb"[-+]?[\d_.,]+\Z|0x[\da-fA-F]{1,16}\Z|\$[A-Za-z_]+\Z|\$[A-Z_]\w*(?:\W|\Z)|[{<\[(]|%[\w(]+[%)]"
    rb"|.*(?:[$#]\{|\$\(|\{\{|\{\w+\}|\[secret:)|[~.]*/[a-z._/-]+\Z|\w+://|[*xX.]+\Z"
)
_EXPRESSION = re.compile(rb"[!&*@]?[A-Za-z_][\w.?!:>-]*[(\[<]")
_VARIABLE = re.compile(rb"[!&*@$]?[A-Za-z_]\w*(?:(?:[?!]?\.|::|->)[A-Za-z_]\w*)*[!?:]?")
_END_OF_BARE = re.compile(rb"[&;,]\w+=|[,;)}\]\\.]{1,8}\Z")
_JUMBLE = re.compile(rb"\d[A-Za-z]")


def assigned_secrets(data: bytes) -> Iterator[Secret]:
    """The literals that are given to a name ending in password, secret, token or a kind of key."""
    lowered = data.lower()
    for kind, pattern in _ASSIGNED.items():
        for match in pattern.finditer(lowered):
            start, stop = match.span("quoted" if match["quote"] else "bare")
            if not match["quote"]:
                if _EXPRESSION.match(data, start, stop):
                    continue
                if end := _END_OF_BARE.search(data, start, stop):
                    stop = end.start()
            value = data[start:stop]
            if len(value) < _SHORTEST or _NO_SECRET.match(value):
                continue
            name = _name(data, match)
            if kind == "key" and not _is_secret_key(name, value):
                continue
            if match["quote"]:
                # Elsewhere, words in quotes are a label or a message.
                is_secret = b" " not in value or (kind == "password" and b"=" in match["sign"])
            else:
                is_secret = _is_literal(name, match["sign"], value, data[stop : stop + 1])
            if is_secret:
                yield Secret(start, stop, kind)


def _name(data: bytes, match: re.Match[bytes]) -> bytes:
    before = data[max(match.start() - _LONGEST_NAME, 0) : match.start("sign")]
    return named[1][::-1] if (named := _NAME_BACKWARDS.match(before[::-1])) else b""


def _is_secret_key(name: bytes, value: bytes) -> bool:
    """Most keys are a map's or a cache's. `STRIPE_KEY` is told from those by its value."""
    if _QUALIFIED_KEY.search(name):
        return True
    mixed = value not in (value.lower(), value.upper())
    return name.endswith(b"_KEY") and b"PUBLI" not in name and mixed and _is_jumbled(value)


def _is_literal(name: bytes, sign: bytes, value: bytes, after: bytes) -> bool:
    """Whether a value without quotes is itself the secret, not code that fetches one."""
    if _is_jumbled(value):
        return True
    has_digit = bool(re.search(rb"\d", value))
    if not _VARIABLE.fullmatch(value):
        return b"=" in sign or has_digit
    if b"." in value or after in (b",", b")"):
        return False
    if sign != b"=":
        return has_digit and b"_" not in value and value.islower()
    if name.isupper():  # As in a shell, or in a `.env` file.
        return not (value.isupper() and b"_" in value)
    return has_digit or (value.islower() and value.isalpha() and value not in name.lower())


def _is_jumbled(value: bytes) -> bool:
    """Names have a digit before a letter once at most, as in `base64Token`."""
    return len(_JUMBLE.findall(value)) > 1
