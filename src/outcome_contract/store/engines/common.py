"""What the store needs from a kind of database."""

from collections.abc import Hashable
from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol

from sqlalchemy import Connection, Engine

from outcome_contract.store.locks import Locks

BUSY_SECONDS = 30
"""How long a write waits for a lock."""


class Write(NamedTuple):
    """A transaction that holds its locks."""

    connection: Connection
    #: The stored format as it is under those locks. Another release may have migrated it.
    revision: str | None
    #: What identifies the transaction, should its commit go unconfirmed.
    receipt: str


class Database(Protocol):
    """A database's transactions. Leaving one without a commit rolls it back."""

    engine: Engine
    """Its errors never quote parameters, which may be transcripts."""
    name: str
    """What a message to the operator calls it. It has the path or hosts, but no password."""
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
