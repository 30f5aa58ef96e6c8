"""Real servers and real clients, for calling an operation on each surface."""

import json
import os
import re
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import httpx2
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from outcome_contract.actions import outcome_exit, validate_outcome
from tests.support.programs import OUTCOMES, outcomes

PATIENCE = 120
FRESH = ("/receipt/id", "/receipt/at")


class McpClient:
    """The official client, made synchronous."""

    def __init__(self, portal, client):
        self._portal, self._client = portal, client

    def call(self, name, arguments=None):
        return self._portal.call(self._client.call_tool, name, arguments or {})

    def tools(self):
        """The listed tools, by name."""
        return {tool.name: tool for tool in self._portal.call(self._client.list_tools).tools}


@contextmanager
def connected(transport, **options):
    """An `McpClient` on anything that the official `Client` takes."""
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(Client(transport, **options)) as client,
    ):
        yield McpClient(portal, client)


def mcp_client(*flags, env=None, **options):
    """A client of a real `outcomes mcp`."""
    environment = os.environ | (env or {})
    command = StdioServerParameters(command=OUTCOMES, args=["mcp", *flags], env=environment)
    return connected(command, **options)


@dataclass
class Server:
    process: subprocess.Popen
    url: str
    sign_in_url: str
    key: str
    env: dict
    _log: Path
    _stack: ExitStack

    @cached_property
    def http(self):
        """An HTTP client that has the key; its paths start at the server's root."""
        return self._stack.enter_context(httpx2.Client(base_url=self.url, **self._client_options))

    @property
    def _client_options(self):
        return {"headers": {"X-API-Key": self.key}, "timeout": PATIENCE, "trust_env": False}

    def mcp(self, query="", **options):
        """A client of `/mcp?query`."""
        http = httpx2.AsyncClient(**self._client_options)
        transport = streamable_http_client(f"{self.url}/mcp?{query}", http_client=http)
        return connected(transport, **options)

    def log(self):
        return self._log.read_text(errors="replace")


@contextmanager
def serving(*flags, env=None, command=(OUTCOMES, "serve")):
    """A real `outcomes serve` on a free loopback port, in this test's data folder."""
    env = os.environ | {name: str(value) for name, value in (env or {}).items()}
    with ExitStack() as stack:
        log = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "log"
        process = subprocess.Popen(
            [*command, "--port", "0", *flags],
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=stack.enter_context(log.open("wb")),
            text=True,
        )
        stack.enter_context(process)
        stack.callback(_stop, process)
        links = (re.search(r"(http://\S+)/sign-in\S+", line) for line in process.stdout)
        link = next(filter(None, links), None)
        assert link, f"the server did not start:\n{log.read_text()}"
        key_file = Path(env["OUTCOMES_HOME"], "api-key")
        key = env.get("OUTCOMES_API_KEY") or key_file.read_text().strip()
        yield Server(process, link[1], link[0], key, env, log, stack)


def _stop(process):
    process.terminate()
    try:
        process.wait(PATIENCE)
    finally:
        process.kill()


def stable(body, ignore=FRESH):
    """A copy of `body` without these pointers, in which `*` stands for any key or index."""

    def without(node, paths):
        def under(key):
            return [path[1:] for path in paths if path[0] in ("*", str(key))]

        if isinstance(node, dict):
            return {key: without(node[key], under(key)) for key in node if [] not in under(key)}
        if isinstance(node, list):
            kept = (index for index in range(len(node)) if [] not in under(index))
            return [without(node[index], under(index)) for index in kept]
        return node

    return without(body, [pointer.split("/")[1:] for pointer in ignore])


def everywhere(server, *, cli, http, mcp, stdin=b"", reset=None, ignore=(), query="", status=None):
    """Make one request on the three surfaces, assert that they agree, and return the HTTP body.

    `http` is `(method, path under /api/v1/, JSON body or None)`, and `mcp` is `(tool, arguments)`.
    `reset` runs before each call, so that a write finds the same state three times.
    """
    reset = reset or (lambda: None)
    method, path, payload = http
    reset()
    done = outcomes(*cli, "--json", stdin=stdin, env=server.env)
    reset()
    content = None if payload is None else json.dumps(payload)
    response = server.http.request(method, f"/api/v1/{path}", content=content)
    reset()
    with server.mcp(query) as client:
        result = client.call(*mcp)

    body, ignore = response.json(), [*FRESH, *ignore]
    assert done.stderr == ""
    assert stable(json.loads(done.stdout), ignore) == stable(body, ignore)
    assert stable(result.structured_content, ignore) == stable(body, ignore)
    assert result.is_error == (response.status_code >= 400)
    assert status in (None, response.status_code)
    if "ax" in body:
        assert validate_outcome(body).errors == []
        assert done.returncode == outcome_exit(body)
        assert result.is_error == (body["state"] in ("refused", "failed"))
    else:
        assert (done.returncode, response.status_code) == (3 if body.get("ok") is False else 0, 200)
    return body
