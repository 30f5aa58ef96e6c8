"""Keeping journals in PostgreSQL. Its libraries are loaded only when one of these is called."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from outcome_contract.errors import needs_extra
from outcome_contract.settings import DATABASE_VARIABLE

if TYPE_CHECKING:
    from outcome_contract.journal.database.storage import StoredJournal


def url() -> str | None:
    """The database that holds new named journals, or None if they are files.

    A URL that is mistyped counts too: it must fail when it is used, not send records to a file.
    """
    configured = os.environ.get(DATABASE_VARIABLE, "")
    return configured if configured and not configured.startswith("sqlite") else None


def open_journal(name: str) -> StoredJournal:
    """The database's journal of this name, which need not exist."""
    return _stored()(name)


def journals() -> list[StoredJournal]:
    """All of the database's journals, or none if there is no such database."""
    return _stored().every() if url() else []


def _stored() -> type[StoredJournal]:
    with needs_extra("postgres"):
        from outcome_contract.journal.database.storage import StoredJournal
    return StoredJournal
