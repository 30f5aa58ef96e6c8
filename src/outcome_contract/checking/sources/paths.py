"""Finding the files that some paths stand for."""

import os
import stat
from collections.abc import Iterable, Iterator, Sequence
from fnmatch import fnmatch
from typing import NamedTuple

STDIN = "-"
_LINES = (".jsonl", ".ndjson")
_SUFFIXES = (".json", *_LINES)


class File(NamedTuple):
    path: str
    #: Zero for what is not a regular file, such as a pipe.
    size: int = 0
    error: OSError | None = None

    @property
    def named_lines(self) -> bool:
        return self.path.lower().endswith(_LINES)


def find_files(paths: Iterable[str], exclude: Sequence[str] = ()) -> list[File]:
    """Each named file, and the JSON files in each named folder, in a fixed order and only once."""
    globs = [_normal(glob).removeprefix("**/") for glob in exclude]
    found = (file for path in paths for file in _expand(path, globs))
    return list({os.path.normpath(file.path): file for file in found}.values())


def _expand(path: str, globs: list[str]) -> Iterator[File]:
    if path == STDIN:
        yield File(path)
    elif os.path.isdir(path):  # noqa: PTH112 (paths stay strings, as the user spelled them)
        yield from _walk(path, "", globs)
    elif not _excluded(path, _normal(path), globs):
        yield _file(path)


def _walk(folder: str, below: str, globs: list[str]) -> Iterator[File]:
    try:
        with os.scandir(folder) as listing:
            entries = sorted(listing, key=lambda entry: entry.name)
    except OSError as error:
        yield File(folder, error=error)
        return
    for entry in entries:
        path, relative = entry.name if folder == "." else entry.path, below + entry.name
        if _excluded(path, relative, globs):
            continue
        if entry.is_dir(follow_symlinks=False):
            if not entry.name.startswith(".") and entry.name != "node_modules":
                yield from _walk(path, f"{relative}/", globs)
        elif entry.name.lower().endswith(_SUFFIXES):
            file = _file(path)
            if file.error or entry.is_file():  # a pipe would wait for ever
                yield file


def _file(path: str) -> File:
    try:
        status = os.stat(path)  # noqa: PTH116
    except OSError as error:
        return File(path, error=error)
    return File(path, status.st_size if stat.S_ISREG(status.st_mode) else 0)


def _excluded(path: str, relative: str, globs: list[str]) -> bool:
    """A glob matches the whole path, or any whole parts of it below the folder that was named."""
    return any(
        fnmatch(_normal(path), glob) or fnmatch(f"/{relative}/", f"*/{glob}/*") for glob in globs
    )


def _normal(path: str) -> str:
    return os.path.normpath(path).replace(os.sep, "/")
