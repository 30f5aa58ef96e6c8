"""Problems and their summary, for a person."""

import os

import click

from outcome_contract import checking
from outcome_contract.surfaces.cli.formats.run import Run
from outcome_contract.surfaces.cli.formats.summary import summary


def write(run: Run) -> None:
    problems = checking.describe(run.verdict) if run.verdict.problems else ()
    if lines := [*problems, *summary(run)]:  # click drops the colours unless it has a terminal
        click.echo("\n".join(lines), color=False if os.environ.get("NO_COLOR") else None)
