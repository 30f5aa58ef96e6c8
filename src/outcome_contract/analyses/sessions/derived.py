"""What is derived from sessions, and so is refreshed in the transaction that writes them."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from outcome_contract.analyses.events import Timeline


class Written(NamedTuple):
    """A session just created or updated. `timeline` is None if its transcript was not touched."""

    id: int
    created: bool
    title: str | None
    timeline: Timeline | None


def refresh(db: Connection, written: Sequence[Written]) -> None:
    """Bring up to date whatever depends on these sessions."""
