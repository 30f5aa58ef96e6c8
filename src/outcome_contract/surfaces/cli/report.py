"""`outcomes report`: the report operation, with Zi's flags and formats."""

from __future__ import annotations

import os
from typing import Any

import click

from outcome_contract._json import encode
from outcome_contract._text import printable
from outcome_contract.errors import Refused
from outcome_contract.operations.arguments import checked
from outcome_contract.operations.journal import REPORT
from outcome_contract.operations.performing import error_answer
from outcome_contract.surfaces.cli.declared import arguments_of, finish, parameters, spelling_of
from outcome_contract.surfaces.cli.output import print_json, print_text
from outcome_contract.surfaces.cli.tree import PROGRAM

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
    "form",
    type=click.Choice(["json", "text", "html"]),
    help="html is one self-contained page, without evidence.  [default: json]",
)
@click.option("--compact", is_flag=True, help="Print the JSON on one line.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with no notes on stderr.")
def command(
    cwd: str | None,
    agent_dir: str | None,
    form: str | None,
    compact: bool,
    as_json: bool,
    **values: Any,
) -> None:
    """Report on results and durations across journals.

    JOURNALS are names, files, or folders to search. With none, it reads all of the data folder's
    journals, and Zi's for the project.
    """
    from outcome_contract.journal.report import report

    if form not in (None, "json") and (compact or as_json):
        raise click.UsageError(f"{'--compact' if compact else '--json'} is not for --format {form}")
    try:
        arguments = checked(REPORT, arguments_of(REPORT, _DECLARED, values))
    except Refused as refusal:
        answer = error_answer(REPORT.name, refusal)
        finish(answer, as_json or form == "json", spelling=spelling_of(REPORT, _DECLARED))
    if not arguments.get("journals"):
        cwd = cwd or os.curdir
    made = report(**arguments, cwd=cwd, agent_dir=agent_dir, parallel=True)
    for left in () if as_json else made.data["leftOut"]:
        note = f"{PROGRAM}: {left['journal']} is {left['status']}: {left['reason']}"
        print_text(printable(note), err=True)
    if form == "html":
        click.echo(made.html().encode())
    elif form == "text":
        print_text(made.text())
    elif compact:
        click.echo(encode(made.data))
    else:
        print_json(made.data)
