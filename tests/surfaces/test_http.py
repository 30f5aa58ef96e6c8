import http.client
import json
import signal
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from urllib.parse import urlsplit

import httpx2
import pytest

from outcome_contract.actions import validate_outcome
from outcome_contract.surfaces.serving.access import load_key
from outcome_contract_generated.limits import MAX_REQUEST_BYTES
from tests.support.programs import outcomes
from tests.support.surfaces import PATIENCE, serving

GUARDED = [
    ("GET", "/api/v1/rules"),
    ("POST", "/api/v1/validate"),
    ("GET", "/api/v1/journals/a/events"),
    ("POST", "/mcp"),
    ("GET", "/outcomes"),
    ("GET", "/nowhere"),
]
OPEN = [("GET", "/healthz"), ("GET", "/openapi.json")]


@pytest.fixture
def stranger(server):
    with httpx2.Client(base_url=server.url, timeout=PATIENCE, trust_env=False) as client:
        yield client


def refusal(response):
    """The status and the code of a response that is a valid refusal."""
    body = response.json()
    assert validate_outcome(body).errors == []
    assert (body["state"], body["message"]) == ("refused", ", ".join(body["messages"]))
    assert body["error"]["fix"]
    return response.status_code, body["error"]["code"]


@pytest.mark.parametrize(("method", "path"), GUARDED)
@pytest.mark.parametrize(
    "headers",
    [{}, {"X-API-Key": "wrong"}, {"X-API-Key": b"\xff"}, {"Authorization": "Bearer wrong"}],
)
def test_no_key_or_a_wrong_one_is_401(stranger, method, path, headers):
    response = stranger.request(method, path, headers=headers)
    assert refusal(response) == (401, "unauthorized")
    assert response.headers["WWW-Authenticate"] == "Bearer"


def test_the_key_is_a_bearer_token_too(server, stranger):
    assert stranger.get(
        "/api/v1/rules", headers={"Authorization": f"bearer {server.key}"}
    ).is_success


@pytest.mark.parametrize(("method", "path"), OPEN)
def test_what_needs_no_key(stranger, method, path):
    assert stranger.request(method, path).json()


@pytest.mark.parametrize(("method", "path"), GUARDED + OPEN)
def test_one_guard_covers_everything(server, method, path):
    def answer(**headers):
        return refusal(server.http.request(method, path, headers=headers))

    for host in ("evil.example", "localhost.evil.example", "localhost:1@evil.example"):
        assert answer(Host=host) == (403, "foreign-host")
    for origin in ("https://evil.example", "null", "http://127.0.0.1:1"):
        assert answer(Origin=origin) == (403, "foreign-origin")


@pytest.mark.parametrize("host", ["LOCALHOST:9", "[::1]:9", "outcomes.example"])
def test_our_own_names_pass(server, host):
    assert server.http.get(
        "/healthz", headers={"Host": host, "Origin": f"https://{host}"}
    ).is_success


def test_a_link_signs_in_once_and_its_cookie_opens_only_the_pages(server, stranger):
    assert server.key not in server.sign_in_url
    cookie = stranger.get(server.sign_in_url).headers["Set-Cookie"]
    assert "HttpOnly" in cookie
    assert server.key not in cookie
    assert stranger.get("/outcomes").status_code == 200
    assert stranger.get("/api/v1/rules").status_code == stranger.post("/mcp").status_code == 401
    stranger.cookies.clear()
    assert "Set-Cookie" not in stranger.get(server.sign_in_url).headers
    forged = cookie.partition(";")[0].replace("=", "=9", 1)
    assert stranger.get("/outcomes", headers={"Cookie": forged}).status_code == 401


@pytest.mark.parametrize("path", ["/api/v1/validate", "/mcp"])
@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_past_the_limit_is_refused_before_its_end(server, path, chunked):
    size = MAX_REQUEST_BYTES + 1
    framing = {"Transfer-Encoding": "chunked"} if chunked else {"Content-Length": str(size)}
    address = urlsplit(server.url).netloc
    with closing(http.client.HTTPConnection(address, timeout=PATIENCE)) as connection:
        connection.putrequest("POST", path)
        for header in (framing | {"X-API-Key": server.key}).items():
            connection.putheader(*header)
        connection.endheaders(b"%x\r\n%s" % (2 * size, b" " * size) if chunked else None)
        response = connection.getresponse()
        assert (response.status, json.load(response)["error"]["code"]) == (413, "too-large")


def test_a_body_at_the_limit_is_read(server):
    body = b'{"document":{}}'.ljust(MAX_REQUEST_BYTES)
    assert server.http.post("/api/v1/validate", content=body).json()["documents"] == 1


@pytest.mark.parametrize(
    ("method", "path", "body", "expected"),
    [
        ("GET", "/api/v1/nowhere", b"", (404, "unknown-route")),
        ("GET", "/api/v1/rules/", b"", (404, "unknown-route")),
        ("GET", "/api/v1/%00%ff%0a", b"", (404, "unknown-route")),
        ("GET", "/api/v1/validate", b"", (405, "wrong-method")),
        ("GET", "/mcp", b"", (405, "wrong-method")),
        ("GET", "/api/v1/rules?page=2", b"", (422, "invalid-input")),
        ("POST", "/api/v1/validate", b'{"document":', (400, "malformed-json")),
        ("POST", "/api/v1/validate", b'{"document":NaN}', (400, "malformed-json")),
        ("POST", "/api/v1/validate", b'{"text":"\xff"}', (400, "malformed-json")),
        ("POST", "/api/v1/validate", b"[" * 200_000, (400, "malformed-json")),
        ("POST", "/api/v1/validate", b"[]", (422, "invalid-input")),
        ("POST", "/api/v1/validate", b"", (422, "invalid-input")),
        ("POST", "/api/v1/validate", b'{"document":1,"text":""}', (422, "invalid-input")),
        ("POST", "/api/v1/validate", b'{"text":"{}","\\ud800":1}', (422, "invalid-input")),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_request_is_a_valid_refusal(server, method, path, body, expected):
    assert refusal(server.http.request(method, path, content=body)) == expected


def test_a_huge_invalid_input_gets_its_first_fault_only(server):
    session = {"slug": "huge", "transcript": [{}] * 100_000}
    response = server.http.post("/api/v1/sessions", json=session)
    assert response.status_code == 422
    assert {problem["pointer"].split("/")[2] for problem in response.json()["problems"]} == {"0"}


def test_a_405_lists_every_method_of_the_path(server):
    allowed = server.http.delete("/api/v1/journals/a/outcomes").headers["Allow"]
    assert set(allowed.split(", ")) == {"GET", "HEAD", "POST"}


def test_the_key_is_made_once_for_its_owner_alone(outcomes_home):
    with ThreadPoolExecutor(8) as pool:
        keys = set(pool.map(lambda _: load_key(), range(8)))
    (kept,) = outcomes_home.iterdir()
    assert keys == {kept.read_text().strip()}
    assert stat.S_IMODE(kept.stat().st_mode) == 0o600


def test_an_empty_key_file_stops_the_server(outcomes_home):
    outcomes_home.mkdir()
    (outcomes_home / "api-key").write_text("\n")
    done = outcomes("serve", "--port", "0", timeout=PATIENCE)
    assert done.returncode == 2
    assert "api-key" in done.stderr


def test_a_port_in_use_is_a_refusal(server):
    done = outcomes("serve", "--port", urlsplit(server.url).port, timeout=PATIENCE)
    assert done.returncode == 2
    assert "--port" in done.stderr


def test_ctrl_c_stops_it_quietly_and_a_given_key_is_not_stored(outcomes_home):
    with serving(env={"OUTCOMES_API_KEY": "given"}) as running:
        assert running.url.startswith("http://127.0.0.1:")
        assert running.http.get("/api/v1/rules").is_success
        running.process.send_signal(signal.SIGINT)
        assert (running.process.wait(PATIENCE), running.log()) == (0, "")
    assert not (outcomes_home / "api-key").exists()
