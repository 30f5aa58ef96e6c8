"""`outcomes sessions`. Only `add` is written here, since only a file can hold many sessions."""

from codecs import BOM_UTF8

import click

from outcome_contract.errors import Refused
from outcome_contract.surfaces.cli.output import json_option, read_input


@click.group("sessions")
def command() -> None:
    """Keep the agent runs that get analyzed."""


@command.command()
@click.argument("file", metavar="FILE|-", type=click.Path(readable=False))
@json_option
def add(file: str, as_json: bool) -> None:
    """Create sessions, or update them by slug.

    FILE holds one JSON object, or JSON Lines for many: then all are stored, or none. A field
    that is left out keeps its value, and null clears it. `outcomes schema session-input` lists
    the fields.

    \b
    {"slug": "fix-login", "title": "Fix the login", "status": "archived",
     "transcript": [{"id": "e1", "role": "user", "text": "Login is broken."}]}
    """
    from outcome_contract.actions.adapters import print_and_exit
    from outcome_contract.analyses.sessions.records import is_json_lines, read_records
    from outcome_contract.operations import Caller, perform
    from outcome_contract.operations.arguments import from_json
    from outcome_contract.operations.sessions import ADD, add_many
    from outcome_contract.surfaces.cli.declared import finish
    from outcome_contract.surfaces.cli.tree import PROGRAM

    data = read_input(file)
    if is_json_lines(data):
        print_and_exit(add_many(read_records(data)), PROGRAM, json=as_json)
    if data.removeprefix(BOM_UTF8).lstrip().startswith(b"["):
        fix = "give one session on each line, as `jq -c '.[]' FILE` prints them"
        raise Refused("invalid-input", "the input", "it is a JSON array", fix)
    finish(perform(ADD, from_json(data), Caller("cli")), as_json)
