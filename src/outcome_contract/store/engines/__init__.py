"""What differs between SQLite and PostgreSQL: connections, and how a transaction begins."""

from outcome_contract.store.addresses import parse_url
from outcome_contract.store.engines.common import Database
from outcome_contract.store.engines.postgresql import Postgresql
from outcome_contract.store.engines.sqlite import Sqlite

__all__ = ["Database", "connect"]


def connect(address: str) -> Database:
    """The database at `address`."""
    url = parse_url(address)
    return Sqlite(url) if url.get_backend_name() == "sqlite" else Postgresql(url)
