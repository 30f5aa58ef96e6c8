"""The database of sessions and analyses: SQLite in the data folder, or PostgreSQL."""

from outcome_contract.store.addresses import store_exists
from outcome_contract.store.locks import ALL
from outcome_contract.store.transactions import Clock, Store, close_stores, open_store

__all__ = ["ALL", "Clock", "Store", "close_stores", "open_store", "store_exists"]
