"""Running the application with uvicorn."""

from __future__ import annotations

import asyncio
import socket
import sys
import time
from collections.abc import Sequence
from types import FrameType
from typing import Any

import uvicorn
from starlette.applications import Starlette

from outcome_contract._text.terminal import print_text
from outcome_contract.checking import Checker
from outcome_contract.errors import Refused
from outcome_contract.surfaces.http.app import create_app
from outcome_contract.surfaces.http.connections import KEEP_ALIVE_SECONDS, Connection
from outcome_contract.surfaces.serving.access import Access, key_source, load_key
from outcome_contract.surfaces.serving.logs import log_to_stderr
from outcome_contract.surfaces.serving.threads import abandon_work

_EVERY_INTERFACE = {"0.0.0.0": "127.0.0.1", "::": "::1"}
# With a second more to send the last answers, it ends within the 10 that `docker stop` allows.
_GRACE_SECONDS = 7
# After each socket call or query, a thread waits up to this long for a busy one to give up the GIL.
_SWITCH_SECONDS = 0.0005
_TICKS_PER_SECOND = 10


def serve(
    host: str, port: int, allow_hosts: Sequence[str] = (), checker: Checker[Any] | None = None
) -> None:
    """Serve until Ctrl-C or SIGTERM. Port 0 is any free one; the address is printed."""
    log_to_stderr()
    sys.setswitchinterval(_SWITCH_SECONDS)
    access = Access(load_key())
    with _listen(host, port) as listener:
        # asyncio sets this only on sockets that it makes. Without it, each body is delayed.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        name = _EVERY_INTERFACE.get(host, host)
        url = f"http://{f'[{name}]' if ':' in name else name}:{listener.getsockname()[1]}"
        banner = (
            f"Serving on {url}\n"
            f"Sign in (works once): {url}/sign-in?token={access.new_token()}\n"
            f"REST: {url}/api/v1/  MCP: {url}/mcp  API key: in {key_source()}"
        )
        _Server(create_app(access, [name, *allow_hosts], checker), banner).run([listener])


class _Server(uvicorn.Server):
    def __init__(self, app: Starlette, banner: str) -> None:
        super().__init__(
            uvicorn.Config(
                app,
                lifespan="on",
                http=Connection,
                ws="none",
                log_config=None,
                access_log=False,  # It would hold sign-in tokens.
                server_header=False,
                timeout_graceful_shutdown=_GRACE_SECONDS + 1,
                timeout_keep_alive=KEEP_ALIVE_SECONDS,
            )
        )
        self._app = app
        self._banner = banner

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            print_text(self._banner)

    async def on_tick(self, counter: int) -> bool:
        if counter % _TICKS_PER_SECOND == 0:
            now = time.monotonic()
            for connection in list(self.server_state.connections):
                if isinstance(connection, Connection):
                    connection.tend(now)
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        asyncio.get_running_loop().call_later(_GRACE_SECONDS, abandon_work)
        await super().shutdown(sockets)
        abandon_work()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Also end the event streams. Unlike uvicorn, do not raise the signal again afterwards."""
        self._app.state.stopping.set()
        self.force_exit = self.should_exit
        self.should_exit = True


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:  # TypeError: the name cannot be encoded.
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise Refused(
            "cannot-listen",
            f"{host} port {port}",
            f"it cannot be listened on ({cause})",
            "choose another --port (0 is any free one), or a --host that this machine has",
        ) from None
