"""Keeping up with what any process appends to a journal."""

from __future__ import annotations

from pathlib import Path
from typing import Protocol

from outcome_contract.errors import Refused
from outcome_contract.journal.errors import thing
from outcome_contract.journal.file import Stamp, stamp_of
from outcome_contract.journal.records import Page
from outcome_contract.models import OperationOutcome

POLL_SECONDS = 0.05


class Followed(Protocol):
    """What a `Tail` needs of a `Journal`."""

    path: Path

    @property
    def id(self) -> str | None: ...

    def page(self, start: int = ..., limit: int = ...) -> Page: ...


class Tail:
    """A place in a journal's history: at outcome `start`, or else at the present end."""

    def __init__(self, journal: Followed, start: int | None = None) -> None:
        self._journal = journal
        self._id = journal.id
        self.position = journal.page(limit=1).total if start is None else start
        self._total = 0
        self._idle_at: Stamp | None = None

    def is_idle(self) -> bool:
        """Whether `poll` would surely find nothing. It takes no lock, so it is cheap to ask."""
        return self._idle_at is not None and self._idle_at == self._stamp()

    def poll(self) -> list[OperationOutcome]:
        """The next outcomes, if there are any. It never waits for more."""
        if self.is_idle():
            return []
        stamp = self._stamp()
        page = self._journal.page(self.position)
        current_id = self._journal.id
        if self._id not in (None, current_id) or page.total < self._total:
            raise Refused(
                "journal-replaced",
                thing(self._journal.path),
                "it was removed, replaced or cut short while it was being followed",
                "follow it again from the start",
                status=409,
            )
        self._id, self._total = current_id, page.total
        self.position += len(page.outcomes)
        self._idle_at = stamp if page.next_start is None else None
        return page.outcomes

    def _stamp(self) -> Stamp | None:
        try:
            return stamp_of(self._journal.path.stat())
        except OSError:
            return None
