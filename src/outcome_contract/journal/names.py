"""From what a caller calls a journal to its file."""

import os
import re
from pathlib import Path

from outcome_contract import settings
from outcome_contract._text import did_you_mean, show
from outcome_contract.errors import Refused
from outcome_contract.journal import database
from outcome_contract.journal.errors import unusable

SUFFIX = ".jsonl"
_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9._-]{0,127}")


def folder() -> Path:
    """Where named journals are kept. It may not exist yet."""
    return settings.home() / "journals"


def is_path(journal: str) -> bool:
    """Whether the command line takes this for a path rather than a name."""
    return "/" in journal or os.sep in journal or journal.endswith(SUFFIX)


def is_name(journal: str) -> bool:
    return not is_path(journal) and bool(_NAME.fullmatch(journal))


def file_of(name: str) -> Path:
    return folder() / f"{name}{SUFFIX}"


def is_inside(path: Path) -> bool:
    """Whether `path`, a file of `folder()`, is still in there once links are followed."""
    if not os.path.islink(path):  # noqa: PTH114 (Path's raises if the folder cannot be read.)
        return True
    return Path(os.path.realpath(path)).parent == Path(os.path.realpath(folder()))


def locate(journal: str, *, takes_paths: bool) -> Path:
    """The file of a journal, which need not exist. A name never leads out of the data folder."""
    if takes_paths and is_path(journal):
        return Path(journal)
    path = file_of(journal)
    if is_path(journal):
        problem = "it is a path, and only the command line takes paths"
    elif not is_name(journal):
        problem = "it is not a name"
    elif not is_inside(path):
        problem = "its file is a link that leads out of the data folder"
    else:
        return path
    raise Refused(
        "bad-journal-name",
        f"the journal {show(journal)}",
        problem,
        "use a name of up to 128 letters, digits, dots, dashes and underscores "
        "that starts with a letter or digit, such as nightly-build",
    )


def exists(path: Path) -> bool:
    """Whether there is such a file. Raises `Failed` if the system will not say."""
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return False
    except OSError as error:
        raise unusable(path.name, error, writing=False) from error
    return True


def local_remark(name: str) -> str:
    """What answers say of a named journal that is still a file beside a shared database."""
    return (
        f"{name} is local: it is a file on this machine, which others do not see; "
        f"`outcomes journal import {name}` moves it into the database"
    )


def unknown(journal: str) -> Refused:
    """The refusal for a name or path that has no journal."""
    known = []
    if not is_path(journal):
        known = [file.stem for file in folder().glob(f"*{SUFFIX}")]
        known += [stored.name for stored in database.journals()]
    return Refused(
        "unknown-journal",
        f"the journal {show(journal)}",
        f"it does not exist{did_you_mean(journal, known)}",
        "check the spelling; a journal is created by its first append",
        status=404,
    )
