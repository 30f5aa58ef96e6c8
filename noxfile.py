"""The project's checks and chores.

They run in nox's own environment, which run.py sets up, but for `bench`, which has .nox/bench.
"""

import shutil
import sys
from pathlib import Path

import nox

nox.options.default_venv_backend = "none"
nox.options.sessions = ["lint", "types", "drift", "tests"]


def python(session: nox.Session, module: str, *arguments: str) -> None:
    session.run(sys.executable, "-m", module, *arguments)


@nox.session
def tests(session: nox.Session) -> None:
    """Run pytest, which also checks the npm package and the docs' examples."""
    python(session, "pytest", *(session.posargs or ["--numprocesses=auto", "--maxprocesses=4"]))


@nox.session
def quick(session: nox.Session) -> None:
    """Run the tests that need no browser, server or installed command, in under a minute."""
    workers = ["--numprocesses=auto", "--maxprocesses=4"]
    python(session, "pytest", "-m", "not slow", *workers, *session.posargs)


@nox.session
def lint(session: nox.Session) -> None:
    """Check style, and that each part imports only the parts beneath it."""
    python(session, "ruff", "check")
    python(session, "ruff", "format", "--check")
    session.run(Path(sys.executable).with_name("lint-imports"))


@nox.session
def types(session: nox.Session) -> None:
    """Check the source with mypy --strict."""
    python(session, "mypy", "--strict")


@nox.session
def drift(session: nox.Session) -> None:
    """Fail if a generated file was changed, added or orphaned."""
    python(session, "codegen", "--check")


@nox.session
def generate(session: nox.Session) -> None:
    """Rebuild generated/ and docs/rules.md from schemas/."""
    python(session, "codegen", *session.posargs)


@nox.session
def compat(session: nox.Session) -> None:
    """Compare today's checker and schemas with a git ref's: nox -s compat -- REF."""
    python(session, "tools.compat", *session.posargs)


@nox.session(venv_backend="venv", reuse_venv=True)
def bench(session: nox.Session) -> None:
    """Time the product beside its newest peers: nox -s bench -- [--scale SHARE] [NAME...]."""
    session.install("--upgrade", "--upgrade-strategy=eager", "--editable", ".[bench]")
    if shutil.which("npm"):
        update = ["update", "--silent", "--no-package-lock", "--prefix=benchmarks"]
        session.run_install("npm", *update, external=True)
    session.run("python", "-m", "benchmarks", *session.posargs)
