"""What hand-written and declared commands share: `--json`, printing, and reading `FILE|-`."""

import click

from outcome_contract._text.terminal import print_json, print_text
from outcome_contract.errors import Refused
from outcome_contract.surfaces.limits import too_large
from outcome_contract_generated.limits import MAX_REQUEST_BYTES

__all__ = ["PROGRAM", "json_option", "print_json", "print_text", "read_input"]

PROGRAM = "outcomes"

json_option = click.option("--json", "as_json", is_flag=True, help="Print the answer as JSON.")


def read_input(path: str) -> bytes:
    """The bytes of a file, or of stdin for `-`, up to the size of a request."""
    try:
        with click.open_file(path, "rb") as stream:
            data: bytes = stream.read(MAX_REQUEST_BYTES + 1)
    except OSError as error:
        problem = f"it cannot be read ({error.strerror})"
        raise Refused("unreadable", path, problem, "name a readable file, or - for stdin") from None
    if len(data) > MAX_REQUEST_BYTES:
        raise too_large(path)
    return data
