"""`outcomes conformance`: prove that a validator or a producer keeps the contract.

Each command imports the suite for itself, so that `outcomes --help` does not load it.
"""

from __future__ import annotations

import math
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

import click

from outcome_contract.checking import CONTRACTS
from outcome_contract.surfaces.cli.output import json_option, print_json, print_text, read_input

if TYPE_CHECKING:
    from outcome_contract.conformance import Level, Scorecard

_FAILED = 3


@click.group("conformance")
def command() -> None:
    """Prove that a validator or a producer keeps the contract."""


def _report_options(function: Callable[..., Any]) -> Callable[..., Any]:
    formats = click.Choice(["text", "json", "junit"])
    choose = click.option("--format", "format_", type=formats, default="text", help="The report.")
    return choose(json_option(function))


@command.command(context_settings={"allow_interspersed_args": False})
@click.argument("words", metavar="-- COMMAND...", nargs=-1, required=True)
@click.option(
    "--level",
    type=click.Choice(["verdict", "problems"]),
    default="verdict",
    show_default=True,
    help="Compare only ok, or also the code and pointer of every error and warning.",
)
@click.option(
    "--contract",
    "contracts",
    type=click.Choice(CONTRACTS),
    multiple=True,
    help="Run only the cases that name this contract. Repeat it for several.",
)
@click.option(
    "--case",
    "patterns",
    metavar="GLOB",
    multiple=True,
    help="Run only the cases whose id matches, such as 'segment/ids/*'. Repeat it for several.",
)
@click.option(
    "--known-failures",
    "listed",
    metavar="FILE",
    help="Case ids or globs, one a line, that must fail. One that passes fails the run.",
)
@click.option(
    "--timeout",
    type=click.FloatRange(0.1, 86400),
    default=10,
    metavar="SECONDS",
    show_default=True,
    help="How long to wait for an answer, and as long again for each 8 MiB of a case.",
)
@_report_options
def run(
    words: tuple[str, ...],
    level: Level,
    contracts: tuple[str, ...],
    patterns: tuple[str, ...],
    listed: str | None,
    timeout: float,
    format_: str,
    as_json: bool,
) -> None:
    """Test a validator against the golden fixtures.

    COMMAND gets one JSON line for each case on stdin, {"id","contract","text"}, and answers each
    with one line, {"id","ok"}, plus "problems":[{"code","pointer"}] if it has them. A null
    contract asks it to detect one. Exit 0 if it conforms, and 3 if not.
    """
    from outcome_contract import conformance

    if math.isnan(timeout):
        raise click.BadParameter("nan is not a number of seconds", param_hint="--timeout")
    _unwind_on_termination()
    suite = conformance.load_cases()
    known = conformance.read_known_failures(read_input(listed), listed, suite) if listed else ()
    cases = conformance.select(suite, contracts, patterns)
    with click.progressbar(cases, file=sys.stderr, hidden=not sys.stderr.isatty()) as progress:
        card = conformance.run_validator(
            words, progress, level=level, known_failures=known, timeout=timeout
        )
    card.notes[:0] = conformance.unmatched(conformance.select(suite, contracts), patterns)
    _finish(card, "json" if as_json else format_)


@command.command()
@click.argument("file", metavar="CASES.json")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@_report_options
def check(file: str, strict: bool, format_: str, as_json: bool) -> None:
    """Test a producer of outcome/1 on its CLI, HTTP and MCP surfaces.

    CASES.json says how to reach the tool and what to ask it; `outcomes schema conformance-cases`
    describes it. The commands that it names are run. Exit 0 if the tool conforms, and 3 if not.
    """
    from outcome_contract.conformance import check_producer

    _unwind_on_termination()
    card = check_producer(read_input(file), file, strict=strict)
    _finish(card, "json" if as_json else format_)


@command.command()
@click.argument("id", metavar="CASE")
@click.option("--input", "raw", is_flag=True, help="Print only the input's exact bytes.")
@json_option
def show(id: str, raw: bool, as_json: bool) -> None:
    """Print one fixture, and the problems that a validator must find in it."""
    from outcome_contract import conformance

    case = conformance.find_case(id)
    if raw:
        click.echo(case.data(), nl=False)
    elif as_json:
        print_json(conformance.case_as_json(case))
    else:
        print_text(conformance.case_as_text(case))


@command.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@json_option
def export(folder: Path, as_json: bool) -> None:
    """Write the fixtures and the schemas to a new folder.

    Each case becomes a file, and DIR/manifest.json lists the right answers.
    """
    from outcome_contract.actions.adapters import print_and_exit
    from outcome_contract.conformance import export_suite

    print_and_exit(export_suite(folder), "outcomes", json=as_json)


@command.command()
def adapter() -> None:
    """Answer cases on stdin with this package's validator, as `run` expects."""
    from outcome_contract.conformance import adapter_replies

    for reply in adapter_replies(sys.stdin.buffer):
        click.echo(reply)


def _unwind_on_termination() -> None:
    """Turn SIGTERM into an exit that stops the tested programs, which the signal does not reach."""
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))


def _finish(card: Scorecard, format_: str) -> NoReturn:
    from outcome_contract.conformance import as_junit, as_text

    if format_ == "json":
        print_json(card)
    elif format_ == "junit":
        click.echo(as_junit(card))
    else:
        print_text(as_text(card))
    sys.exit(0 if card.ok else _FAILED)
