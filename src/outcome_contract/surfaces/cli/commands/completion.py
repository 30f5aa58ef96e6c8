"""`outcomes completion`: the script that teaches a shell our commands."""

import click
from click.shell_completion import BashComplete, FishComplete, ShellComplete, ZshComplete

from outcome_contract.surfaces.cli.output import PROGRAM

_SHELLS: dict[str, type[ShellComplete]] = {
    shell.name: shell for shell in (BashComplete, ZshComplete, FishComplete)
}


@click.command("completion")
@click.argument("shell", type=click.Choice(list(_SHELLS)))
@click.pass_context
def command(ctx: click.Context, shell: str) -> None:
    """Print the script that completes commands in a shell.

    For example, add to ~/.bashrc: eval "$(outcomes completion bash)"
    """
    completer = _SHELLS[shell](ctx.find_root().command, {}, PROGRAM, "_OUTCOMES_COMPLETE")
    click.echo(completer.source())
