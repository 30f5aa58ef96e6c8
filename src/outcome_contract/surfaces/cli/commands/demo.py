"""`outcomes demo`."""

import os
import shlex
import sys

import click

from outcome_contract.errors import needs_extra
from outcome_contract.surfaces.cli.output import print_text


@click.command("demo")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=0,
    metavar="N",
    help="The port to listen on.  [default: any free one]",
)
def command(port: int) -> None:
    """Serve made-up data, to look around.

    The data is temporary and the analyzer is a script: your own data, settings and models are
    not touched.
    """
    from tempfile import TemporaryDirectory

    with needs_extra("all"):
        from outcome_contract.analyses import demo
        from outcome_contract.store import close_stores, open_store
        from outcome_contract.surfaces.http.server import serve

    with TemporaryDirectory(prefix="outcomes-demo-", ignore_cleanup_errors=True) as folder:
        _use_only(folder, analyzer=[sys.executable, "-P", "-m", demo.__name__])
        try:
            demo.fill(open_store())
            _write_journal()
            print_text("This is a demo. Its data is made up, and is deleted when you press Ctrl-C.")
            serve("127.0.0.1", port)
        finally:
            close_stores()


def _write_journal() -> None:
    """Two weeks of sample outcomes, one each half hour, for the report."""
    from datetime import UTC, datetime, timedelta
    from random import Random

    from outcome_contract._json import encode
    from outcome_contract.journal import names
    from outcome_contract.journal.times import format_time
    from outcome_contract.project.sampling import journal

    lines, now = list(journal(Random(0), entries=14 * 48, messages=0)), datetime.now(UTC)
    for age, line in enumerate(reversed(lines)):
        line["timestamp"] = format_time(now - age * timedelta(minutes=30))
    names.folder().mkdir()
    names.file_of("demo").write_bytes(b"".join(encode(line) + b"\n" for line in lines))


def _use_only(folder: str, analyzer: list[str]) -> None:
    """Replace every setting, so that no click can reach a real database or a paid model."""
    for name in [name for name in os.environ if name.startswith(("OUTCOMES_", "OUTCOME_"))]:
        del os.environ[name]
    os.environ.update(
        OUTCOMES_HOME=folder, ZI_AGENT_DIR=folder, OUTCOMES_ANALYZER=shlex.join(analyzer)
    )
