"""A test runs on SQLite, and on PostgreSQL too if it uses the fixture `database_url`."""

import pytest

from outcome_contract.analyses.sessions import upsert_sessions
from outcome_contract.analyses.trees import save_analysis
from outcome_contract.store import close_stores, open_store
from tests.support.analyzer import analyzer  # noqa: F401
from tests.support.browser import browser, page  # noqa: F401
from tests.support.surfaces import serving


@pytest.fixture
def store():
    yield open_store()
    close_stores()


@pytest.fixture
def add(store):
    """Add an archived session, with an analysis if it is given a tree, and give its id."""

    def add(slug, root=None, notes=None, **fields):
        [added] = upsert_sessions(store, [{"slug": slug, "status": "archived", **fields}])
        if root:
            save_analysis(store, {"session_id": slug, "root": root, "notes": notes})
        return added.id

    return add


@pytest.fixture
def server(analyzer):  # noqa: F811
    with serving() as running:
        yield running


@pytest.fixture
def open_page(page, server):  # noqa: F811
    """Sign in by the printed link, and then go to paths. Nothing may be loaded from elsewhere."""
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.goto(server.sign_in_url)
    yield lambda path: page.goto(server.url + path)
    assert [url for url in requested if not url.startswith(server.url)] == []
