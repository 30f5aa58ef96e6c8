"""Moving a journal from its file into the database."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from outcome_contract._text import show
from outcome_contract.errors import Refused, needs_extra
from outcome_contract.journal import database, names
from outcome_contract.journal.errors import thing
from outcome_contract.journal.file import Absent, JournalFile
from outcome_contract.journal.storage import LOCK_WAIT_SECONDS, Turn
from outcome_contract.settings import DATABASE_VARIABLE


class Moved(NamedTuple):
    """The journal's name in the database, its number of outcomes, and where its file is now."""

    name: str
    outcomes: int
    file: Path


def move_in(journal: str, name: str | None = None) -> Moved:
    """Store the file of `journal` in the database, as `name` if one is given.

    A named journal's file is then renamed, so that its name leads to the database. A path's file
    is left where it is.
    """
    called, is_path = f"the journal {show(journal)}", names.is_path(journal)
    if not database.url():
        problem = f"{DATABASE_VARIABLE} names no PostgreSQL database to move it to"
        fix = "set it to postgresql://USER:PASSWORD@HOST/DATABASE"
        raise Refused("no-shared-database", called, problem, fix)
    if is_path and name is None:
        raise Refused("bad-journal-name", called, "a path has no name", "give one with --as NAME")
    path, name = names.locate(journal, takes_paths=True).absolute(), name or journal
    in_the_way = names.locate(name, takes_paths=False)
    if names.exists(in_the_way) and not (names.exists(path) and path.samefile(in_the_way)):
        problem = f"the name {show(name)} has a file here too, which would hide it"
        raise Refused("journal-exists", called, problem, "choose another name", status=409)
    with needs_extra("postgres"):
        from outcome_contract.journal.database.importing import store_file

    file = JournalFile(path, Turn(path.name, LOCK_WAIT_SECONDS))
    retire = not is_path or names.exists(in_the_way)
    try:
        total, kept = file.hand_over(
            lambda stream: store_file(path.name, stream, name), retire=retire
        )
    except Absent:
        if journal in (stored.name for stored in database.journals()):
            problem = "it is in the database already, and has no file here"
            raise Refused("journal-exists", thing(journal), problem, None, status=409) from None
        raise names.unknown(journal) from None
    finally:
        file.close()
    return Moved(name, total, kept)
