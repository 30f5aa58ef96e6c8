"""Putting users' values into messages, and users' text onto screens."""

import json
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from outcome_contract_generated import phrases

_SHOWN = 60
_quote = json.JSONEncoder(ensure_ascii=False).encode
# Controls, line and paragraph separators, and the marks that reorder text on a screen.
_UNPRINTABLE = (
    "[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ufeff\ufffe\uffff]"
)
_TYPES = {
    "null": phrases.null(),
    "boolean": phrases.boolean(),
    "string": phrases.string(),
    "number": phrases.number(),
    "integer": phrases.integer(),
    "array": phrases.array(),
    "object": phrases.object(),
}
_KINDS: dict[type, str] = {
    bool: "boolean",
    str: "string",
    int: "number",
    float: "number",
    list: "array",
    dict: "object",
    type(None): "null",
}


def kind_of(value: object) -> str:
    """A JSON value's type, with its article."""
    return type_named(next((name for of, name in _KINDS.items() if isinstance(value, of)), "value"))


def type_named(name: str) -> str:
    """A type of JSON Schema, with its article."""
    return _TYPES.get(name) or phrases.typed(name)


def show(value: object) -> str:
    """A scalar as clipped JSON. A container is only named, since it may hold anything."""
    if isinstance(value, str):
        clipped = value if len(value) <= _SHOWN else f"{value[:_SHOWN]}…"
        return _quote(clipped).encode(errors="backslashreplace").decode()
    if value is None or isinstance(value, int | float):
        text = json.dumps(value)
        return text if len(text) <= _SHOWN else f"{text[:_SHOWN]}…"
    return kind_of(value)


def either(choices: Sequence[str]) -> str:
    """`a`, `a or b`, `a, b or c`."""
    *others, last = choices
    return phrases.either(", ".join(others), last) if others else last


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def characters(count: int) -> str:
    return phrases.one_character() if count == 1 else phrases.characters(count)


def items(count: int) -> str:
    return phrases.one_item() if count == 1 else phrases.items(count)


def located(where: str, message: str) -> str:
    """A message with its place, unless that is the whole document."""
    return f"{where}: {message}" if where else message


def nearest(word: object, choices: Iterable[object]) -> str | None:
    """The choice that `word` most likely misspells, if any is close."""
    if not isinstance(word, str) or len(word) > _SHOWN:
        return None
    return _nearest(word, tuple(c for c in choices if isinstance(c, str) and len(c) <= _SHOWN))


@lru_cache(256)  # a faulty producer repeats its mistake on every line
def _nearest(word: str, choices: tuple[str, ...]) -> str | None:
    from difflib import get_close_matches

    by_folded = {choice.casefold(): choice for choice in choices}
    close = get_close_matches(word.casefold(), by_folded, n=1)
    return by_folded[close[0]] if close else None


def is_a_slip(word: str, other: str) -> bool:
    """Whether at most one character is added, dropped or changed, or two are swapped."""
    a, b = word, other  # which become the parts that differ
    while a and a[:1] == b[:1]:
        a, b = a[1:], b[1:]
    while a and a[-1:] == b[-1:]:
        a, b = a[:-1], b[:-1]
    if len(a) == len(b) == 1:  # one is changed, as get and set, or v1 and v2, are on purpose
        return len(word) > 3 and not (a + b).isdigit()
    return len(a + b) <= 1 or (len(a) == 2 and a == b[::-1])


def did_you_mean(word: object, choices: Iterable[object]) -> str:
    """` (did you mean "x"?)` to end a message with, or nothing."""
    choice = nearest(word, choices)
    return "" if choice is None else phrases.did_you_mean(show(choice))


def printable(text: str) -> str:
    """One line that a terminal or a CI log shows rather than obeys: controls become escapes."""
    if "##" in text:  # CI runners take ##[ and ##vso[ for a command, anywhere in a line
        text = re.sub(r"(##(?:vso)?)\[", r"\1\\x5b", text)
    if text.isprintable():
        return text
    text = re.sub("[\ud800-\udfff]", "\ufffd", text)
    return re.sub(_UNPRINTABLE, lambda match: ascii(match[0])[1:-1], text)
