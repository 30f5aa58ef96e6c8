"""Telling which runtime wrote a file, and reading it."""

from codecs import BOM_UTF8
from collections import Counter
from collections.abc import Container
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from outcome_contract._text import plural
from outcome_contract._text.secrets import mask
from outcome_contract.analyses.importing.content import Record
from outcome_contract.analyses.importing.files import File, Unusable
from outcome_contract.analyses.importing.keeping import Keeper
from outcome_contract.analyses.importing.readers import atif, claude_code, codex, gemini, others, pi
from outcome_contract.analyses.importing.transcript import Identity, Transcript
from outcome_contract.analyses.sessions.names import as_name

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
_NOT_KNOWN = f"it is not a {NAMES} transcript"
_TYPES_NAMED = 5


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
    if path.suffix.lower() in (".json", ".traj") and not first_line.endswith(b"}"):
        try:
            document = file.document()
        except Unusable:
            if not first_line.startswith(b'{"') or not any(islice(file.records(), 1)):
                raise  # Otherwise it is JSON Lines, with a long first line.
        else:
            if identified := _recognize(path, document):
                return identified
            raise Unusable(_NOT_KNOWN)
    has_bookkeeping = False  # Of a Claude Code session in which nothing was said.
    for _, record in islice(file.records(), _OPENING_RECORDS):
        if identified := _recognize(path, record):
            return identified
        has_bookkeeping |= "sessionId" in record or "leafUuid" in record
    if file.first_fault:
        raise Unusable(f"it is not a transcript in JSON Lines; {file.first_fault}")
    raise Unusable("it holds no messages" if has_bookkeeping or not first_line else _NOT_KNOWN)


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


def read(
    identity: Identity, path: Path, keeper: Keeper, with_files: Container[str]
) -> tuple[Transcript, list[str]]:
    """The file's transcript, and what had to be left out of it, in words."""
    file, transcript = File(path), Transcript(identity, keeper, with_files)
    _READERS[identity.format or identity.runtime](file, transcript)
    for thread in (transcript, *transcript.mirrored):
        thread.finish()
        # Copying a file updates its modification time, so an earlier time in its records wins.
        thread.last_active = min(thread.last_active or file.modified, file.modified)
    left_out = [why for why in (file.damage(), _unknown_types(transcript.unknown)) if why]
    if not transcript.events:
        raise Unusable("; ".join(["it holds no messages", *left_out]))
    return transcript, left_out


def _unknown_types(unknown: Counter[str]) -> str | None:
    if not unknown:
        return None
    commonest = unknown.most_common(_TYPES_NAMED)
    kinds = [f"{as_name(mask(kind))[:60]} ({count:,})" for kind, count in commonest]
    listed = ", ".join(kinds + ["…"] * (len(unknown) > _TYPES_NAMED))
    return f"left out {plural(unknown.total(), 'record')} of an unknown type: {listed}"
