"""`outcomes sessions`. Only `add` is written here, since only a file can hold many sessions."""

import click

from outcome_contract.operations import Caller, perform
from outcome_contract.operations.declarations.sessions import ADD_FROM_FILE
from outcome_contract.surfaces.cli.declared import finish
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
    finish(perform(ADD_FROM_FILE, {}, Caller("cli", {"file": read_input(file)})), as_json)
