"""From transcript files to sessions in the store."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime, timedelta
from functools import cache
from pathlib import Path, PureWindowsPath
from urllib.parse import quote

from msgspec import Struct

from outcome_contract.analyses.importing.events import Identity, Transcript
from outcome_contract.analyses.importing.readers import codex
from outcome_contract.analyses.importing.runtimes import Unusable, identify, read, thread_names
from outcome_contract.analyses.sessions.edits import Edit, SessionRecord
from outcome_contract.analyses.sessions.names import as_name
from outcome_contract.analyses.sessions.threads import mask_events
from outcome_contract.analyses.sessions.upsert import apply_edits
from outcome_contract.store import Store

_IDLE = timedelta(minutes=30)
_BATCH_SESSIONS = 200
_BATCH_EVENTS = 20_000


class Remark(Struct):
    path: str
    reason: str


class ImportedSession(Struct):
    """What became of one session: `change` is created, updated, unchanged or shorter.

    `idle` says that it has finished, and `stale` that this import outdated its analysis.
    """

    id: int
    slug: str
    path: str
    change: str
    idle: bool
    stale: bool


class Imported(Struct):
    """What became of the files. One in `warnings` was imported without some of its lines."""

    sessions: list[ImportedSession] = []
    skipped: list[Remark] = []
    warnings: list[Remark] = []


def import_transcripts(
    store: Store, files: Sequence[Path], on_file: Callable[[], object] = lambda: None
) -> Imported:
    """Create or update a session for each transcript. It is safe to stop, and to repeat."""
    imported = Imported()
    batch: dict[str, SessionRecord] = {}
    events = 0
    for path, record in _Reader(files, imported, on_file).sessions(store.now()):
        batch[str(path)] = record
        events += sum(map(len, [record["transcript"], *record["subagents"].values()]))
        if len(batch) >= _BATCH_SESSIONS or events >= _BATCH_EVENTS:
            _save(store, batch, imported)
            batch, events = {}, 0
    _save(store, batch, imported)
    return imported


def _save(store: Store, batch: dict[str, SessionRecord], imported: Imported) -> None:
    if not batch:
        return
    edits = []
    for record in batch.values():
        values = dict(record)
        threads = {"": values.pop("transcript"), **values.pop("subagents")}
        masked = {agent: mask_events(events)[0] for agent, events in threads.items()}
        edits.append(Edit(values, masked, imported=True))
    with store.write(sessions=[edit.slug for edit in edits]) as db:
        results = apply_edits(db, edits, store.now())
    for (path, record), result in zip(batch.items(), results, strict=True):
        idle = record["status"] == "archived"
        imported.sessions.append(
            ImportedSession(result.id, result.slug, path, result.change, idle, result.stale)
        )
        if result.change == "shorter":
            imported.skipped.append(Remark(path, f"{result.slug} already has a longer transcript"))


class _Reader:
    """Sorts files into sessions by their first lines, and then reads one session at a time."""

    def __init__(
        self, files: Sequence[Path], imported: Imported, on_file: Callable[[], object]
    ) -> None:
        self._imported = imported
        self._on_file = on_file
        self._thread_names = cache(thread_names)
        self._copies: dict[Identity, list[Path]] = defaultdict(list)
        self._children: dict[tuple[str, str | None], list[Identity]] = defaultdict(list)
        for path in files:
            try:
                self._copies[identify(path)].append(path)
            except Unusable as reason:
                self._skip(path, str(reason))
                on_file()
        for identity in self._copies:
            self._children[identity.runtime, identity.parent].append(identity)

    def sessions(self, now: datetime) -> Iterator[tuple[Path, SessionRecord]]:
        """Each session's file, and its record for the store."""
        for identity in [identity for identity in self._copies if identity.parent is None]:
            if found := self._longest(identity):
                path, transcript = found
                if identity.runtime == "codex":
                    transcript.name = self._thread_names(codex.index_of(path)).get(identity.id)
                yield path, _record(identity, transcript, self._subagents(identity), now)
        for orphan, paths in self._copies.items():
            for path in paths:
                self._skip(path, f"it is a sub-agent's; import it with session {orphan.parent}")
                self._on_file()

    def _subagents(self, session: Identity) -> dict[str, Transcript]:
        """Its sub-agents, and theirs."""
        transcripts = {}
        family = [session]
        for member in family:
            for child in self._children.pop((member.runtime, member.id), ()):
                family.append(child)
                if found := self._longest(child):
                    transcripts[as_name(child.id)] = found[1]
        return transcripts

    def _longest(self, identity: Identity) -> tuple[Path, Transcript] | None:
        """The longest file with this id. A backup, or a reverted Codex thread, makes several."""
        copies = []
        for path in self._copies.pop(identity):
            try:
                copies.append((path, read(identity, path)))
            except Unusable as reason:
                self._skip(path, str(reason))
            self._on_file()
        if not copies:
            return None
        (path, transcript), *others = sorted(copies, key=lambda copy: -len(copy[1].events))
        for other, _ in others:
            self._skip(other, f"{path} holds the same session, and at least as much of it")
        if transcript.damage:
            self._imported.warnings.append(Remark(str(path), transcript.damage))
        return path, transcript

    def _skip(self, path: Path, reason: str) -> None:
        self._imported.skipped.append(Remark(str(path), reason))


def _record(
    identity: Identity, transcript: Transcript, subagents: dict[str, Transcript], now: datetime
) -> SessionRecord:
    """A session's record for the store. Unknown fields are left out, so stored values stay."""
    last_active = max(part.last_active or now for part in (transcript, *subagents.values()))
    # A Windows path splits at either kind of slash.
    project = PureWindowsPath(transcript.folder or "").name
    known = {
        "slug": as_name(f"{identity.runtime}-{quote(identity.id, '', errors='surrogatepass')}"),
        "title": transcript.title(),
        "status": "archived" if now - last_active >= _IDLE else "running",
        "agent_root": as_name(project) if project.strip() else None,
        "agent_runtime": identity.runtime,
        "model": transcript.model and as_name(transcript.model),
        "created_at": transcript.started,
        "transcript": transcript.events,
        "subagents": {name: subagent.events for name, subagent in subagents.items()},
    }
    return {key: value for key, value in known.items() if value is not None}
