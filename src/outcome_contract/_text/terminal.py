"""Writing to a terminal or a pipe, so that users' text stays text."""

import json
import re

import click
import msgspec

from outcome_contract._json import as_bytes, encode
from outcome_contract._text.wording import printable

# JSON leaves U+0080 to U+009F unescaped, and some terminals obey them.
_C1_CONTROL = rb"\xc2([\x80-\x9f])"


def _indented(value: object) -> bytes:
    compact = encode(value)
    try:
        text = msgspec.json.format(compact, indent=2)
    except msgspec.DecodeError:  # A lone surrogate's escape, which only `json` will read.
        text = as_bytes(json.dumps(json.loads(compact), indent=2, ensure_ascii=False))
    return re.sub(_C1_CONTROL, lambda control: b"\\u%04x" % ord(control[1]), text)


def print_json(value: object) -> None:
    """Write `value` to stdout as indented UTF-8 JSON, whatever the locale."""
    click.echo(_indented(value))


def print_text(text: str, *, err: bool = False) -> None:
    """Write lines for a person, with nothing in them that a terminal would obey."""
    click.echo("\n".join(map(printable, text.split("\n"))), err=err)
