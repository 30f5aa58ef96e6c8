"""`outcomes sessions import`."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from outcome_contract._text import printable
from outcome_contract.actions.adapters import print_and_exit
from outcome_contract.operations.deferred import handlers
from outcome_contract.surfaces.cli.output import PROGRAM, json_option, print_text


@click.command("import")
@click.argument(
    "paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(readable=False)
)
@json_option
def command(paths: tuple[str, ...], as_json: bool) -> None:
    """Import the transcripts of coding agents.

    Each PATH is a transcript, or a folder to search. A session that has been idle for 30 minutes
    is archived, and can then be analyzed. Secrets are masked. It is safe to repeat, and sends
    nothing anywhere.

    \b
    Claude Code  ~/.claude/projects
    Codex        ~/.codex/sessions
    Gemini CLI   ~/.gemini/tmp
    pi           ~/.pi/agent/sessions
    Zi           ~/.zi/agent/sessions
    ATIF         wherever Harbor put its trajectory.json
    """
    imported = handlers.importing.import_paths(paths, _progress_bar)
    if not as_json:
        for label, remarks in (("Skipped", imported.skipped), ("Warning:", imported.warnings)):
            for remark in remarks:
                print_text(printable(f"{label} {remark.path}: {remark.reason}"), err=True)
    print_and_exit(handlers.importing.outcome_of(imported, paths), PROGRAM, json=as_json)


@contextmanager
def _progress_bar(files: int) -> Iterator[Callable[[], None]]:
    hidden = not sys.stderr.isatty()
    with click.progressbar(
        length=files, label="Importing", show_pos=True, file=sys.stderr, hidden=hidden
    ) as bar:
        yield lambda: bar.update(1)
