"""Writing to a terminal or a pipe, so that users' text stays text."""

import click
import msgspec

from outcome_contract.checking.jsontext import encode
from outcome_contract.checking.wording import printable


def json_text(value: object) -> bytes:
    """`value` as JSON, indented by two."""
    return msgspec.json.format(encode(value), indent=2)


def print_json(value: object) -> None:
    """Write `value` to stdout as indented UTF-8 JSON, whatever the locale."""
    click.echo(json_text(value))


def print_text(text: str, *, err: bool = False) -> None:
    """Write lines for a person, with nothing in them that a terminal would obey."""
    click.echo("\n".join(map(printable, text.split("\n"))), err=err)
