"""Choosing the project file: `--config`, `--no-config`, or the nearest outcomes.toml."""

# Importing pathlib would add a twentieth to the start-up of `validate`.
# ruff: noqa: PTH109, PTH110, PTH116

import os
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import click

from outcome_contract._text.terminal import print_text

if TYPE_CHECKING:
    from outcome_contract.checking import Project

FILE_NAME = "outcomes.toml"
_REPOSITORY_MARKS = (".git", ".hg", ".jj")
_Command = TypeVar("_Command", bound=Callable[..., Any])

#: For a command that uses a project file only when it is given one. It passes `config`.
config_option = click.option(
    "--config", metavar="FILE", type=click.Path(readable=False), help="Use this project file."
)


def config_options(command: _Command) -> _Command:
    """For a command that looks for one. They pass `config` and `no_config`, for `chosen_project`.

    This can decorate a function, or add the options to a finished `click.Command`.
    """
    none = click.option("--no-config", is_flag=True, help=f"Do not use the nearest {FILE_NAME}.")
    return config_option(none(command))


def chosen_project(config: str | None, no_config: bool = False) -> "Project | None":
    """The project that the options name, or else the nearest. Raises `Refused` for a bad one."""
    if config is not None and no_config:
        raise click.UsageError("--config and --no-config contradict each other")
    path = config if config is not None or no_config else nearest_project_file()
    if path is None:
        return None
    from outcome_contract.checking import read_project

    return read_project(path)


def nearest_project_file() -> str | None:
    """The nearest that the user owns, relative to the working folder and within its repository."""
    try:
        depth = os.getcwd().rstrip(os.sep).count(os.sep)
    except OSError:  # it has been deleted
        return None
    for steps in range(depth + 1):
        up = (os.pardir + os.sep) * steps
        if os.path.lexists(path := up + FILE_NAME):
            if _is_own(path):
                return path
            # Someone else could leave one in /tmp that turns every rule off.
            print_text(f"Not using {path}, which another user owns; --config uses it.", err=True)
        if any(os.path.lexists(up + mark) for mark in _REPOSITORY_MARKS):
            break
    return None


def _is_own(path: str) -> bool:
    if not hasattr(os, "geteuid"):  # Windows
        return True
    statuses = [os.lstat(path), os.stat(path)] if os.path.exists(path) else [os.lstat(path)]
    return all(status.st_uid == os.geteuid() for status in statuses)
