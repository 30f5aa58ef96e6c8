"""The `journal` commands that stream or run something. The others are declared."""

from __future__ import annotations

import math
import os
import sys
from typing import TYPE_CHECKING

import click

from outcome_contract._json import encode
from outcome_contract.errors import OutcomeError
from outcome_contract.operations import Caller
from outcome_contract.operations.deferred import handlers
from outcome_contract.surfaces.cli.config import chosen_project, config_options
from outcome_contract.surfaces.cli.output import PROGRAM, print_text

if TYPE_CHECKING:
    from outcome_contract.journal import Journal

_CLI = Caller("cli")


@click.group("journal")
def command() -> None:
    """Record what operations did, and read it back.

    JOURNAL is a name, or a path if it has a slash or ends in .jsonl. Named journals are in the
    data folder, or in PostgreSQL if OUTCOMES_DATABASE_URL names one.
    """


@command.command()
@click.argument("journal")
@click.option(
    "--start",
    type=click.IntRange(min=0),
    metavar="N",
    help="Begin at this outcome, from 0.  [default: only new ones]",
)
@click.option("--json", is_flag=True, expose_value=False, help="Print a refusal as JSON too.")
def follow(journal: str, start: int | None) -> None:
    """Print a journal's events as they happen, one JSON object a line.

    Each outcome gives entry_appended, then operation_outcome. It runs until it is stopped.
    """
    followed = _open(journal, must_exist=False)
    events = followed.follow(start)
    if followed.id is None:
        _remark(f"the journal {journal} does not exist yet; waiting for its first append")
    for event in events:
        _send(encode(event) + b"\n")


@command.command()
@click.argument("journal")
def export(journal: str) -> None:
    """Print a journal as a journal file, wherever it is kept."""
    for piece in _open(journal, must_exist=True).export():
        _send(piece)


@command.command()
@click.argument("journal")
@click.option(
    "--mode",
    type=click.Choice(["rpc"]),
    expose_value=False,
    help="Accepted because Zi's RPC client adds it to any command.",
)
def rpc(journal: str) -> None:
    """Serve a journal's history and events in Zi's stdio protocol.

    Send one request a line, such as {"version":1,"id":"r1","method":"session.get_outcomes"}. It
    ends when stdin does.
    """
    from outcome_contract.journal.rpc import serve

    served = _open(journal, must_exist=True)
    # Not sys.stdin itself, which Python cannot close at exit while a thread is reading it.
    serve(served, os.fdopen(os.dup(sys.stdin.fileno()), "rb"), _send)


def _seconds(_ctx: click.Context, _param: click.Parameter, value: float | None) -> float | None:
    if value is not None and not 0 < value < math.inf:
        raise click.BadParameter(f"expected a number of seconds above 0, found {value:g}")
    return value


class _Run(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Refuse if click took one of the command's own words as JOURNAL or as a flag of ours."""
        words = tuple(args)
        rest = super().parse_args(ctx, args)
        if not ctx.resilient_parsing:
            program = ctx.params["program"]
            start = words.index("--") + 1 if "--" in words else -len(program)
            if program != words[start:]:
                ctx.fail("give JOURNAL and any flags first, then --, then the command")
        return rest


@command.command(cls=_Run)
@click.argument("journal")
@click.argument("program", nargs=-1, required=True, metavar="-- COMMAND...")
@click.option(
    "--timeout",
    type=float,
    callback=_seconds,
    metavar="SECONDS",
    help="End the command after this long, and exit with 124.",
)
@click.option(
    "--task-id",
    metavar="ID",
    help="Name the task. If it already has an outcome, nothing is run.  [default: a new UUID]",
)
@config_options
def run(
    journal: str,
    program: tuple[str, ...],
    timeout: float | None,
    task_id: str | None,
    config: str | None,
    no_config: bool,
) -> None:
    """Run a command, and record how it ended.

    Its streams, signals and exit code pass through. Its text, output and folder are not recorded.
    """
    from uuid import uuid4

    from outcome_contract.checking import Checker
    from outcome_contract.journal import shell

    if task_id == "":  # An unset shell variable would otherwise let the task run twice.
        raise click.BadParameter("it is empty", param_hint="--task-id")
    project = chosen_project(config, no_config)
    checker = Checker(**project.append_settings()) if project else None
    target = _open(journal, Caller("cli", checker=checker), must_exist=False)
    task_id = task_id or str(uuid4())
    target.check(shell.task_draft(task_id, outputBytes=0, exitCode=0))
    with shell.run(program, task_id, timeout) as ending:
        try:
            target.append(**ending.draft)
        except OutcomeError as error:
            _remark(f"the command ran and exited with {ending.exit_code}, but {error}")
            sys.exit(ending.exit_code or 1)
    if ending.remark:
        _remark(ending.remark)
    sys.exit(ending.exit_code)


def _open(journal: str, caller: Caller = _CLI, *, must_exist: bool) -> Journal:
    from outcome_contract.journal.names import local_remark

    opened = handlers.journal.open_journal(journal, caller, must_exist=must_exist)
    if opened.is_local:
        _remark(local_remark(journal))
    return opened


def _send(line: bytes) -> None:
    click.echo(line, nl=False)


def _remark(text: str) -> None:
    print_text(f"{PROGRAM}: {text}", err=True)
