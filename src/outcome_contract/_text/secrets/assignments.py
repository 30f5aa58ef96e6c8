"""Finding the values that are given to a name such as `DB_PASSWORD`, whatever their form."""

import re
from collections.abc import Iterator

from outcome_contract._text.secrets.literals import Assignment, is_reference, is_secret
from outcome_contract._text.secrets.scanner import Secret

_SHORTEST = 8
_LONGEST_LEAD = 80
# What follows a name. Quotes come in runs, since that is what escaped ones have been turned into.
_SIGN = rb"""
    (?: ["']{1,4} \]? )?
    (?P<sign>
        [ \t]{0,40} (?:
            [:?]= | =>(?=[ ]?["']) | =(?![=>~][\s"'])
            | :[ ]?(?:str|string|final)[ ]?=(?=[ ]?["'])  # A type stands between.
            | :(?!:)
        ) [ \t]{0,40}
        | >(?=[^\s<]{8,200}</)  # An XML element.
    )
    # After a space, most values in code are short or are calls, and these are passed over at once.
    # One with the signs of a generated password may only look like a call.
    (?= (?<=[=>:])\S | [bru]?["'`] | (?! [a-z_.]+[(\[] (?![^\s"']{0,64}[\#$%^@!]) ) \S{8} )
"""
# A pattern for each word, since `re` finds a literal start many times faster than a choice.
_NAME_ENDINGS = [
    (kind, re.compile(ending + _SIGN, re.VERBOSE))
    for kind, ending in (
        ("password", rb"pass(?:w(?:or)?d|phrase|(?<=_pass))"),
        ("password", rb"pwd(?<=[_;]pwd)"),
        ("secret", rb"secret(?:_key_base)?"),
        ("token", rb"token"),
        ("key", rb"key(?<=[a-z_.-]key)"),
    )
]
_NAME_BACKWARDS = re.compile(rb"""\]?["']*([\w.-]*)(.*)""")
_QUOTED = re.compile(rb"""[bru]?(["'`])"{0,3}(?P<value>(?:(?!\1)[^\n]){8,4096})\1""")
# A value without quotes ends where the next `name=` of a list begins. Beside a name in capitals,
# only another in capitals does.
_BARE = rb"""["']?(?P<value>(?:[^\s"'`&;,<\\]|[&;,\\](?!%s)|<(?!/)|['`](?=\w\w)){8,4096})"""
_AFTER_CAPITALS = re.compile(_BARE % rb"[nr]?[A-Z][A-Z\d_]{1,64}=|&")
_AFTER_OTHERS = re.compile(_BARE % rb"[\w.-]{1,64}[=:]")
_PUNCTUATION = re.compile(rb"[,;:)}\]\\.]{1,8}\Z")
# `--password VALUE`. A manual's next word is told from a value by its lack of a digit.
_OPTION = re.compile(
    rb"--(?:[a-z]{1,20}-){0,3}(?P<kind>password|secret|token|(?<=api-)key) [\"']{0,4}"
    rb"(?P<value>(?=[^\s\"'`]{0,64}\d)[^\s\"'`-][^\s\"'`]{7,4096})"
)


def assigned_secrets(data: bytes, written: bytes) -> Iterator[Secret]:
    """The literals that are given to a name ending in password, secret, token or a kind of key.

    `data` is the text as it was `written`, but with stand-ins for the escapes of JSON.
    """
    lowered = data.lower()
    for kind, pattern in _NAME_ENDINGS:
        place = 0
        while match := pattern.search(lowered, place):
            place = match.end()
            if found := _assignment(match, kind, data, written):
                assignment, start = found
                stop = start + len(assignment.value)
                # Code may have another name near its end. Reading it all again would be quadratic.
                place = max(place, stop - _LONGEST_LEAD)
                if is_secret(assignment):
                    place = stop
                    yield Secret(start, stop, kind)
    for match in _OPTION.finditer(data):
        start = match.start("value")
        stop = _without_punctuation(data, start, match.end())
        if stop - start >= _SHORTEST and not is_reference(data[start:stop]):
            yield Secret(start, stop, match["kind"].decode())


def _assignment(
    match: re.Match[bytes], kind: str, data: bytes, written: bytes
) -> tuple[Assignment, int] | None:
    """What stands around a name's ending, and where its value starts, if that is long enough."""
    lead_start = max(match.start() - _LONGEST_LEAD, 0)
    backwards = _NAME_BACKWARDS.match(data[lead_start : match.start("sign")][::-1])
    assert backwards  # Each of its parts may be empty.
    name, lead, sign = backwards[1][::-1], backwards[2][::-1], match["sign"]
    name_start = match.start("sign") - backwards.end(1)
    # A line of its own, as in a `.env` file, is in no JSON string and no sentence.
    is_env = sign == b"=" and name.isupper() and written[name_start - 1 : name_start] in b"\n"
    if quoted := _QUOTED.match(data, match.end()):
        start, stop = quoted.span("value")
    else:
        pattern = _AFTER_CAPITALS if name.isupper() else _AFTER_OTHERS
        if not (bare := pattern.match(written if is_env else data, match.end())):
            return None
        start, stop = bare.start("value"), _without_punctuation(data, *bare.span("value"))
        if stop - start < _SHORTEST:
            if not is_env:
                return None
            stop = bare.end()
    quote, value = quoted[1] if quoted else b"", (written if is_env else data)[start:stop]
    after = data[stop : stop + 2].lstrip(b" ")[:1]
    return Assignment(kind, lead, name, sign, quote, value, after), start


def _without_punctuation(data: bytes, start: int, stop: int) -> int:
    end = _PUNCTUATION.search(data, max(start, stop - _SHORTEST), stop)
    return end.start() if end else stop
