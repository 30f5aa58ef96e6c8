"""Finding transcript files under the paths that were named."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from outcome_contract.analyses.importing.files import File, Unusable
from outcome_contract.analyses.importing.readers import claude_code, codex
from outcome_contract.errors import Refused

_SUFFIXES = (".jsonl", ".jsonl.zst", ".traj", "opencode.db")
# Agents keep settings and indexes in JSON too. Those are passed over without a word.
_DOCUMENT_NAME = re.compile(r"session-\d{4}-|trajectory\.")
_DOCUMENT_MARK = re.compile(rb'"schema_version"\s*:\s*"ATIF|"projectHash"\s*:')


def transcript_files(paths: Iterable[str | Path]) -> list[Path]:
    """Each file that is named, with its sub-agents' files, and the transcripts under each folder.

    A folder that cannot be listed stands for itself, so that importing it reports why.
    """
    found: dict[str, Path] = {}
    for path in paths:
        if not os.path.lexists(path):
            raise Refused(
                "not-found",
                str(path) or "an empty path",
                "there is no such file or folder",
                "name a transcript, or a folder that holds some",
                status=404,
            )
        for file in _files_at(Path(path)):
            found.setdefault(os.path.realpath(file), file)
    return list(found.values())


def _files_at(path: Path) -> Iterator[Path]:
    if not path.is_dir():
        yield path
        yield from claude_code.subagent_files(path)
        return
    failures: list[OSError] = []
    for folder, folders, names in os.walk(path, onerror=failures.append):
        folders.sort()
        for name in sorted(names):
            if _may_be_transcript(folder, name):
                yield Path(folder, name)
    yield from (Path(failure.filename) for failure in failures)


def _may_be_transcript(folder: str, name: str) -> bool:
    lowered = name.lower()
    if not lowered.endswith(".json"):
        return lowered.endswith(_SUFFIXES) and lowered != codex.INDEX
    if lowered.endswith(".meta.json"):
        return False
    if _DOCUMENT_NAME.match(lowered):
        return True
    try:
        return bool(_DOCUMENT_MARK.search(File(Path(folder, name)).opening()))
    except Unusable:
        return False
