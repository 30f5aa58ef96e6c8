"""Scratch git repositories that hold a project."""

import json
import os
import subprocess

from tests.support.programs import need

SCHEMA = "evidence/mail/send.schema.json"


def counted(most):
    return {"type": "object", "properties": {"count": {"type": "integer", "maximum": most}}}


def write(root, files):
    """A value is written as JSON, a string as it is, and None removes the file."""
    for name, content in files.items():
        (path := root / name).parent.mkdir(parents=True, exist_ok=True)
        if content is None:
            path.unlink()
        else:
            path.write_text(content if isinstance(content, str) else json.dumps(content, indent=2))


def git(root, *arguments):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    environment = os.environ | {"GIT_CONFIG_GLOBAL": os.devnull}
    command = [need("git"), *identity, *map(str, arguments)]
    subprocess.run(command, cwd=root, env=environment, check=True, capture_output=True)


def commit(root, files):
    write(root, files)
    if not (root / ".git").exists():
        git(root, "init", "--initial-branch=main")
    git(root, "add", ".")
    git(root, "commit", "--message=Change")
