"""What an import did."""

from pathlib import Path

from msgspec import Struct
from sqlalchemy import select

from outcome_contract.analyses.importing.families import Remark
from outcome_contract.analyses.sessions.upsert import Upserted
from outcome_contract.store import Store
from outcome_contract.store.tables import sessions

_AT_ONCE = 500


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
    """What became of the files. One in `warnings` was imported without some of its lines.

    `secrets`, `cost_usd` and `unpriced` are of the sessions that were created or updated.
    """

    sessions: list[ImportedSession] = []
    skipped: list[Remark] = []
    warnings: list[Remark] = []
    secrets: int = 0
    unknown_records: int = 0
    cost_usd: float = 0
    unpriced: int = 0

    def add(self, path: Path | None, result: Upserted, *, idle: bool) -> ImportedSession:
        """Record what became of the session in `path`."""
        entry = ImportedSession(
            result.id, result.slug, str(path), result.change, idle, result.stale
        )
        self.sessions.append(entry)
        if result.change == "shorter":
            self.skipped.append(Remark(entry.path, f"{entry.slug} already has a longer transcript"))
        elif result.change != "unchanged":
            self.secrets += result.secrets
        return entry

    def finish(self, store: Store, trimmed: set[str]) -> None:
        """Record which sessions lost a copied history, and only then add up what was stored."""
        for entry in self.sessions:
            if entry.slug in trimmed and entry.change != "created":
                entry.change = "updated"
        ids = [entry.id for entry in self.sessions if entry.change in ("created", "updated")]
        with store.read() as db:
            for start in range(0, len(ids), _AT_ONCE):
                some = sessions.c.id.in_(ids[start : start + _AT_ONCE])
                for row in db.execute(select(*sessions.c["cost_usd", "unpriced"]).where(some)):
                    self.cost_usd += row.cost_usd or 0
                    self.unpriced += row.unpriced or 0
