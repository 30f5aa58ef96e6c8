"""Which journals are read."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TypeAlias

from outcome_contract.checking.sources import COMPRESSIONS
from outcome_contract.errors import Failed
from outcome_contract.journal import database, names
from outcome_contract.journal.sources.kinds import FileSource, Source, StoredSource

Named: TypeAlias = str | os.PathLike[str]

_COMPRESSED = tuple(names.SUFFIX + suffix for suffix in COMPRESSIONS)


def chosen(
    journals: Sequence[Named] | Named,
    *,
    takes_paths: bool,
    project: str | None = None,
    agent_dir: str | None = None,
    most: int | None = None,
) -> list[Source]:
    """`journals`, or else every named journal and Zi's for the absolute folder `project`.

    Each comes once, by whatever names it was given. Those past the `most` newest are omitted.
    """
    if journals:
        found = _given(journals, takes_paths=takes_paths, project=project)
    else:
        found = _all_named() + (_of_zi(project, agent_dir) if project else [])
    distinct = {source.identity: source for source in reversed(found)}
    ordered = sorted(distinct.values(), key=lambda source: (-source.modified, source.label))
    for source in ordered[most:] if most else ():
        source.omitted = f"the report was limited to the {most} most recently changed"
    return ordered


def _all_named() -> list[Source]:
    sources = [_named_file(path) for path in _journals_in(names.folder(), deep=False)]
    return [*sources, *map(StoredSource, database.journals())]


def _named_file(path: Path, project: str | None = None) -> Source:
    source = FileSource(path, path.stem, project)
    source.is_named, source.is_local = True, bool(database.url())
    if not names.is_inside(path):
        source.omitted = "it is a link that leads out of the data folder"
    return source


def _of_zi(project: str, agent_dir: str | None) -> list[Source]:
    written = agent_dir or os.environ.get("ZI_AGENT_DIR") or "~/.zi/agent"
    home = Path(os.path.expanduser(written))  # noqa: PTH111 (Path's raises if there is no home.)
    slug = re.sub(r"[/\\:]", "-", re.sub(r"^[/\\]", "", project))
    folder = home / "sessions" / f"--{slug}--"
    return [FileSource(path, str(path), project) for path in _journals_in(folder, deep=False)]


def _given(
    journals: Sequence[Named] | Named, *, takes_paths: bool, project: str | None
) -> list[Source]:
    """The journals with these names, and, if `takes_paths`, at or beneath these paths."""
    stored = cache(lambda: {journal.name: journal for journal in database.journals()})
    sources: list[Source] = []
    for journal in [journals] if isinstance(journals, str | os.PathLike) else journals:
        if not isinstance(journal, str):
            journal = str(Path(journal).absolute())
        has_file = names.is_name(journal) and names.exists(names.file_of(journal))
        if not has_file and names.is_name(journal) and journal in stored():
            sources.append(StoredSource(stored()[journal], project))
        elif not has_file and takes_paths and os.path.isdir(journal):  # noqa: PTH112
            found = _journals_in(Path(journal), deep=True)
            sources += [FileSource(path, str(path), project) for path in found]
        elif takes_paths and journal.endswith(_COMPRESSED) and names.exists(Path(journal)):
            sources.append(FileSource(Path(journal), journal, project))
        elif names.exists(path := names.locate(journal, takes_paths=takes_paths)):
            sources.append(
                _named_file(path, project) if has_file else FileSource(path, journal, project)
            )
        else:
            raise names.unknown(journal)
    return sources


def _journals_in(folder: Path, *, deep: bool) -> list[Path]:
    def fail(error: OSError) -> None:
        if not isinstance(error, FileNotFoundError):
            thing, problem = f"the folder {error.filename}", f"it cannot be read ({error.strerror})"
            failure = Failed("folder-unreadable", thing, problem, "check its path and permissions")
            raise failure.publicly("the folder of journals")

    found, suffixes = [], (names.SUFFIX, *(_COMPRESSED if deep else ()))
    for parent, folders, files in os.walk(folder, onerror=fail):
        paths = (Path(parent, name) for name in files if name.endswith(suffixes))
        found += [path for path in paths if not path.is_fifo()]
        if not deep:
            folders.clear()
    return found
