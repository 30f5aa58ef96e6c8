"""Which files a report reads."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TypeAlias

from outcome_contract.errors import Failed
from outcome_contract.journal import names

Named: TypeAlias = str | os.PathLike[str]


@dataclass(frozen=True)
class Source:
    """A journal to read. `label` is what the report calls it if it is left out."""

    path: Path
    label: str
    project: str | None = None
    """If set, the journal is left out when its header names another folder."""

    omitted: str | None = None
    """If set, why the journal is left out unread."""

    @property
    def size(self) -> int:
        return self._stat.st_size if self._stat and not self.omitted else 0

    @property
    def modified(self) -> int:
        return self._stat.st_mtime_ns if self._stat else 0

    @cached_property
    def _stat(self) -> os.stat_result | None:
        try:
            return self.path.stat()
        except OSError:  # Reading it will say what is wrong.
            return None


def in_data_folder() -> list[Source]:
    """Every named journal."""
    outside = "it is a link that leads out of the data folder"
    return [
        Source(path, path.stem, omitted=None if names.is_inside(path) else outside)
        for path in _journals_in(names.folder(), deep=False)
    ]


def of_zi(project: str, agent_dir: str | None = None) -> list[Source]:
    """Zi's journals for the project in the absolute folder `project`."""
    written = agent_dir or os.environ.get("ZI_AGENT_DIR") or "~/.zi/agent"
    home = Path(os.path.expanduser(written))  # noqa: PTH111 (Path's raises if there is no home.)
    slug = re.sub(r"[/\\:]", "-", re.sub(r"^[/\\]", "", project))
    folder = home / "sessions" / f"--{slug}--"
    return [Source(path, str(path), project) for path in _journals_in(folder, deep=False)]


def given(
    journals: Sequence[Named] | Named, *, takes_paths: bool, project: str | None
) -> list[Source]:
    """The journals with these names, and, if `takes_paths`, at or beneath these paths."""
    sources = []
    for journal in [journals] if isinstance(journals, str | os.PathLike) else journals:
        if not isinstance(journal, str):
            journal = str(Path(journal).absolute())
        if takes_paths and os.path.isdir(journal) and not _is_known_name(journal):  # noqa: PTH112
            found = _journals_in(Path(journal), deep=True)
            sources += [Source(path, str(path), project) for path in found]
        else:
            path = names.locate_existing(journal, takes_paths=takes_paths)
            sources.append(Source(path, journal, project))
    return sources


def newest(sources: Sequence[Source], most: int | None) -> list[Source]:
    """Each file once, by whatever names it was given; those past the `most` newest are omitted."""
    distinct = {os.path.realpath(source.path): source for source in reversed(sources)}
    ordered = sorted(distinct.values(), key=lambda source: (-source.modified, source.label))
    if most is None:
        return ordered
    reason = f"the report was limited to the {most} most recently changed"
    return ordered[:most] + [replace(source, omitted=reason) for source in ordered[most:]]


def _is_known_name(journal: str) -> bool:
    return not names.is_path(journal) and os.path.lexists(names.file_of(journal))


def _journals_in(folder: Path, *, deep: bool) -> list[Path]:
    def fail(error: OSError) -> None:
        if not isinstance(error, FileNotFoundError):
            thing, problem = f"the folder {error.filename}", f"it cannot be read ({error.strerror})"
            raise Failed("folder-unreadable", thing, problem, "check its path and permissions")

    found = []
    for parent, folders, files in os.walk(folder, onerror=fail):
        paths = (Path(parent, name) for name in files if name.endswith(names.SUFFIX))
        found += [path for path in paths if not path.is_fifo()]
        if not deep:
            folders.clear()
    return found
