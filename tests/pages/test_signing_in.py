"""Who gets to see the pages, and whose forms are obeyed."""

import re
import sys

import httpx2
import pytest
from playwright.sync_api import expect

from tests.support.surfaces import PATIENCE, serving


@pytest.fixture
def new_browser(server):
    """Makes clients that keep cookies, as a browser does, and have no key."""
    clients = []

    def new_browser():
        options = {"headers": {"Accept": "text/html"}, "timeout": PATIENCE, "trust_env": False}
        clients.append(httpx2.Client(base_url=server.url, **options))
        return clients[-1]

    yield new_browser
    for client in clients:
        client.close()


def csrf_token(client):
    return re.search('name="csrf" value="(.+?)"', client.get("/outcomes").text)[1]


def test_the_link_works_once_and_shows_no_key(add, server, new_browser):
    add("private-title")
    first, second = new_browser(), new_browser()
    first.head(server.sign_in_url)
    ledger = first.get(server.sign_in_url, follow_redirects=True)
    assert "private-title" in ledger.text
    assert server.key not in server.sign_in_url + ledger.text + str(dict(first.cookies))
    assert "frame-ancestors 'none'" in ledger.headers["content-security-policy"]
    assert first.get(server.sign_in_url).headers["location"] == "./outcomes"

    assert "has been used" in second.get(server.sign_in_url).text
    for path in ("/outcomes", "/outcomes/1", "/outcomes/stats", "/outcomes/batches/new"):
        refused = second.get(path)
        assert (refused.status_code, "private-title" in refused.text) == (401, False)


def test_the_key_signs_in_and_returns_to_the_page(page, server):
    page.goto(f"{server.url}/outcomes/stats?model=big")
    page.get_by_label("API key").fill("wrong")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("not this server's key")
    page.get_by_label("API key").fill(server.key)
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{server.url}/outcomes/stats?model=big")

    page.get_by_role("button", name="Sign out").click()
    expect(page.locator("h1")).to_have_text("Sign in")
    assert page.goto(f"{server.url}/outcomes").status == 401


def test_a_form_is_obeyed_only_with_this_browsers_token(add, server, new_browser, analyzer):
    add("one")
    ours, theirs = new_browser(), new_browser()
    for client in (ours, theirs):
        signed_in = client.post("/sign-in", data={"key": server.key, "next": "//elsewhere.invalid"})
        assert signed_in.headers["location"] == "./outcomes"

    forms = ("/outcomes/one/analyze", "/outcomes/batches/new", "/outcomes/batches/1/cancel")
    for path in (*forms, "/sign-out"):
        for token in ({}, {"csrf": "é"}, {"csrf": csrf_token(theirs)}):
            assert ours.post(path, data={"expected_count": 1, **token}).status_code == 403
    own = {"csrf": csrf_token(ours)}
    assert ours.get(forms[0], params=own).status_code == 405
    assert "Analyze 1 session?" in ours.post(forms[1], data=own).text  # It was not confirmed.
    assert server.http.get("/api/v1/views/batches").json()["batches"] == []
    assert analyzer.events() == []

    assert ours.post(forms[0], data=own).status_code == 303
    assert analyzer.started(1) == [1]


def test_without_the_analyses_extra_the_pages_say_what_to_install():
    script = (
        "import sys; sys.modules['sqlalchemy'] = None;"
        "from outcome_contract.surfaces.cli import main; main()"
    )
    with serving(command=(sys.executable, "-c", script, "serve")) as server:
        response = server.http.get("/outcomes/stats")
        assert "[analyses]" in server.log()  # The command has the server's paths in it.
    assert response.status_code == 501
    assert "The analyses extra: it is not installed" in response.text
