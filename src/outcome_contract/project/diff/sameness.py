"""Telling quickly that a schema has not been touched, as most in a folder have not."""

import json
import posixpath
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

from outcome_contract.checking.evidence.loading import load_bundle
from outcome_contract.checking.evidence.schemas import read


class Links(NamedTuple):
    #: Each other file that a text may refer to, as it is written.
    files: set[str]
    #: Whether they are surely paths from the text's own file.
    plain: bool


def links_in(text: bytes) -> Links:
    """A quick look, which takes any key named $ref for one, and so may find too many."""
    files, bases = set[str](), list[str]()

    def note(members: dict[str, Any]) -> None:
        for keyword in ("$ref", "$dynamicRef", "$recursiveRef"):
            if isinstance(target := members.get(keyword), str) and target[:1] not in ("#", ""):
                files.add(unquote(target.partition("#")[0]))
        bases.extend(key for key in ("$id", "id") if isinstance(members.get(key), str))

    try:
        json.loads(text, object_hook=note)
    except (ValueError, RecursionError):
        return Links(files, False)
    return Links(files, not any(bases or ":" in file or file[0] == "/" for file in files))


def is_untouched(operation: str, old: Path, new: Path) -> bool:
    """Whether a schema, and each file that it refers to, is the same byte for byte."""
    queue = [""]  # each file's path from the schema's folder, which is how the loader finds it
    for name in queue:
        before, after = (path.parent / name if name else path for path in (old, new))
        if not (before.is_file() and after.is_file()) or read(before) != (text := read(after)):
            return False
        if not (links := links_in(text)).plain:
            return _is_bundled_alike(operation, old, new)
        folder = posixpath.dirname(name)
        names = {posixpath.normpath(posixpath.join(folder, file)) for file in links.files}
        queue += sorted(names - {*queue})
    return True


def _is_bundled_alike(operation: str, old: Path, new: Path) -> bool:
    """The same, for a schema whose references only the loader can follow."""
    files = load_bundle(operation, new).files
    twins = {old.parent / path.relative_to(new.parent): text for path, text in files.items()}
    return all(path.is_file() and read(path) == text for path, text in twins.items())
