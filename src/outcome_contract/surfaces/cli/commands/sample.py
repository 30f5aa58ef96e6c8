"""`outcomes sample`."""

import sys
from random import Random

import click

from outcome_contract.checking import CONTRACTS
from outcome_contract.models import Contract
from outcome_contract.project.sampling import BREAKABLE, Samples
from outcome_contract.surfaces.cli.config import chosen_project, config_options

_JOURNAL_ENTRIES = 5


def _complete_code(context: click.Context, option: click.Parameter, start: str) -> list[str]:
    codes = BREAKABLE.get(context.params.get("contract") or "", ())
    return sorted(code for code in codes if code.startswith(start))


@click.command("sample", short_help="Print made-up documents, valid or breaking one rule.")
@click.argument("contract", type=click.Choice(CONTRACTS))
@click.option(
    "--count",
    metavar="N",
    type=click.IntRange(1),
    help=f"How many documents, or entries of one journal.  [default: 1, or {_JOURNAL_ENTRIES}]",
)
@click.option("--seed", metavar="S", default="0", help="Another seed gives other documents.")
@click.option("--operation", metavar="CAPABILITY/OPERATION", help="Make records of this operation.")
@click.option(
    "--break",
    "breaking",
    metavar="CODE",
    shell_complete=_complete_code,
    help="Break this rule, and no other.",
)
@config_options
def command(
    contract: Contract,
    count: int | None,
    seed: str,
    operation: str | None,
    breaking: str | None,
    config: str | None,
    no_config: bool,
) -> None:
    """Print JSON Lines that keep every rule of a contract, or that break just one.

    Evidence fits the project's schemas. The same arguments give the same documents.
    """
    project = chosen_project(config, no_config)
    samples = Samples(contract, operation, breaking, project.append_settings() if project else None)
    count = count or (_JOURNAL_ENTRIES if contract == "journal" else 1)
    random = Random(seed.encode(errors="surrogateescape"))
    sys.stdout.buffer.writelines(samples.texts(random, count))
