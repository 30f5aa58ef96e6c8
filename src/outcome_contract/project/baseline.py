"""The baseline: how many problems of each kind each file is known to have."""

import json
import os
from collections import Counter
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any
from unicodedata import normalize

from outcome_contract._json import Unreadable, load
from outcome_contract._json.locating import Cursor
from outcome_contract._text import located
from outcome_contract.checking import Allowance, Kind, shape_problems
from outcome_contract.checking.sources import STDIN_NAME
from outcome_contract.errors import Failed, Refused
from outcome_contract.project.files import replace_file

_MOST_BYTES = 256 << 20


class Baseline:
    """A baseline file. It names files from its own folder, so it works from any other."""

    def __init__(self, path: Path, *, may_be_new: bool = False) -> None:
        """Raises `Refused` for any other kind of file, so that none is ever written over."""
        self.path = path
        self._folder = path.parent.resolve()
        self._files: dict[str, Counter[Kind]] = {}
        for entry in _entries(path, may_be_new):
            counts = self._files.setdefault(_portable(entry["file"]), Counter())
            counts[entry["code"], entry["pointer"]] += entry["count"]

    def allowance(self, source: str) -> Allowance | None:
        """What it accepts in that file, if anything."""
        limits = self._files.get(self._name(source))
        return Allowance(limits) if limits else None

    def unneeded(self, used: Mapping[str, Counter[Kind]], ignored: Collection[str]) -> int:
        """How many accepted problems are gone from the checked files, or with their own file."""
        checked = {self._name(source): counts for source, counts in used.items()}
        return sum(
            count
            for name, limits in self._files.items()
            if name in checked or self._is_gone(name)
            for (code, _), count in (limits - checked.get(name, Counter())).items()
            if code not in ignored
        )

    def gone(self) -> list[str]:
        """The files that it names and that are not there."""
        return [*filter(self._is_gone, self._files)]

    def rewrite(self, found: Mapping[str, Counter[Kind]]) -> None:
        """Record the problems of the files that were checked. Other files keep their entries."""
        files = {name: counts for name, counts in self._files.items() if not self._is_gone(name)}
        files |= {self._name(source): counts for source, counts in found.items()}
        # One entry a line, in order, so that a change to the baseline reads well in a review.
        entries = ",".join(
            "\n    " + json.dumps({"file": name, "code": code, "pointer": pointer, "count": count})
            for name in sorted(files)
            for (code, pointer), count in sorted(files[name].items())
        )
        _write(self.path, f'{{\n  "version": 1,\n  "accepted": [{entries}\n  ]\n}}\n')

    def _name(self, source: str) -> str:
        if source == STDIN_NAME:
            return source
        path = Path(source)
        relative = os.path.relpath(path.parent.resolve() / path.name, self._folder)
        return _portable(Path(relative).as_posix())

    def _is_gone(self, name: str) -> bool:
        paths = (self._folder / normalize(form, name) for form in ("NFC", "NFD"))
        return name != STDIN_NAME and not any(map(os.path.lexists, paths))


def _portable(name: str) -> str:
    """A file's name as every machine gives it, whatever its locale and however it composes é."""
    with suppress(UnicodeError):
        name = os.fsencode(name).decode()
    return normalize("NFC", name)


def _entries(path: Path, may_be_new: bool) -> list[dict[str, Any]]:
    def refusal(problem: str, fix: str) -> Refused:
        return Refused("bad-baseline", f"the baseline {path}", problem, fix)

    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES + 8)
    except OSError as error:
        if may_be_new and isinstance(error, FileNotFoundError):
            return []
        fix = "correct its path, or write one with `outcomes validate --write-baseline FILE`"
        raise refusal(f"it cannot be read ({error.strerror})", fix) from None
    if may_be_new and not data:
        return []
    fix = "name another file; or, if it is a damaged baseline, mend it or restore it from a commit"
    try:
        value = load(data, _MOST_BYTES)
    except Unreadable as error:
        line, _ = Cursor(data.decode("utf-8-sig", "replace")).move_to(error.finding.offset)
        raise refusal(f"it is not JSON (line {line}: {error})", fix) from None
    if problems := shape_problems(value, "baseline"):
        fault = located(problems[0].pointer, problems[0].message)
        raise refusal(f"it is not a baseline ({fault})", fix)
    entries: list[dict[str, Any]] = value["accepted"]
    return entries


def _write(path: Path, text: str) -> None:
    try:
        if path.exists() and not path.is_file():
            raise Refused("bad-baseline", str(path), "it is not a regular file", "name a file")
        replace_file(path, text.encode())
    except OSError as error:
        problem = f"it cannot be written ({error.strerror})"
        raise Failed("io-error", f"the baseline {path}", problem, "check its folder") from None
