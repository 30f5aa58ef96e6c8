"""Packing the npm package, and using it as its users do: installed in a project of their own."""

import json
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from tests.support.programs import ROOT

PACKAGE = ROOT / "typescript"
TOOLS = PACKAGE / "node_modules"

_PROGRAM = """
import assert from "node:assert/strict";
import * as stream from "node:stream/consumers";
import * as contract from "outcome-contract";
Object.assign(globalThis, contract);
const input = await stream.json(process.stdin);
console.log(JSON.stringify((await (async () => {%s})()) ?? null));
"""


def run(*command, cwd, stdin=""):
    """A program's output. If it fails, all that it printed is in the assertion."""
    program = shutil.which(command[0]) or command[0]
    done = subprocess.run(
        [program, *command[1:]], cwd=cwd, input=stdin, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, f"{command[0]} failed:\n{done.stdout}{done.stderr}"
    return done.stdout


@dataclass
class Project:
    """A folder in which nothing but the packed tarball is installed."""

    folder: Path

    @property
    def installed(self):
        return self.folder / "node_modules/outcome-contract"

    def evaluate(self, body, given=None):
        """What an async function returns. It sees the package's names, `assert` and `input`."""
        flags = ["--disallow-code-generation-from-strings", "--input-type=module"]
        printed = run(
            "node", *flags, "--eval", _PROGRAM % body, cwd=self.folder, stdin=json.dumps(given)
        )
        return json.loads(printed)


def install_tools():
    """Run `npm ci` unless the package's build tools are up to date. Processes may race to it."""
    wanted, installed = PACKAGE / "package-lock.json", TOOLS / ".package-lock.json"
    with FileLock(PACKAGE / ".install.lock"):
        if not installed.exists() or installed.stat().st_mtime < wanted.stat().st_mtime:
            run("npm", "ci", "--include=dev", "--no-audit", "--no-fund", cwd=PACKAGE)


def install(scratch, generated=ROOT / "generated"):
    """Run `npm pack` on a clean copy of the sources, and install the tarball in a new project."""
    install_tools()
    clone, project = scratch / "clone", scratch / "project"
    clean = shutil.ignore_patterns("node_modules", "dist", "*.tgz")
    package = shutil.copytree(PACKAGE, clone / "typescript", ignore=clean)
    shutil.copytree(generated / "typescript", clone / "generated/typescript")
    shutil.copy(ROOT / "LICENSE", clone)
    (package / "node_modules").symlink_to(TOOLS)
    run("npm", "pack", cwd=package)

    project.mkdir()
    (project / "package.json").write_text('{"type": "module"}')
    (tarball,) = package.glob("*.tgz")
    run("npm", "install", "--offline", "--no-audit", "--no-fund", tarball, cwd=project)
    return Project(project)
