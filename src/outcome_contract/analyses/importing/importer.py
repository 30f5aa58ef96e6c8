"""From transcript files to sessions in the store.

Files are sorted into `families`, one for each session. A family that `memory` knows to be untouched
is only reported. Any other is assembled, rid of what it inherited, and stored in a batch.
"""

import gc
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime, timedelta
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import select

from outcome_contract.analyses.importing import forks
from outcome_contract.analyses.importing.assembling import Assembled
from outcome_contract.analyses.importing.copies import fingerprints, queue_comparison, trim_copies
from outcome_contract.analyses.importing.families import (
    Family,
    Remark,
    identify_all,
    slug_of,
    sort_into_families,
)
from outcome_contract.analyses.importing.memory import Known, Memory, Reading, remember
from outcome_contract.analyses.importing.ordering import origins_first
from outcome_contract.analyses.importing.readers import codex
from outcome_contract.analyses.importing.report import Imported
from outcome_contract.analyses.sessions.edits import Change, Edit
from outcome_contract.analyses.sessions.session import command_on, lookup_session
from outcome_contract.analyses.sessions.upsert import Upserted, apply_edits
from outcome_contract.store import Store
from outcome_contract.store.tables import sessions

_IDLE = timedelta(minutes=30)
_BATCH_SESSIONS = 200
_BATCH_BYTES = 4 << 20
_ALLOCATIONS_BETWEEN_COLLECTIONS = 200_000


class _Ready(NamedTuple):
    family: Family
    session: Assembled
    edit: Edit


def import_transcripts(
    store: Store, files: Sequence[Path], on_file: Callable[[], object] = lambda: None
) -> Imported:
    """Create or update a session for each transcript. It is safe to stop, and to repeat."""
    # Events are many and hold no cycles, so the usual rate of collection would only waste time.
    thresholds = gc.get_threshold()
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    try:
        return _Import(store, files, on_file).run()
    finally:
        gc.set_threshold(*thresholds)


class _Import:
    def __init__(self, store: Store, files: Sequence[Path], on_file: Callable[[], object]) -> None:
        self._store, self._on_file, self._now = store, on_file, store.now()
        self._imported = Imported()
        self._memory = Memory(store, files)
        self._identified = identify_all(files, self._memory.identify, self._imported.skipped)
        self._batch: list[_Ready] = []
        self._batch_bytes = 0

    def run(self) -> Imported:
        families = sort_into_families(self._identified, self._imported.skipped)
        self._advance(len(self._imported.skipped))
        thread_names = cache(codex.thread_names)
        unread, untouched = [], []
        for family in families:
            if family.root.runtime == "codex":
                family.name = thread_names(codex.index_of(family.paths[0])).get(family.root.id)
            if known := self._memory.untouched(family):
                untouched.append(known)
                self._advance(len(known))
            else:
                unread.append(family)
        self._report_untouched(untouched)
        for family, session in origins_first(unread):
            self._add(family, session)
            self._advance(len(family.paths))
        self._save()
        trimmed = trim_copies(self._store)
        if unread or trimmed:
            self._imported.finish(self._store, trimmed)
        order = {family.slug: place for place, family in enumerate(families)}
        self._imported.sessions.sort(key=lambda session: order[session.slug])
        return self._imported

    @cached_property
    def _origins(self) -> dict[str, str]:
        with self._store.read() as db:
            return forks.stored_origins(db)

    def _advance(self, files: int) -> None:
        for _ in range(files):
            self._on_file()

    def _is_idle(self, last_active: datetime | None) -> bool:
        return self._now - (last_active or self._now) >= _IDLE

    def _report_untouched(self, families: Iterable[dict[Path, Known]]) -> None:
        """Their files are not read, but one may have gone idle since."""
        imported, gone_idle = self._imported, {}
        for known in families:
            for path, each in known.items():
                imported.skipped += [Remark(str(path), why) for why in each.reading.skipped]
                imported.warnings += [Remark(str(path), why) for why in each.reading.warnings]
            path, main = next((path, each) for path, each in known.items() if each.reading.is_main)
            reading = main.reading
            idle = self._is_idle(max(each.reading.last_active for each in known.values()))
            change: Change = "shorter" if reading.shorter else "unchanged"
            result = Upserted(main.session_id, reading.slug, change, stale=False, secrets=0)
            entry = imported.add(path, result, idle=idle)
            imported.unknown_records += reading.unknown
            if idle and main.status == "running" and not reading.shorter:
                gone_idle[reading.slug] = entry
        if gone_idle:
            edits = [Edit({"slug": slug, "status": "archived"}, {}) for slug in gone_idle]
            with self._store.write(sessions=list(gone_idle)) as db:
                for result in apply_edits(db, edits, self._store.now()):
                    gone_idle[result.slug].change = result.change

    def _add(self, family: Family, session: Assembled) -> None:
        imported = self._imported
        imported.skipped += session.skipped
        imported.warnings += session.warnings
        imported.unknown_records += session.unknown
        if session.path is None:
            return
        if family.root.runtime == "zi":
            imported.warnings += self._stored_apart(family)
        session.values["status"] = "archived" if self._is_idle(session.last_active) else "running"
        if family.slug in self._origins:  # Its file may not name the one that was worked out.
            session.values.setdefault("forked_from", self._origins[family.slug])
        origin = session.values.get("forked_from")
        if origin and any(ready.edit.slug == origin for ready in self._batch):
            self._save()  # It is compared with its origin as stored.
        edit = self._edit(session)
        self._batch.append(_Ready(family, session, edit))
        self._batch_bytes += edit.size
        if len(self._batch) >= _BATCH_SESSIONS or self._batch_bytes >= _BATCH_BYTES:
            self._save()

    def _stored_apart(self, family: Family) -> list[Remark]:
        """Release 0.1.0 made a session of each Zi sub-agent. A user may have added to it since."""
        apart = {slug_of(each): paths[0] for each, paths in family.members.items() if each.parent}
        with self._store.read() as db:
            stored = [slug for slug in apart if lookup_session(db, slug)]
        advice = "this sub-agent is now in its parent's session; its own stays until you run `{}`"
        return [
            Remark(str(apart[slug]), advice.format(command_on("sessions delete", slug)))
            for slug in stored
        ]

    def _edit(self, session: Assembled) -> Edit:
        if session.inherited or "forked_from" in session.values:
            with self._store.read() as db:
                forks.drop_inherited(db, session)
        return Edit(
            session.values, session.threads, session.hints, session.secrets, session.last_active
        )

    def _save(self) -> None:
        batch, self._batch, self._batch_bytes = self._batch, [], 0
        if not batch:
            return
        edits = [ready.edit for ready in batch]
        with self._store.write(sessions=[edit.slug for edit in edits]) as db:
            results = apply_edits(db, edits, self._store.now())
            query = select(*sessions.c["id", "transcript_version"])
            ids = [result.id for result in results]
            rows = {row.id: row for row in db.execute(query.where(sessions.c.id.in_(ids)))}
            queue_comparison(db, ids)
            remember(
                db,
                (
                    (path, result.id, reading)
                    for ready, result in zip(batch, results, strict=True)
                    for path, reading in self._readings(ready, rows[result.id].transcript_version)
                ),
            )
        if any(edit.erases for edit in edits):
            self._store.scrub()
        for (_, session, _), result in zip(batch, results, strict=True):
            self._imported.add(session.path, result, idle=self._is_idle(session.last_active))

    def _readings(self, ready: _Ready, version: int) -> Iterator[tuple[Path, Reading]]:
        family, session, edit = ready
        for path in family.paths:
            reply_ids = session.reply_ids if path == session.path else []
            yield (
                path,
                Reading(
                    stamp=self._memory.stamp(path),
                    identified=self._identified[path],
                    slug=family.slug,
                    name_digest=family.name_digest,
                    is_main=path == session.path,
                    transcript_version=version,
                    last_active=session.last_active or self._now,
                    shorter=edit.change == "shorter",
                    unknown=session.unknown,
                    opening=next(iter(reply_ids), None),
                    later_replies=fingerprints(reply_ids[1:]),
                    skipped=[each.reason for each in session.skipped if each.path == str(path)],
                    warnings=[each.reason for each in session.warnings if each.path == str(path)],
                ),
            )
