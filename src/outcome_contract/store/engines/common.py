"""What the store needs from a kind of database."""

from collections.abc import Hashable
from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol

from sqlalchemy import Connection, Engine

from outcome_contract.errors import Failed
from outcome_contract.store.locks import Locks

BUSY_SECONDS = 30
"""How long a write waits for a lock."""


def replaced(name: str) -> Failed:
    """The failure of a process whose database is no longer the one that it opened."""
    problem = "it was moved, deleted or replaced while this process had it open"
    fix = "restart this process, and stop it before you replace the database again"
    return Failed("database-replaced", name, problem, fix, status=503)


class Write(NamedTuple):
    """A transaction that holds its locks, the format that it found, and a name for it."""

    connection: Connection
    revision: str | None
    receipt: str


class Database(Protocol):
    """A database's transactions. Leaving one without a commit rolls it back."""

    engine: Engine
    """Its errors never quote parameters, which may be transcripts."""
    name: str
    """What a message calls it. It has no password."""
    remedy: str
    """What to check when it cannot be used."""
    error: type[Exception]
    """What its driver raises."""

    def reading(self) -> AbstractContextManager[Connection]:
        """One snapshot."""

    def writing(self, locks: Locks) -> AbstractContextManager[Write]:
        """A transaction that holds `locks`."""

    def migrating(self) -> AbstractContextManager[Connection]:
        """A transaction that holds every lock, even before there is a table."""

    def queue(self, locks: Locks) -> Hashable:
        """A key that is equal only for writes that must take turns."""

    def scrub(self) -> None:
        """Overwrite what has just been deleted, where the database allows."""

    def close(self) -> None:
        """Close the idle connections."""
