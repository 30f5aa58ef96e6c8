"""Who may come in: the API key, and the links and cookies that stand in for it in a browser."""

from __future__ import annotations

import hmac
import os
import secrets
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import Response

from outcome_contract.errors import Failed, Refused
from outcome_contract.operations.deferred import handlers
from outcome_contract.settings import ensure_home, home

KEY_VARIABLE = "OUTCOMES_API_KEY"

_COOKIE_SECONDS = 7 * 24 * 3600


def key_source() -> str:
    """Where the key comes from, for a person."""
    return KEY_VARIABLE if _key_from_environment() else str(_key_file())


def load_key() -> str:
    """`OUTCOMES_API_KEY`, or the key kept in the data folder, which is made the first time."""
    key = _key_from_environment() or _kept_key()
    if not (key and key.isascii() and key.isprintable()):
        raise Refused(
            "bad-key",
            key_source(),
            "a key must be one line of printable ASCII, or no client could send it",
            "replace it, or remove it to have one made",
        )
    return key


class Cookie(NamedTuple):
    """One sign-in, and the Unix time at which it runs out."""

    id: str
    expires: int


class Access:
    """Checks the key. A browser holds a cookie that is signed with it, and never the key itself."""

    def __init__(self, key: str) -> None:
        self._key = key.encode()
        self._tokens: set[str] = set()

    def is_key(self, text: str) -> bool:
        """Compare in constant time."""
        return hmac.compare_digest(text.encode(errors="replace"), self._key)

    def new_token(self) -> str:
        """A token for a sign-in link. It works once, and dies with this process."""
        token = secrets.token_urlsafe(24)
        self._tokens.add(token)
        return token

    def redeem(self, token: str) -> bool:
        """Whether `token` was unused. It is used now."""
        try:
            self._tokens.remove(token)
        except KeyError:
            return False
        return True

    def sign_in(self, request: Request, response: Response) -> None:
        """Give the browser its cookie."""
        claim = f"{int(time.time()) + _COOKIE_SECONDS}-{secrets.token_hex(16)}"
        _set_cookie(
            request, response, f"{claim}.{self._signature('cookie', claim)}", _COOKIE_SECONDS
        )

    def sign_out(self, request: Request, response: Response) -> None:
        """Take the cookie back, and refuse every copy of it. It may block."""
        if cookie := self.cookie(request):
            handlers.sign_outs.record(cookie.id, cookie.expires)
        _set_cookie(request, response, "", 0)

    def is_signed_in(self, request: Request) -> bool:
        """Whether the request has a cookie that has not been signed out. It may block."""
        cookie = self.cookie(request)
        return cookie is not None and not handlers.sign_outs.is_recorded(cookie.id)

    def cookie(self, request: Request) -> Cookie | None:
        """The request's cookie, if it is ours and has not run out."""
        claim, _, signature = request.cookies.get(_cookie_name(request), "").partition(".")
        if not hmac.compare_digest(signature.encode(), self._signature("cookie", claim).encode()):
            return None
        expires, _, cookie_id = claim.partition("-")
        return Cookie(cookie_id, int(expires)) if int(expires) > time.time() else None

    def csrf_token(self, request: Request) -> str:
        """What this browser's forms must send back."""
        return self._signature("form", request.cookies.get(_cookie_name(request), ""))

    def _signature(self, purpose: str, text: str) -> str:
        return hmac.digest(self._key, f"{purpose}:{text}".encode(), "sha256").hex()


def _set_cookie(request: Request, response: Response, value: str, seconds: int) -> None:
    # With no path, a browser scopes it to the folder of `sign-in`: a proxy's prefix, if any.
    response.set_cookie(
        _cookie_name(request),
        value,
        max_age=seconds,
        path=None,
        secure=_may_be_tls(request),
        httponly=True,
        samesite="lax",
    )


def _may_be_tls(request: Request) -> bool:
    """Whether the browser may have come by HTTPS. A proxy need not say so."""
    if origin := request.headers.get("origin"):
        return origin.lower().startswith("https:")
    if scheme := request.headers.get("x-forwarded-proto"):
        return "https" in scheme.lower()
    is_direct = _port_asked_for(request) == str(request.scope["server"][1])
    return not is_direct


def _cookie_name(request: Request) -> str:
    """Browsers share cookies between ports, where two servers would sign each other out."""
    return f"outcomes-{_port_asked_for(request)}".removesuffix("-")


def _port_asked_for(request: Request) -> str:
    """The port in the browser's address, which is the same for all servers behind one proxy."""
    port = request.headers.get("host", "").rpartition(":")[2]
    return port if port.isascii() and port.isdigit() else ""


def _key_from_environment() -> str:
    return os.environ.get(KEY_VARIABLE, "").strip()


def _key_file() -> Path:
    return home() / "api-key"


def _kept_key() -> str:
    path = _key_file()
    try:
        if not path.exists():
            _make_key(path)
        return path.read_text("utf-8-sig", "replace").strip()
    except OSError as error:
        problem = f"the key cannot be kept there ({error.strerror})"
        raise Failed("key-file", str(path), problem, f"set {KEY_VARIABLE}") from error


def _make_key(path: Path) -> None:
    """Hard-link a finished file into place, so that servers starting together share one key."""
    with tempfile.NamedTemporaryFile("w", dir=ensure_home()) as draft:  # Mode 0600.
        draft.write(secrets.token_urlsafe(32) + "\n")
        draft.flush()
        os.fsync(draft.fileno())
        with suppress(FileExistsError):
            path.hardlink_to(draft.name)
