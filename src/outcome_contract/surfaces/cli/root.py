"""The entry point: however a command ends, it ends with the right exit code and no traceback."""

from __future__ import annotations

import gc
import io
import os
import sys
from typing import NoReturn

import click

from outcome_contract._version import __version__
from outcome_contract.surfaces.cli.output import PROGRAM
from outcome_contract.surfaces.cli.tree import Commands

# What a shell reports for a process that SIGINT or SIGPIPE ended.
_INTERRUPTED = 130
_PIPE_CLOSED = 141


class _Root(Commands):
    def invoke(self, ctx: click.Context) -> None:
        """Handle a closed pipe here: click would exit with 1, which we keep for failures."""
        try:
            super().invoke(ctx)
        except BrokenPipeError:
            _leave_closed_pipe()


@click.group(PROGRAM, cls=_Root, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, message="%(prog)s %(version)s")
def root() -> None:
    """Check, record and analyze what really happened when an agent did something.

    Exit codes: 0 fine, 3 checked and found invalid, 2 refused or could not check, 1 failed.
    """
    if not gc.isenabled():
        _resume_collector()


def _resume_collector() -> None:
    """Turn on the garbage collector, which `main` turned off while the command was loaded."""
    gc.freeze()  # Modules are never garbage.
    # Run it less often: JSON values have no cycles, yet at the default threshold it takes a third
    # of a large save. A much higher one lets a server keep old requests' bodies.
    gc.set_threshold(10_000)
    gc.enable()


def run() -> NoReturn:
    """Run the command that `sys.argv` names."""
    _prepare_streams()
    if os.environ.get("OUTCOMES_DEBUG"):
        from outcome_contract.surfaces.serving.logs import log_to_stderr

        log_to_stderr()
    try:
        try:
            _run()
        finally:
            gc.freeze()  # Skips the collection at exit, which takes a tenth of a short command.
            sys.stdout.flush()
    except (KeyboardInterrupt, click.Abort):
        sys.exit(_INTERRUPTED)
    except BrokenPipeError:
        _leave_closed_pipe()
    except OSError as error:
        _drop_output()
        sys.exit(f"{PROGRAM}: the output: it cannot be written ({error.strerror}).")


def _prepare_streams() -> None:
    """Neither a closed stream nor a locale that lacks a character may stop a command."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
        elif mode == "w" and isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def _run() -> NoReturn:
    try:
        sys.exit(root.main(prog_name=PROGRAM, standalone_mode=False))
    except click.Abort:
        raise
    except Exception as error:
        from outcome_contract.surfaces.cli.failures import exit_on

        exit_on(error, root, sys.argv[1:])


def _leave_closed_pipe() -> NoReturn:
    _drop_output()
    sys.exit(_PIPE_CLOSED)


def _drop_output() -> None:
    """Point stdout at nothing, so that the flush at exit cannot fail a second time."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
