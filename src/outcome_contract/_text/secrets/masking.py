"""Replacing secrets. Nothing can undo it, so hashes, ids and ordinary code are left alone."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any

from outcome_contract._text.secrets.assignments import assigned_secrets
from outcome_contract._text.secrets.scanner import Secret, known_secrets

MARK = "[secret: "

_BETWEEN = b"\n\n"
_BATCH_CHARACTERS = 1 << 20
_LONG_TEXT = 1 << 14
# Tool calls hold JSON, whose escapes would hide where a secret begins and ends. With a NUL, the
# scanner could take the text for UTF-16. Each stand-in is as long as what it replaces.
_STAND_INS = {
    rb"\n": b" \n",
    rb"\r": b" \n",
    rb"\t": b"  ",
    rb"\\\"": b'""""',  # JSON in a command, which is itself in JSON.
    rb"\"": b'""',
    b"\0": b" ",
}


def mask(text: str) -> str:
    """`text` with `[secret: KIND]` in place of each secret. Masking it again changes nothing."""
    return _mask(text)[0]


def mask_all(texts: Sequence[str]) -> tuple[list[str], int]:
    """Each text masked, and how many secrets they held. It is quicker than one at a time."""
    masked, total = list(texts), 0
    # Screening pays for short texts alone: a long one with a secret would be scanned twice.
    long = {index for index, text in enumerate(texts) if len(text) > _LONG_TEXT}
    for index in long | suspects(["" if at in long else text for at, text in enumerate(texts)]):
        masked[index], count = _mask(texts[index])
        total += count
    return masked, total


def mask_json(value: Any) -> tuple[Any, int]:
    """A JSON value with its strings masked, and how many secrets they held."""
    masked, count = mask_all(list(_strings(value)))
    return _with_strings(value, iter(masked)) if count else value, count


def suspects(texts: Sequence[str]) -> set[int]:
    """The positions of the texts that may hold a secret. The others hold none."""
    found: set[int] = set()
    first = size = 0
    for index, text in enumerate(texts, 1):
        size += len(text)
        if size >= _BATCH_CHARACTERS or index == len(texts):
            batch = [text.encode(errors="surrogatepass") for text in texts[first:index]]
            if secrets := _find(_BETWEEN.join(batch)):
                ends = list(accumulate(len(data) + len(_BETWEEN) for data in batch))
                for start, stop, _ in secrets:
                    touched = bisect_right(ends, start), bisect_right(ends, stop)
                    found.update(range(first + touched[0], first + touched[1] + 1))
            first, size = index, 0
    return found


def _mask(text: str) -> tuple[str, int]:
    data = text.encode(errors="surrogatepass")
    parts: list[bytes] = []
    done = 0
    # Of two that start together the longer is named, and of two alike the scanner's.
    for start, stop, kind in sorted(_find(data), key=lambda found: (found.start, -found.stop)):
        if start >= done:
            parts += data[done:start], f"{MARK}{kind}]".encode()
        done = max(done, stop)
    if not parts:
        return text, 0
    return b"".join([*parts, data[done:]]).decode(errors="surrogatepass"), len(parts) // 2


def _find(written: bytes) -> list[Secret]:
    data = written
    for escape, stand_in in _STAND_INS.items():
        if escape[0] in data:
            data = data.replace(escape, stand_in)
    mark = MARK.encode()  # A mark is neither a secret nor a name that is given one.
    return [
        secret
        for secret in (*known_secrets(data), *assigned_secrets(data, written))
        if not data.startswith(mark[:-1], secret.start) and not data.endswith(mark, 0, secret.start)
    ]


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _strings(part)


def _with_strings(value: Any, strings: Iterator[str]) -> Any:
    match value:
        case str():
            return next(strings)
        case dict():
            return {key: _with_strings(part, strings) for key, part in value.items()}
        case list():
            return [_with_strings(part, strings) for part in value]
    return value
