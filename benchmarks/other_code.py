"""Running another version of this package beside this one."""

import os
import subprocess
import sys
from pathlib import Path

from benchmarks.measure import HERE

FIRST_RELEASE = "908587a"
SERVE = (sys.executable, "-m", "outcome_contract", "serve")


def checkout(source, scratch):
    """The folder `source`, or else a copy of this repository at that git ref."""
    if Path(source, "pyproject.toml").is_file():
        return Path(source).absolute()
    archive = subprocess.run(["git", "archive", source], cwd=HERE.parent, stdout=subprocess.PIPE)
    if archive.returncode:
        sys.exit(f"{source} is neither a checkout nor a git ref")
    subprocess.run(["tar", "x", "-C", scratch], input=archive.stdout, check=True)
    return scratch


def importing_from(folder):
    """The environment variable that makes Python import the package from a checkout."""
    return {"PYTHONPATH": os.pathsep.join([f"{folder}/src", f"{folder}/generated/python"])}
