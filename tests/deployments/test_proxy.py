"""Two servers behind a real nginx, with TLS and a path prefix that they are told nothing of."""

import re
from contextlib import ExitStack
from urllib.parse import urljoin, urlsplit

import httpx2
import pytest
from playwright.sync_api import expect

from tests.support.browser import browser  # noqa: F401
from tests.support.proxies import nginx
from tests.support.surfaces import PATIENCE, serving
from tests.support.trees import tree

PREFIX = "/tools/agents"
KEY = "the-key"


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    """They share a database and a key, but no data folder."""
    scratch = tmp_path_factory.mktemp("proxied")
    env = {
        "OUTCOMES_API_KEY": KEY,
        "OUTCOMES_ANALYZER": "false",
        "OUTCOMES_DATABASE_URL": f"sqlite:///{scratch}/shared.db",
    }
    with ExitStack() as stack:
        both = [
            stack.enter_context(serving(env=env | {"OUTCOMES_HOME": scratch / name}))
            for name in "ab"
        ]
        post = both[0].http.post
        for slug in ("analyzed", "unanalyzed"):
            post("/api/v1/sessions", json={"slug": slug, "status": "archived", "model": "big"})
        post("/api/v1/outcome_analyses", json={"session_id": 1, "root": tree()}).raise_for_status()
        yield both


@pytest.fixture(scope="module")
def root(servers):
    with nginx(PREFIX, *servers) as url:
        yield url


@pytest.fixture
def client():
    options = {"verify": False, "trust_env": False, "timeout": PATIENCE, "follow_redirects": True}
    with httpx2.Client(headers={"Accept": "text/html"}, **options) as client:
        yield client


def test_a_browser_signs_in_and_out_under_the_prefix(root, browser):  # noqa: F811
    with browser.new_context(ignore_https_errors=True) as context:
        page, requested = context.new_page(), []
        page.on("request", lambda request: requested.append(request.url))
        page.goto(f"{root}/outcomes/stats?model=big")
        page.get_by_label("API key").fill(KEY)
        page.keyboard.press("Enter")
        expect(page.locator("h1")).not_to_have_text("Sign in")
        assert page.url == f"{root}/outcomes/stats?model=big"
        [cookie] = context.cookies()
        assert (cookie["path"], cookie["secure"], cookie["httpOnly"]) == (PREFIX, True, True)
        page.get_by_role("link", name="Ledger").click()
        expect(page).to_have_url(f"{root}/outcomes?model=big")
        page.get_by_role("button", name="Sign out").click()
        expect(page).to_have_url(f"{root}/sign-in")
        assert context.cookies() == []
    assert [url for url in requested if not url.startswith(f"{root}/")] == []


def test_every_link_and_form_stays_under_the_prefix(root, client):
    client.post(f"{root}/sign-in", data={"key": KEY})
    waiting, seen = [f"{root}/", f"{root}/outcomes/", f"{root}/outcomes/batches/new"], set()
    while waiting:
        response = client.get(waiting.pop())
        assert response.status_code == 200, response.url
        for name, target in re.findall(r'<[^>]* (href|action|src)="([^"#]+)', response.text):
            url = urljoin(str(response.url), target.replace("&amp;", "&"))
            assert url.startswith((f"{root}/", "data:")), f"{target} on {response.url}"
            if name == "href" and url.startswith(root) and urlsplit(url).path not in seen:
                seen.add(urlsplit(url).path)
                waiting.append(url)
    assert {f"{PREFIX}/outcomes/1", f"{PREFIX}/outcomes/stats"} <= seen


@pytest.mark.parametrize("wanted", ["//elsewhere.invalid", "/outcomes/../..", "/outcomes/%2e%2e/"])
def test_signing_in_leads_nowhere_else(root, client, wanted):
    signed_in = client.post(f"{root}/sign-in", data={"key": KEY, "next": wanted})
    assert signed_in.url == f"{root}/outcomes"


def test_the_printed_link_gives_a_secure_cookie_through_the_proxy(servers, client):
    with nginx(PREFIX, servers[0]) as url:
        link = servers[0].sign_in_url.replace(servers[0].url, url)
        assert "Secure" in client.get(link, follow_redirects=False).headers["Set-Cookie"]
    direct = client.get(servers[1].sign_in_url, follow_redirects=False)
    assert "Secure" not in direct.headers["Set-Cookie"]


def test_a_copy_of_a_signed_out_cookie_opens_no_server(root, client):
    def sign_in():
        client.cookies.clear()
        ledger = client.post(f"{root}/sign-in", data={"key": KEY})
        return dict(client.cookies), re.search('name="csrf" value="(.+?)"', ledger.text)[1]

    def statuses(cookies):
        client.cookies = cookies
        return [client.get(f"{root}/outcomes").status_code for _ in "ab"]

    another_browser, _ = sign_in()
    copy, csrf = sign_in()
    client.post(f"{root}/sign-out", data={"csrf": csrf})
    assert statuses(copy) == [401, 401]
    assert statuses(another_browser) == [200, 200]


def test_rest_and_mcp_answer_under_the_prefix(root, client):
    headers = {"X-API-Key": KEY, "Accept": "application/json, text/event-stream"}
    assert client.get(f"{root}/api/v1/sessions/1", headers=headers).status_code == 200
    listing = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}
    assert client.post(f"{root}/mcp", json=listing, headers=headers).json()["result"]["tools"]
