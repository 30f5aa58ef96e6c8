"""The tree of commands, hand-written and declared. Each is loaded only when it is asked for.

Operations are imported inside functions here, so that `outcomes validate` starts without them.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

import click

from outcome_contract._text import did_you_mean, show
from outcome_contract.errors import Refused

if TYPE_CHECKING:
    from outcome_contract.operations import Command, Operation

# The modules in `commands/`, by the first word of their commands. Each has a `command`.
_WRITTEN = {
    "analysis": ("analysis", "analyze"),
    "completion": ("completion",),
    "conformance": ("conformance",),
    "demo": ("demo",),
    "diff": ("diff",),
    "flamegraph": ("flamegraph",),
    "generate": ("generate",),
    "init": ("init",),
    "journal": ("journal",),
    "mcp": ("mcp",),
    "report": ("report",),
    "sample": ("sample",),
    "serve": ("serve",),
    "sessions": ("sessions", "sessions_import"),
    "validate": ("validate",),
}


class Commands(click.Group):
    """The commands that begin with `words`. A hand-written one replaces a declared one."""

    def __init__(self, *args: Any, words: tuple[str, ...] = (), **options: Any) -> None:
        super().__init__(*args, **options)
        self._words = words

    def list_commands(self, ctx: click.Context) -> list[str]:
        declared = (path[0] for path in _declared_under(self._words))
        return sorted({*(self.commands if self._words else _WRITTEN), *declared})

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.commands and (command := self._load(cmd_name)):
            self.add_command(command, cmd_name)
        return self.commands.get(cmd_name)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if not ctx.resilient_parsing and self.get_command(ctx, args[0]) is None:
            raise _unknown_command(ctx, args[0], self.list_commands(ctx))
        return super().resolve_command(ctx, args)

    def _load(self, name: str) -> click.Command | None:
        written = [] if self._words else _written(name)
        if written and written[0].name == name and not isinstance(written[0], click.Group):
            return written[0]
        words = (*self._words, name)
        declared = _declared_under(words)
        if () in declared:
            from outcome_contract.surfaces.cli.declared import build

            return build(*declared[()])
        if not written and not declared:
            return None
        group = Commands(name, words=words, help=written[0].help if written else None)
        for part in written:
            for command in part.commands.values() if isinstance(part, click.Group) else [part]:
                group.add_command(command)
        return group


def _unknown_command(ctx: click.Context, word: str, commands: list[str]) -> Refused:
    """The refusal of a `word` that is not among `commands`."""
    flags = [flag for param in ctx.command.get_params(ctx) for flag in param.opts]
    return Refused(
        "unknown-command",
        show(word),
        f"there is no such command{did_you_mean(word, [*commands, *flags])}",
        f"run `{ctx.command_path} --help` for the commands",
    )


def _written(name: str) -> list[click.Command]:
    return [
        import_module(f"{__package__}.commands.{module}").command
        for module in _WRITTEN.get(name, ())
    ]


def _declared_under(words: tuple[str, ...]) -> dict[tuple[str, ...], tuple[Operation, Command]]:
    """The declared commands that begin with `words`, by the rest of their words."""
    from outcome_contract.operations.registry import operations

    return {
        path[len(words) :]: (operation, command)
        for operation in operations()
        for command in operation.commands
        if (path := tuple(command.path.split()))[: len(words)] == words
    }
