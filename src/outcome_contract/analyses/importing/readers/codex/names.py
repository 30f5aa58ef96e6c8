"""The names of Codex's threads, which it keeps in one file for them all."""

from contextlib import suppress
from pathlib import Path

from outcome_contract.analyses.importing.files import File, Unusable

INDEX = "session_index.jsonl"


def index_of(path: Path) -> Path | None:
    """The file that holds the thread names, in the Codex home that this rollout is in."""
    for folder in path.absolute().parents:
        if folder.name in ("sessions", "archived_sessions"):
            return folder.with_name(INDEX)
    return None


def thread_names(index: Path | None) -> dict[str, str]:
    """The names by thread id. Without them, a title is the first prompt."""
    names = {}
    with suppress(Unusable):
        for _, record in File(index).records() if index else ():
            match record:
                case {"id": str(thread), "thread_name": str(name)} if name.strip():
                    names[thread] = name
    return names
