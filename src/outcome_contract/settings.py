"""The data folder, which holds journals, the default database and the API key."""

import os
from pathlib import Path

import click

from outcome_contract.errors import Failed

DATABASE_VARIABLE = "OUTCOMES_DATABASE_URL"


def home() -> Path:
    """`OUTCOMES_HOME`, or the platform's folder for this application. It may not exist yet."""
    folder = os.environ.get("OUTCOMES_HOME") or click.get_app_dir("outcome-contract", roaming=False)
    return absolute_path(folder, "OUTCOMES_HOME")


def absolute_path(written: str, variable: str) -> Path:
    """The path in the setting `variable`, which may start with `~`."""
    try:
        return Path(written).expanduser().absolute()
    except RuntimeError:
        problem = "its path starts with a ~ whose home folder is unknown"
        raise Failed("data-folder", variable, problem, "set it to an absolute path") from None


def ensure_home() -> Path:
    """The data folder, created for its owner alone if it is missing."""
    folder = home()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise Failed(
            "data-folder",
            f"the data folder {folder}",
            f"it cannot be created ({error.strerror})",
            "set OUTCOMES_HOME to a folder that you can write to",
        ).publicly("the data folder") from error
    return folder
