"""Secrets of no known form, which only their name gives away: `DB_PASSWORD=…`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from outcome_contract._text.secrets.scanner import Secret

_SHORTEST = 8
_LONGEST_NAME = 64
_LONGER_THAN_A_WORD = 12
_LONGER_THAN_A_NAME = 24
# What follows a name. Quotes come in runs, since that is what escaped ones have been turned into.
_SIGN_AND_VALUE = rb"""
    (?: ["']{1,4} \]? )?
    (?P<sign>
        [ \t]{0,40} (?:
            := | =(?![=>~]) | =>(?=[ ]?["'])
            | :[ ]?(?:str|string|final)[ ]?=(?=[ ]?["'])  # A type stands between.
            | :(?!:)
        ) [ \t]{0,40}
        | >(?=[^\s<]{8,200}</)  # An XML element.
    )
    (?: (?P<quote>["'`]) "{0,3} (?P<quoted> (?:(?!(?P=quote))[^\n]){8,4096} ) (?P=quote)
      | ["']? (?P<bare> (?: [^\s"'`&;,<] | [&;,](?![\w.-]{1,64}=) | <(?!/) ){8,4096} )
    )
"""
# A pattern for each word, since `re` finds a literal start many times faster than a choice.
_ASSIGNED = [
    (kind, re.compile(word + _SIGN_AND_VALUE, re.VERBOSE))
    for kind, word in {
        "password": rb"pass(?:w(?:or)?d|phrase|(?<=_pass))",
        "secret": rb"secret(?:_key_base)?",
        "token": rb"token",
        "key": rb"key(?<=[a-z_.-]key)",
    }.items()
]
# `--password VALUE`. A manual's next word is told from a value by its lack of a digit.
_OPTION = re.compile(
    rb"--(?:[a-z]{1,20}-){0,3}(?P<kind>password|secret|token|(?<=api-)key) [\"']{0,4}"
    rb"(?P<value>(?=[^\s\"'`]{0,64}\d)[^\s\"'`-][^\s\"'`]{7,4096})"
)
_NAME_BACKWARDS = re.compile(rb"""\]?["']*([\w.-]*)(.?)""")
_QUALIFIED_KEY = re.compile(
    rb"(?i)(?:api|access|secret|private|auth|signing|encryption|license|master|client|app|account"
    rb"|service|deploy|admin|subscription)[_.-]?key\Z"
)
# Keys that may hold a hash or an id, and open nothing.
_PLAIN_KEY = re.compile(
    rb"PUBLI|CACHE|IDEMPOTEN|PRIMARY|FOREIGN|PARTITION|SORT|SHARD|\bROW|OBJECT|HASH|DEDUP|GPG|S3"
)
# Numbers, places to fill in, paths, addresses, and what is already hidden.
_NO_SECRET = re.compile(
    rb"[-+]?[\d_.,]+\Z|0x[\da-fA-F]{1,16}\Z|\$[A-Za-z_]+\Z|\$[A-Z_]\w*(?:\W|\Z)|[{<\[(]|\$\("
    rb"|%[\w(]+[%)]|.*(?:[$#]\{|\$\([\w/.-]+(?:[ )]|\Z)|\{\{|\{\w{2,}\}|\[secret:)"
    rb"|[~.]*/[a-z._/-]+\Z|\w+://|[*xX.]+\Z"
    rb"|[,;)\]}\s]|\.\w+\("  # What follows an empty string, whose quotes read as a run.
)
# A call or an index. In code, no letter or digit follows a closing bracket.
_EXPRESSION = re.compile(rb"[!&*@]?[A-Za-z_][\w.?!:>-]*[(\[<](?!.*[)\]>][A-Za-z\d])")
_VARIABLE = re.compile(rb"[!&*@$]?[A-Za-z_]\w*(?:(?:[?!]?\.|::|->)[A-Za-z_]\w*)*[!?:]?")
_NAMES_A_SECRET = re.compile(rb"(?:[._](?i:password|secret|token|key)|Password|Secret|Token|Key)\Z")
_FETCHED = re.compile(rb"(?:self|this|process|os|env|args|config|settings|secrets|var)\.")
_PUNCTUATION = re.compile(rb"[,;)}\]\\.]{1,8}\Z")
_JUMBLE = re.compile(rb"\d[A-Za-z]")


class _Assignment(NamedTuple):
    kind: str
    before: bytes  # The character in front of the name.
    name: bytes
    sign: bytes
    value: bytes
    after: bytes  # The character behind the value, or behind the space after it.

    @property
    def is_setting(self) -> bool:
        """As in a shell, a `.env` file, an option, an address or a connection string: not code."""
        if self.sign == b">":
            return True
        if self.sign == b"=" and (self.name.startswith(b"-") or self.before in (b"?", b"&", b";")):
            return True
        return self.name.isupper() and (self.sign == b"=" or self.is_yaml)

    @property
    def is_yaml(self) -> bool:
        """A colon, and a value that ends its line: not a type, nor an entry of a map in code."""
        return self.sign.rstrip() == b":" and self.after in (b"", b"\n", b"\r", b"#", b'"')


def assigned_secrets(data: bytes) -> Iterator[Secret]:
    """The literals that are given to a name ending in password, secret, token or a kind of key."""
    lowered = data.lower()
    for kind, pattern in _ASSIGNED:
        for match in pattern.finditer(lowered):
            start, stop = match.span("quoted" if match["quote"] else "bare")
            if not match["quote"]:
                if _EXPRESSION.match(data, start, stop):
                    continue
                stop = _without_punctuation(data, start, stop)
            if stop - start < _SHORTEST or _NO_SECRET.match(data, start, stop):
                continue
            value, after = data[start:stop], data[stop : stop + 2].lstrip(b" ")[:1]
            found = _Assignment(kind, *_name(data, match), match["sign"], value, after)
            is_secret = _is_quoted_secret if match["quote"] else _is_bare_secret
            if _has_secret_name(found) and is_secret(found):
                yield Secret(start, stop, kind)
    for match in _OPTION.finditer(data):
        start = match.start("value")
        stop = _without_punctuation(data, start, match.end())
        if stop - start >= _SHORTEST and not _NO_SECRET.match(data, start, stop):
            yield Secret(start, stop, match["kind"].decode())


def _without_punctuation(data: bytes, start: int, stop: int) -> int:
    end = _PUNCTUATION.search(data, max(start, stop - _SHORTEST), stop)
    return end.start() if end else stop


def _name(data: bytes, match: re.Match[bytes]) -> tuple[bytes, bytes]:
    """The character in front of the whole name, and the name."""
    before = data[max(match.start() - _LONGEST_NAME, 0) : match.start("sign")]
    named = _NAME_BACKWARDS.match(before[::-1])
    return (named[2], named[1][::-1]) if named else (b"", b"")


def _has_secret_name(found: _Assignment) -> bool:
    """Most keys are a map's or a cache's. `STRIPE_KEY` is told from those by its value."""
    name, value = found.name, found.value
    if found.kind != "key":
        return name.isupper() or not name.lower().endswith(b"_pass")  # Not a `first_pass`.
    if _QUALIFIED_KEY.search(name):
        return True
    is_random = len(value) >= _LONGER_THAN_A_NAME or value not in (value.lower(), value.upper())
    return (
        name.endswith(b"_KEY") and not _PLAIN_KEY.search(name) and is_random and _is_jumbled(value)
    )


def _is_quoted_secret(found: _Assignment) -> bool:
    """Several words are a passphrase only where they are unlikely to be a label or a message."""
    if b" " not in found.value:
        return True
    if found.sign.strip() == b"=" and (found.kind == "password" or found.is_setting):
        return True
    is_sentence = found.value[:1].isupper() or found.kind.encode() in found.value
    return found.kind in ("password", "secret") and b"_" in found.name and not is_sentence


def _is_bare_secret(found: _Assignment) -> bool:
    """Whether a value without quotes is itself the secret, not code that fetches one."""
    value, has_digit = found.value, bool(re.search(rb"\d", found.value))
    if not _VARIABLE.fullmatch(value):
        return b"=" in found.sign or has_digit or found.is_setting
    if _FETCHED.match(value):
        return False
    if found.is_setting:
        is_constant = value.isupper() and b"_" in value
        is_member = b"." in value and _NAMES_A_SECRET.search(value)
        return not is_member and (has_digit or not (is_constant or found.after in (b",", b")")))
    if _NAMES_A_SECRET.search(value):
        return False
    if _is_jumbled(value):
        return True
    if b"." in value or found.after in (b",", b")", b";"):
        return False
    if found.sign == b"=":
        is_word = value.islower() and value.isalpha() and value not in found.name.lower()
        return has_digit or is_word or (value[:1].isupper() and b"_" not in value)
    if b"_" in value:
        return False
    if found.kind == "password" and found.is_yaml:
        return has_digit or (len(value) >= _LONGER_THAN_A_WORD and b"Password" not in value)
    return has_digit and value.islower()


def _is_jumbled(value: bytes) -> bool:
    """A name has a digit before a letter once at most, as in `base64Token`."""
    return any(len(_JUMBLE.findall(part)) > 1 for part in value.split(b"."))
