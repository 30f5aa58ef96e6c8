"""Finding and running the real programs that tests use."""

import os
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
OUTCOMES = str(Path(sysconfig.get_path("scripts")) / "outcomes")


def absent(what):
    """Skip a test that needs `what`, except in CI, where nothing may be skipped."""
    if os.environ.get("CI"):
        pytest.fail(f"{what} is not installed, and CI skips nothing")
    pytest.skip(f"{what} is not installed")


def need(program):
    """The path of `program`, without which the test cannot run."""
    return shutil.which(program) or absent(program)


def outcomes(*arguments, stdin=b"", **options):
    """Run the real command; its output comes back as text."""
    done = subprocess.run(
        [OUTCOMES, *map(str, arguments)],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        capture_output=True,
        **options,
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done
