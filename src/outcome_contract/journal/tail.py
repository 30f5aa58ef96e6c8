"""Keeping up with what any process appends to a journal."""

from __future__ import annotations

from collections.abc import Hashable
from hashlib import blake2b
from typing import Protocol

from outcome_contract import _json
from outcome_contract.journal.errors import JournalReplaced
from outcome_contract.journal.storage import Excerpt, Storage
from outcome_contract.models import OperationOutcome

POLL_SECONDS = 0.05


class Followed(Protocol):
    """What a `Tail` needs of a `Journal`."""

    name: str
    storage: Storage


class Tail:
    """A place in a journal's history: at outcome `start`, or else at the present end.

    Its `mark` is a digest of the journal's id and the last outcome passed. Since outcomes are
    chained, that identifies the whole history so far. A poll raises `JournalReplaced` if the
    journal no longer has that history, and so does resuming with an earlier tail's `mark`.
    """

    def __init__(
        self, journal: Followed, start: int | None = None, *, mark: str | None = None
    ) -> None:
        self._name, self._storage = journal.name, journal.storage
        total = self._storage.read(0, 0).total
        self.position = total if start is None else start
        #: How many outcomes the mark covers. It is behind `position` until the journal gets there.
        self._marked = self.position if mark else min(self.position, total)
        #: The journal's stamp when a poll last reached its end.
        self._idle_at: Hashable = None
        found, last = self._read(0)
        self._id = found.journal_id
        self.mark = self.mark_after(last)
        if mark and mark != self.mark:
            raise JournalReplaced(self._name)

    def mark_after(self, outcome: OperationOutcome | None) -> str:
        """The mark of this journal's history up to and including `outcome`, in hexadecimal."""
        return _mark(self._id, outcome)

    def is_idle(self) -> bool:
        """Whether `poll` would find nothing. It never waits, so it is cheap to ask."""
        return self._idle_at is not None and self._idle_at == self._storage.stamp()

    def poll(self, limit: int = 100) -> list[OperationOutcome]:
        """Up to `limit` more outcomes, if there are any. It never waits for more."""
        while not self.is_idle():
            found, last = self._read(limit)
            if self._id is not None and _mark(found.journal_id, last) != self.mark:
                raise JournalReplaced(self._name)
            wanted = found.outcomes[self.position - self._marked :]
            self._id = found.journal_id
            self._marked += len(found.outcomes)
            self.position += len(wanted)
            self.mark = self.mark_after(found.outcomes[-1] if found.outcomes else last)
            at_end = self._marked == found.total
            self._idle_at = found.stamp if at_end else None
            if wanted or at_end:
                return wanted
        return []

    def _read(self, limit: int) -> tuple[Excerpt, OperationOutcome | None]:
        """The outcomes after the mark and, read at the same moment, the one before them."""
        if not self._marked:
            return self._storage.read(0, limit), None
        found = self._storage.read(self._marked - 1, limit + 1)
        if not found.outcomes:
            raise JournalReplaced(self._name)
        return found, found.outcomes.pop(0)


def _mark(journal_id: str | None, last: OperationOutcome | None) -> str:
    return blake2b(_json.encode([journal_id, last]), digest_size=8).hexdigest()
