"""Paths as a code host needs them: from the root of the repository."""

import os
from functools import cache
from pathlib import Path

from outcome_contract.checking.sources import STDIN_NAME


@cache
def repository_path(source: str) -> str:
    """The path from the root of the repository that holds it. Any other stays as it is."""
    if source == STDIN_NAME:
        return source
    path = Path(source).parent.resolve() / Path(source).name
    # The checkout comes first, since a submodule is a repository too.
    workspace = os.environ.get("GITHUB_WORKSPACE")
    checkout = [Path(workspace).resolve()] if workspace else []
    repositories = (
        folder for folder in (*checkout, *path.parents) if os.path.lexists(folder / ".git")
    )
    for root in (*repositories, *checkout):
        if path.is_relative_to(root):
            return path.relative_to(root).as_posix()
    return source
