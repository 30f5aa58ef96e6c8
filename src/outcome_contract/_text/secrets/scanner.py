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
    for finding in scanner.scan(b"\n" + data):  # The newline keeps a BOM from being dropped.
        kind = re.sub(r"^(?:veles\.secrets/|\w+\.)|\.\d+$", "", finding.rule_id)
        if not _PUBLIC.search(kind) and (finding.visible or _PRIVATE.search(kind)):
            location = finding.location
            yield Secret(location["start_offset"] - 1, location["end_offset"] - 1, kind)


@cache
def _scanner() -> "Scanner":
    with needs_extra("analyses"):
        from kingfisher_sdk import Rules, Scanner
    return Scanner(Rules([Path(__file__).with_name("rules.yaml")]))
