"""What a `Journal` needs of the place where its records are kept."""

from __future__ import annotations

import threading
import time
from collections.abc import Hashable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from outcome_contract.journal.errors import busy
from outcome_contract.models import OperationOutcome

LOCK_WAIT_SECONDS = 120.0


class Excerpt(NamedTuple):
    """Some outcomes, and the state of their journal at the moment when they were read."""

    journal_id: str | None
    total: int
    outcomes: list[OperationOutcome]
    #: Differs after any change to the journal.
    stamp: Hashable


class Storage(Protocol):
    """Keeps records that are already valid. The journal need not exist yet."""

    @property
    def path(self) -> Path | None:
        """The journal's file, or None if it is in the database."""

    def read(self, start: int, limit: int) -> Excerpt:
        """Up to `limit` outcomes from position `start`."""

    def stamp(self) -> Hashable:
        """What an excerpt's stamp would be now, or None if only a read can tell. It never waits."""

    def check(self, batch: Sequence[OperationOutcome]) -> None:
        """Raise what `append` would before it writes."""

    def append(self, batch: Sequence[OperationOutcome]) -> None:
        """Give each record its parent and its time, and write them all durably or none."""

    def export(self) -> Iterator[bytes]:
        """The journal as a file, in pieces. A slow reader holds up no append."""

    def close(self) -> None:
        """Let go of what only makes requests quicker."""


class Turn:
    """Lets one thread at a time work on a journal. A thread may take it again while it has it.

    Waiting for it and then for another process share one `deadline`, so that a request gives up
    after `seconds` however many are ahead of it.
    """

    def __init__(self, name: str, seconds: float) -> None:
        self._name = name
        self.seconds = seconds
        self.deadline = 0.0
        self._lock = threading.RLock()
        self._depth = 0

    def __enter__(self) -> None:
        deadline = time.monotonic() + self.seconds
        if not self._lock.acquire(timeout=self.seconds):
            raise busy(self._name, self.seconds)
        if not self._depth:
            self.deadline = deadline
        self._depth += 1

    def __exit__(self, *_: object) -> None:
        self._depth -= 1
        self._lock.release()
