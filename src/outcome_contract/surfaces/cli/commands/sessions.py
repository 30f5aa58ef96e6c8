"""`outcomes sessions`. Written here are the commands that read or print JSON Lines."""

import sys

import click

from outcome_contract._text import plural
from outcome_contract.operations import Caller, perform
from outcome_contract.operations.declarations.sessions import ADD_FROM_FILE
from outcome_contract.operations.deferred import handlers
from outcome_contract.surfaces.cli.declared import finish
from outcome_contract.surfaces.cli.output import json_option, print_text, read_input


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


@command.command()
@click.argument("session")
def journal(session: str) -> None:
    """Print a session's tool calls as a journal.

    SESSION is an id or a slug. Each call that ended is an operation outcome of the capability
    `tool`, whose evidence has ids, names and the exit code, and no text.

    \b
    outcomes sessions journal 1 > calls.jsonl
    outcomes report calls.jsonl
    """

    def warn(calls: int) -> None:
        print_text(f"Left out, with no stated result: {plural(calls, 'call')}.", err=True)

    sys.stdout.buffer.writelines(handlers.sessions.journal(session, warn))
    sys.stdout.buffer.flush()
