"""A click command from a declaration: flags from the input schema, and the answer printed."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NoReturn

import click

from outcome_contract.actions import outcome_text
from outcome_contract.actions.adapters import print_and_exit
from outcome_contract.actions.refusals import problem_lines
from outcome_contract.checking import Checker
from outcome_contract.operations import Answer, Caller, Command, Json, Operation, perform
from outcome_contract.operations.arguments import at_place, from_json, from_text
from outcome_contract.operations.inputs import properties, required, types_of
from outcome_contract.surfaces.cli.config import chosen_project, config_options
from outcome_contract.surfaces.cli.output import (
    PROGRAM,
    json_option,
    print_json,
    print_text,
    read_input,
)

_FILE = "input_file"
_METAVARS = {"string": "TEXT", "integer": "N", "number": "NUMBER"}


class DeclaredCommand(click.Command):
    """A command that performs an operation."""

    operation: Operation


def build(operation: Operation, command: Command) -> click.Command:
    """The click command for one of the operation's `commands`."""

    @click.command(
        command.path.split()[-1],
        cls=DeclaredCommand,
        params=parameters(operation, command),
        help=operation.explanation(command),
    )
    @json_option
    def run(as_json: bool, **values: Any) -> None:
        local = {str(param.name): values[str(param.name)] for param in command.local}
        arguments = arguments_of(operation, command, values)
        project = (
            chosen_project(values["config"], values["no_config"]) if command.configured else None
        )
        checker = Checker(**project.append_settings()) if project else None
        answer = perform(operation, arguments, Caller("cli", local, checker=checker))
        finish(answer, as_json, command.render, spelling_of(operation, command))

    run.operation = operation
    return config_options(run) if command.configured else run


def parameters(operation: Operation, command: Command) -> list[click.Parameter]:
    """The command's arguments and flags. Values stay text, for the schema to judge."""
    shapes, needed = properties(operation), required(operation)
    found: list[click.Parameter] = []
    for written in command.positional:
        name = written.removesuffix("!")
        found.append(_argument(name, shapes[name], name in needed or written != name))
    if command.file:
        found.append(click.Argument([_FILE], metavar="FILE|-", type=click.Path(readable=False)))
    found += (_option(name, shapes[name], name in needed) for name in _flagged(operation, command))
    return [*found, *command.local]


def arguments_of(operation: Operation, command: Command, values: Mapping[str, Any]) -> Json:
    """The operation's arguments, from the values that click parsed for `parameters`."""

    def fields() -> Iterator[tuple[str, str]]:
        for name in (*_positional(command), *_flagged(operation, command)):
            value = values.get(_identifier(name))
            if isinstance(value, tuple):
                yield from ((name, item) for item in value)
            elif isinstance(value, bool):
                yield name, str(value).lower()
            elif value is not None:
                yield name, value

    in_file = from_json(read_input(values[_FILE])) if command.file else {}
    arguments = in_file | from_text(operation, fields())
    return at_place(command, pinned=arguments | dict(command.fixed))


def finish(
    answer: Answer,
    as_json: bool,
    render: Callable[[Json], str | None] | None = None,
    spelling: Mapping[str, str] = {},
) -> NoReturn:
    """Print the answer, for a program or for a person, and exit with its code."""
    body, text = answer.body, None
    if answer.is_error:
        problems = problem_lines(body.get("problems", ()), spelling)
        text = "\n".join([outcome_text(body, PROGRAM), *problems])
    elif render and answer.has_result and not as_json:
        text = render(body)
    if answer.is_outcome:
        print_and_exit(body, PROGRAM, json=as_json, text=text)
    if text is None:
        print_json(body)
    else:
        print_text(text)
    sys.exit(answer.exit)


def spelling_of(operation: Operation, command: Command) -> dict[str, str]:
    """Each argument's flag or placeholder, by its JSON Pointer, for naming it in a problem."""
    if command.file:
        return {}
    flags = {f"/{name}": _flag(name) for name in _flagged(operation, command)}
    return flags | {f"/{name}": _identifier(name).upper() for name in _positional(command)}


def _positional(command: Command) -> list[str]:
    return [name.removesuffix("!") for name in command.positional]


def _flagged(operation: Operation, command: Command) -> list[str]:
    if command.file and command.only is None:
        return []
    positional = _positional(command)
    return [
        name for name in properties(operation) if command.takes(name) and name not in positional
    ]


def _identifier(name: str) -> str:
    return re.sub("(?=[A-Z])", "_", name).lower()


def _flag(name: str) -> str:
    return "--" + _identifier(name).replace("_", "-")


def _argument(name: str, shape: Json, needed: bool) -> click.Argument:
    return click.Argument(
        [_identifier(name)],
        required=needed,
        nargs=-1 if types_of(shape) == {"array"} else 1,
        shell_complete=_completer(shape),
    )


def _option(name: str, shape: Json, needed: bool) -> click.Option:
    flag, types = _flag(name), types_of(shape)
    notes = ["required"] if needed else []
    if shape.get("default"):
        notes.append(f"default: {shape['default']}")
    help_text = "  ".join([shape.get("description", ""), *(f"[{note}]" for note in notes)])
    if types == {"boolean"}:
        switch = f"{flag}/--no-{flag[2:]}" if shape.get("default") else flag
        return click.Option([switch], is_flag=True, default=None, help=help_text)
    item = shape.get("items", {}) if types == {"array"} else shape
    return click.Option(
        [flag],
        multiple=types == {"array"},
        metavar=_metavar(item),
        help=help_text,
        shell_complete=_completer(item),
    )


def _choices(shape: Json) -> list[str]:
    return [choice for choice in shape.get("enum", ()) if isinstance(choice, str)]


def _metavar(shape: Json) -> str:
    if choices := _choices(shape):
        return f"[{'|'.join(choices)}]"
    types = types_of(shape)
    return next((word for kind, word in _METAVARS.items() if kind in types), "JSON")


def _completer(shape: Json) -> Callable[[click.Context, click.Parameter, str], list[str]]:
    return lambda _ctx, _param, begun: [word for word in _choices(shape) if word.startswith(begun)]
