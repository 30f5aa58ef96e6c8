"""Finding the files that some paths stand for."""

# Paths stay strings, so that each is shown as the user spelled it.
# ruff: noqa: PTH112, PTH116, PTH117

import os
import stat
from collections.abc import Callable, Iterable, Iterator, Sequence
from fnmatch import fnmatch
from functools import cache
from typing import NamedTuple

from outcome_contract.checking.reporting.allowance import Allowance
from outcome_contract.checking.sources.opening import COMPRESSIONS

STDIN = "-"
STDIN_NAME = "<stdin>"


def _with_compressions(*suffixes: str) -> tuple[str, ...]:
    return tuple(suffix + compression for suffix in suffixes for compression in ("", *COMPRESSIONS))


_LINES_SUFFIXES = _with_compressions(".jsonl", ".ndjson")
_JSON_SUFFIXES = _with_compressions(".json") + _LINES_SUFFIXES


class File(NamedTuple):
    """A file to check, or a path that could not be read."""

    path: str
    #: Zero for what is not a regular file, such as a pipe.
    size: int = 0
    error: OSError | None = None
    #: The problems that a baseline accepts in it.
    allowance: Allowance | None = None

    @property
    def source(self) -> str:
        """Its name in a problem."""
        return STDIN_NAME if self.path == STDIN else self.path

    @property
    def named_lines(self) -> bool:
        """Whether its name says that it is JSON Lines."""
        return self.path.lower().endswith(_LINES_SUFFIXES)

    @property
    def compression(self) -> str | None:
        """The suffix that says how it is compressed, if it is."""
        suffix = self.path[self.path.rfind(".") :].lower()
        return suffix if suffix in COMPRESSIONS else None


def find_files(
    paths: Iterable[str], exclude: Sequence[str] = (), links: list[str] | None = None
) -> list[File]:
    """Each named file, and the JSON files in each named folder, in a fixed order and only once.

    Each link to a folder that is not followed is added to `links`.
    """
    absolute = _absolute_paths()
    exclusions = _Exclusions(exclude, absolute)
    found: dict[str, File] = {}
    for path in paths:
        for file in _expand(path, exclusions, [] if links is None else links):
            name = file.path if file.path == STDIN or file.error else absolute(file.path)
            found.setdefault(name, file)
    return list(found.values())


def _absolute_paths() -> Callable[[str], str]:
    """A function that gives a path's one absolute spelling, through any links to folders."""
    real_folder = cache(lambda folder: _normal(os.path.realpath(folder)).rstrip("/"))

    def absolute(path: str) -> str:
        folder, name = os.path.split(path)
        return _normal(f"{real_folder(folder)}/{name}")

    return absolute


class _Exclusions:
    """The paths that the globs of `--exclude` leave out."""

    def __init__(self, globs: Sequence[str], absolute: Callable[[str], str]) -> None:
        self._absolute = absolute
        self._whole_paths = set(map(absolute, globs))
        self._relative_globs = _for_fnmatch(
            _normal(glob).removeprefix("**/") for glob in globs if not os.path.isabs(glob)
        )
        contents = {f"{absolute(glob)}/*" for glob in globs if os.path.isabs(glob)}
        self._absolute_globs = _for_fnmatch(self._whole_paths | contents)

    def cover(self, path: str, below_named: str) -> bool:
        """Whether a glob matches all of `path`, or whole parts of it below the named folder."""
        if not self._whole_paths:
            return False
        absolute = self._absolute(path)
        return (
            absolute in self._whole_paths  # even if it has a character that is special in a glob
            or any(fnmatch(absolute, glob) for glob in self._absolute_globs)
            or any(
                fnmatch(_normal(path), glob) or fnmatch(f"/{below_named}/", f"*/{glob}/*")
                for glob in self._relative_globs
            )
        )


def _for_fnmatch(globs: Iterable[str]) -> set[str]:
    """To `fnmatch`, `/**/` needs two slashes, but users mean it to match a single one too."""
    return {form for glob in globs for form in (glob, glob.replace("/**/", "/"))}


def _expand(path: str, exclusions: _Exclusions, links: list[str]) -> Iterator[File]:
    if path == STDIN:
        yield File(path)
    elif os.path.isdir(path):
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
        if entry.is_dir(follow_symlinks=False) or (entry.is_symlink() and os.path.isdir(path)):
            if entry.name.startswith(".") or entry.name == "node_modules":
                continue
            if entry.is_symlink():
                links.append(path)
            else:
                yield from _walk(path, f"{relative}/", exclusions, links)
        elif entry.name.lower().endswith(_JSON_SUFFIXES):
            file = _file(path)
            if file.error or entry.is_file():  # opening a named pipe would wait for ever
                yield file


def _file(path: str) -> File:
    try:
        status = os.stat(path)
    except OSError as error:
        return File(path, error=error)
    return File(path, status.st_size if stat.S_ISREG(status.st_mode) else 0)


def _normal(path: str) -> str:
    return os.path.normpath(path).replace(os.sep, "/")
