"""Finding the files that some paths stand for."""

import os
import stat
from collections.abc import Iterable, Iterator, Sequence
from fnmatch import fnmatch
from functools import cache
from typing import NamedTuple

from outcome_contract.checking.reporting.allowance import Allowance
from outcome_contract.checking.sources.opening import COMPRESSIONS

STDIN = "-"
STDIN_NAME = "<stdin>"
_LINES, _SUFFIXES = (
    tuple(suffix + packing for suffix in suffixes for packing in ("", *COMPRESSIONS))
    for suffixes in ((".jsonl", ".ndjson"), (".json", ".jsonl", ".ndjson"))
)


class File(NamedTuple):
    path: str
    #: Zero for what is not a regular file, such as a pipe.
    size: int = 0
    error: OSError | None = None
    #: The problems that a baseline accepts in it.
    allowance: Allowance | None = None

    @property
    def source(self) -> str:
        return STDIN_NAME if self.path == STDIN else self.path

    @property
    def named_lines(self) -> bool:
        return self.path.lower().endswith(_LINES)

    @property
    def compression(self) -> str | None:
        """The suffix that says how it is compressed, if it is."""
        suffix = self.path[self.path.rfind(".") :].lower()
        return suffix if suffix in COMPRESSIONS else None


class _Exclusions:
    """A glob matches a whole path, however that is spelled, or whole parts below a named folder."""

    def __init__(self, globs: Sequence[str]) -> None:
        self._real = cache(lambda folder: _normal(os.path.realpath(folder)))
        self._relative = [_normal(g).removeprefix("**/") for g in globs if not os.path.isabs(g)]  # noqa: PTH117
        self._paths = {self._located(glob) for glob in globs}
        # An absolute glob covers what is below it too. In any, `/**/` can be a single slash.
        below = {f"{self._located(glob)}/*" for glob in globs if os.path.isabs(glob)}  # noqa: PTH117
        self._absolute = {
            g for each in self._paths | below for g in (each, each.replace("/**/", "/"))
        }

    def cover(self, path: str, relative: str) -> bool:
        if not self._paths:
            return False
        located = self._located(path)
        return (
            located in self._paths
            or any(fnmatch(located, glob) for glob in self._absolute)
            or any(
                fnmatch(_normal(path), glob) or fnmatch(f"/{relative}/", f"*/{glob}/*")
                for glob in self._relative
            )
        )

    def _located(self, path: str) -> str:
        """The absolute path, through any links to folders."""
        folder, name = os.path.split(os.path.normpath(path))
        return _normal(f"{self._real(folder).rstrip('/')}/{name}")


def find_files(
    paths: Iterable[str], exclude: Sequence[str] = (), links: list[str] | None = None
) -> list[File]:
    """Each named file, and the JSON files in each named folder, in a fixed order and only once.

    Each link to a folder that is not followed is added to `links`.
    """
    exclusions = _Exclusions(exclude)
    found = (
        file for path in paths for file in _expand(path, exclusions, [] if links is None else links)
    )
    return list({os.path.normpath(file.path): file for file in found}.values())


def _expand(path: str, exclusions: _Exclusions, links: list[str]) -> Iterator[File]:
    if path == STDIN:
        yield File(path)
    elif os.path.isdir(path):  # noqa: PTH112 (paths stay strings, as the user spelled them)
        yield from _walk(path, "", exclusions, links)
    elif not exclusions.cover(path, _normal(path)):
        yield _file(path)


def _walk(folder: str, below: str, exclusions: _Exclusions, links: list[str]) -> Iterator[File]:
    try:
        with os.scandir(folder) as listing:
            entries = sorted(listing, key=lambda entry: entry.name)
    except OSError as error:
        yield File(folder, error=error)
        return
    for entry in entries:
        path, relative = entry.name if folder == "." else entry.path, below + entry.name
        if exclusions.cover(path, relative):
            continue
        if entry.is_dir(follow_symlinks=False) or (entry.is_symlink() and os.path.isdir(path)):  # noqa: PTH112
            if entry.name.startswith(".") or entry.name == "node_modules":
                continue
            if entry.is_symlink():
                links.append(path)
            else:
                yield from _walk(path, f"{relative}/", exclusions, links)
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


def _normal(path: str) -> str:
    return os.path.normpath(path).replace(os.sep, "/")
