"""Secrets that have a known form, found offline by Kingfisher, with a few rules of our own."""

import re
import threading
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from outcome_contract.errors import needs_extra

if TYPE_CHECKING:
    from kingfisher_sdk import Scanner

# The scanner takes 0.3 s and 100 MB to start, which plain prose is spared. Whatever it finds has
# one of these: a long word with a digit or a capital inside, a very long word, or a login.
_WORTH_SCANNING = re.compile(
    rb"[0-9A-Z](?:(?<=[\w+/=.-]{12})|(?<=[\w+/=.-]{2})[\w+/=.-]{10})|[\w+/=-]{24}"
    rb"|://[^\s/@]+@|curl\s|-----BEGIN|(?i:password)"
)
_ALWAYS_SCANNED = 1 << 18  # On this many bytes the scanner is quicker than that pattern.
# A finding takes a kilobyte, so a long text is scanned in windows, which overlap by any secret.
_WINDOW = 1 << 20
_OVERLAP = 1 << 15
# Some rules find the public half of a pair, such as a client's id, and hidden ones mostly do.
_PUBLIC = re.compile(r"-id$")
_PRIVATE = re.compile(r"secret|password|security-token")
_starting = threading.Lock()


class Secret(NamedTuple):
    """Where a secret lies, in bytes, and what to call it."""

    start: int
    stop: int
    kind: str


def known_secrets(data: bytes) -> Iterator[Secret]:
    """The keys, tokens and logins in UTF-8 text. They may overlap."""
    if len(data) < _ALWAYS_SCANNED and not _WORTH_SCANNING.search(data):
        return
    with _starting:
        scanner = _scanner()
    # Kingfisher can also ask providers about what it finds. Only `scan`, which never does, is used.
    for offset in range(0, len(data), _WINDOW):
        # The newline keeps a BOM from being dropped.
        for finding in scanner.scan(b"\n" + data[offset : offset + _WINDOW + _OVERLAP]):
            if kind := _kind(finding.rule_id, visible=finding.visible):
                place, shift = finding.location, offset - 1
                yield Secret(place["start_offset"] + shift, place["end_offset"] + shift, kind)


@cache
def _kind(rule: str, *, visible: bool) -> str | None:
    """What to call a rule's findings, or None if they are not secret."""
    kind = re.sub(r"^(?:veles\.secrets/|\w+\.)|\.\d+$", "", rule)
    return kind if not _PUBLIC.search(kind) and (visible or _PRIVATE.search(kind)) else None


@cache
def _scanner() -> "Scanner":
    with needs_extra("analyses"):
        from kingfisher_sdk import Rules, Scanner
    return Scanner(Rules([Path(__file__).with_name("rules.yaml")]))
