"""Whatever a command raised, usage errors included, as an `outcome/1`."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NoReturn

import click
from click.exceptions import NoArgsIsHelpError

from outcome_contract._text import did_you_mean, show
from outcome_contract.errors import Refused
from outcome_contract.operations import error_answer
from outcome_contract.surfaces.cli.declared import DeclaredCommand, finish
from outcome_contract.surfaces.cli.output import PROGRAM


def exit_on(error: Exception, root: click.Group, argv: Sequence[str]) -> NoReturn:
    """Report `error` the way that the command line asked for answers, and exit."""
    if isinstance(error, NoArgsIsHelpError):
        error.show()
        sys.exit(error.exit_code)
    own = list(takewhile("--".__ne__, argv))
    words, action = _named_by(own, root)
    if isinstance(error, click.ClickException):
        error = _usage_refusal(error, " ".join(words))
    as_json = "--json" in own or "--format=json" in own or ("--format", "json") in pairwise(own)
    finish(error_answer(action, error, shows_paths=True), as_json)


def _named_by(argv: Sequence[str], command: click.Command) -> tuple[list[str], str]:
    """The words that name a command, and the action that it performs."""
    words = []
    for word in argv:
        if not (found := getattr(command, "commands", {}).get(word)):
            break
        command = found
        words.append(word)
    if isinstance(command, DeclaredCommand):
        return words, command.operation.name
    return words, ".".join(words) or PROGRAM


def _usage_refusal(error: click.ClickException, command: str) -> Refused:
    help_line = " ".join(filter(None, [PROGRAM, command, "--help"]))
    problem, fix = error.format_message(), f"see `{help_line}`"
    if isinstance(error, click.NoSuchOption):
        flag = error.option_name
        problem = f"there is no flag {show(flag)}{did_you_mean(flag, error.possibilities or ())}"
        if flag == "--json" and not command:
            problem, fix = "--json comes before the command", "put it after the command"
    return Refused(_usage_code(error), command or "usage", problem, fix)


def _usage_code(error: click.ClickException) -> str:
    """Ouro's name for the kind of mistake."""
    match error:
        case click.NoSuchOption():
            return "unknown-flag"
        case click.MissingParameter(param=click.Option()):
            return "missing-flag"
        case click.MissingParameter():
            return "missing-arg"
        case click.BadOptionUsage(message=message) if "requires" in message:
            return "missing-value"
        case click.UsageError(message=message) if "extra argument" in message:
            return "extra-arg"
    return "bad-value"
