"""Telling which runtime wrote a file, and reading it."""

from codecs import BOM_UTF8
from collections.abc import Container
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from outcome_contract.analyses.importing.content import Record
from outcome_contract.analyses.importing.files import File, Unusable
from outcome_contract.analyses.importing.keeping import Keeper
from outcome_contract.analyses.importing.readers import atif, claude_code, codex, gemini, others, pi
from outcome_contract.analyses.importing.transcript import Identity, Transcript

NAMES = "Claude Code, Codex, Gemini CLI, pi, Zi or ATIF"

_READERS = {
    "claude_code": claude_code.read,
    "codex": codex.read,
    "gemini": gemini.read,
    gemini.DOCUMENT: gemini.read,
    "pi": pi.read,
    "zi": pi.read,
    atif.FORMAT: atif.read,
}
_RECOGNIZERS = (codex.identify, pi.identify, gemini.identify, claude_code.identify)
_OPENING_RECORDS = 1000


class Identified(NamedTuple):
    """`companions` are the files that it names, each with whether it continues this one."""

    identity: Identity
    companions: list[tuple[str, bool]]


def identify(path: Path) -> Identified:
    """Whose transcript this is, from its first lines."""
    file = File(path)
    opening = file.opening()
    if reason := others.of_opening(opening):
        raise Unusable(reason)
    first_line = opening.removeprefix(BOM_UTF8).lstrip().partition(b"\n")[0].rstrip()
    if path.suffix in (".json", ".traj") and not first_line.endswith(b"}"):
        try:
            document = file.document()
        except Unusable:
            if not first_line.startswith(b'{"') or not any(islice(file.records(), 1)):
                raise  # Otherwise it is JSON Lines, with a long first line.
        else:
            return _recognize(path, document) or _unknown()
    titled = False
    for _, record in islice(file.records(), _OPENING_RECORDS):
        if identified := _recognize(path, record):
            return identified
        titled = titled or "sessionId" in record or "leafUuid" in record
    if file.first_fault:
        raise Unusable(f"it is not a transcript in JSON Lines; {file.first_fault}")
    if titled or not first_line:
        raise Unusable("it holds no messages")
    return _unknown()


def _recognize(path: Path, record: Record) -> Identified | None:
    if identity := atif.identify(path, record):
        named = atif.companions(path.absolute(), record)
        return Identified(identity, [(str(file), continues) for file, continues in named])
    for recognize in _RECOGNIZERS:
        if identity := recognize(path, record):
            return Identified(identity, [])
    if reason := others.of_record(record):
        raise Unusable(reason)
    return None


def _unknown() -> Identified:
    raise Unusable(f"it is not a {NAMES} transcript")


def read(
    identity: Identity, path: Path, keeper: Keeper, with_files: Container[str]
) -> tuple[Transcript, str | None]:
    """The file's transcript, and what had to be left out of it as unreadable."""
    file, transcript = File(path), Transcript(identity, keeper)
    _READERS[identity.format or identity.runtime](file, transcript, with_files)
    for thread in (transcript, *transcript.mirrored):
        thread.finish()
        # Copying a file updates its modification time, so an earlier time in its records wins.
        thread.last_active = min(thread.last_active or file.modified, file.modified)
    if not transcript.events:
        unknown = ", ".join(kind[:60] for kind in sorted(transcript.unknown)[:3])
        instead = f", only records such as {unknown}" * bool(unknown)
        raise Unusable("; ".join(filter(None, (f"it holds no messages{instead}", file.damage()))))
    return transcript, file.damage()
