"""`outcomes report`: the report operation, with Zi's flags and formats."""

from __future__ import annotations

import os
from typing import Any

import click

from outcome_contract._json import encode
from outcome_contract._text import printable
from outcome_contract.operations import Caller, perform
from outcome_contract.operations.declarations.journal import REPORT
from outcome_contract.operations.deferred import handlers
from outcome_contract.surfaces.cli.declared import arguments_of, finish, parameters, spelling_of
from outcome_contract.surfaces.cli.output import PROGRAM, print_json, print_text

[_DECLARED] = REPORT.commands


@click.command("report", params=parameters(REPORT, _DECLARED))
@click.option(
    "--cwd",
    type=click.Path(),
    help="The project whose Zi journals are read.  [default: the working folder]",
)
@click.option(
    "--agent-dir",
    type=click.Path(),
    help="Zi's folder.  [default: $ZI_AGENT_DIR, or ~/.zi/agent]",
)
@click.option(
    "--format",
    "output",
    type=click.Choice(["json", "text", "html"]),
    help="html is one self-contained page, without evidence.  [default: json]",
)
@click.option("--compact", is_flag=True, help="Print the JSON on one line.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with no notes on stderr.")
def command(
    cwd: str | None,
    agent_dir: str | None,
    output: str | None,
    compact: bool,
    as_json: bool,
    **values: Any,
) -> None:
    """Report on results and durations across journals.

    JOURNALS are names, files, or folders to search. With none, it reads every named journal,
    and Zi's for the project.
    """
    if output not in (None, "json") and (compact or as_json):
        flag = "--compact" if compact else "--json"
        raise click.UsageError(f"{flag} is not for --format {output}")
    arguments = arguments_of(REPORT, _DECLARED, values)
    if not arguments.get("journals"):
        cwd = cwd or os.curdir
    caller = Caller("cli", {"cwd": cwd, "agent_dir": agent_dir, "format": output})
    answer = perform(REPORT, arguments, caller)
    if not answer.has_result:
        finish(answer, as_json or output == "json", spelling=spelling_of(REPORT, _DECLARED))
    for note in () if as_json else handlers.report.notes(answer.body):
        print_text(printable(f"{PROGRAM}: {note}"), err=True)
    if output == "html":
        click.echo(answer.body["formatted"].encode())
    elif output == "text":
        print_text(answer.body["formatted"])
    elif compact:
        click.echo(encode(answer.body))
    else:
        print_json(answer.body)
