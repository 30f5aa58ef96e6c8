"""Stores here begin as copies of an empty one, since making each costs more than most tests do."""

import shutil
from contextlib import closing

import pytest

from outcome_contract.settings import ensure_home
from outcome_contract.store import Store, close_stores, open_store
from tests.support.analyzer import analyzer  # noqa: F401


def create_tables(url):
    with closing(Store(url)) as store, store.read():
        pass


@pytest.fixture(scope="session")
def empty_sqlite(tmp_path_factory):
    path = tmp_path_factory.mktemp("empty") / "outcomes.db"
    create_tables(f"sqlite:///{path}")
    return path


@pytest.fixture
def store(database_url, empty_sqlite):
    if database_url.startswith("sqlite:///"):
        shutil.copy(empty_sqlite, database_url.removeprefix("sqlite:///"))
    return open_store()


@pytest.fixture
def sqlite_store(outcomes_home, empty_sqlite):
    ensure_home()
    shutil.copy(empty_sqlite, outcomes_home / "outcomes.db")
    yield open_store()
    close_stores()
