"""Calling a producer's HTTP server."""

import time
from typing import Any
from urllib.parse import urlsplit

import httpx2
import msgspec

from outcome_contract import _json
from outcome_contract.conformance.processes import MAX_REPLY_BYTES, NoReply
from outcome_contract.conformance.producers.plan import Http, Request
from outcome_contract.conformance.producers.replies import Reply, json_body


def client_options(url: str, headers: dict[str, str], timeout: float) -> dict[str, Any]:
    """How to make a client for `url`. A local one skips any proxy, which would see its key."""
    is_local = urlsplit(url).hostname in ("localhost", "127.0.0.1", "::1")
    return {"headers": headers, "timeout": timeout, "trust_env": not is_local}


class HttpSurface:
    """One client for the whole run. It follows no redirect."""

    def __init__(self, server: Http, timeout: float) -> None:
        self._url = server.url.rstrip("/")
        self._timeout = timeout
        self._client = httpx2.Client(**client_options(server.url, server.headers, timeout))

    def call(self, request: Request) -> Reply:
        content = None if request.body is msgspec.UNSET else _json.encode(request.body)
        headers = httpx2.Headers({"Content-Type": "application/json"} if content else {})
        method = request.method or ("POST" if content else "GET")
        deadline = time.monotonic() + self._timeout
        # A cookie from one case would make the next differ from the other surfaces.
        self._client.cookies.clear()
        try:
            headers.update(request.headers)  # which may hold any text that was captured
            url = self._url + request.path
            with self._client.stream(method, url, content=content, headers=headers) as response:
                body = _read(response, deadline)
        except httpx2.TimeoutException:
            raise NoReply(f"timed out: no answer within {self._timeout:g} s") from None
        except (httpx2.HTTPError, httpx2.InvalidURL, UnicodeError) as error:
            raise NoReply(f"the request failed: {error or type(error).__name__}") from None
        status = response.status_code
        value = json_body(body, "the body", f"the status is {status}")
        return Reply(value, status=status, content_type=response.headers.get("Content-Type", ""))

    def close(self) -> None:
        self._client.close()


def _read(response: httpx2.Response, deadline: float) -> bytes:
    body = bytearray()
    for chunk in response.iter_bytes():
        body += chunk
        if len(body) > MAX_REPLY_BYTES:
            raise NoReply(f"the body is more than {MAX_REPLY_BYTES >> 20} MiB")
        if time.monotonic() > deadline:
            raise httpx2.ReadTimeout("the body did not end")
    return bytes(body)
