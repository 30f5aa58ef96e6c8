"""The REST routes, from the declarations."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import partial
from urllib.parse import parse_qsl

from msgspec.structs import replace
from starlette import routing
from starlette.requests import ClientDisconnect
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from outcome_contract.actions.adapters import http_response
from outcome_contract.operations import (
    API_PREFIX,
    Answer,
    Caller,
    Json,
    Operation,
    Route,
    error_answer,
    perform,
)
from outcome_contract.operations.arguments import at_place, from_text, names_in
from outcome_contract.surfaces.http.bodies import TINY_BYTES, with_body
from outcome_contract.surfaces.serving.sizes import most_bytes, read_arguments
from outcome_contract.surfaces.serving.threads import in_thread, in_thread_for

_SCOPE_PARAMETER = "allowed_agent_roots"


def api_routes(operations: Iterable[Operation], caller: Caller) -> list[routing.Route]:
    """One Starlette route for each path, so that a 405 lists all of its methods."""
    by_path: dict[str, dict[str, tuple[Operation, Route]]] = defaultdict(dict)
    for operation in operations:
        for route in operation.routes:
            by_path[route.path][route.method] = operation, route
    return [
        routing.Route(
            API_PREFIX + path, _Endpoint(by_path[path], caller), methods=list(by_path[path])
        )
        for path in sorted(by_path, key=lambda path: path.count("{"))
    ]


class _Endpoint:
    """The ASGI application of one path."""

    def __init__(self, by_method: Mapping[str, tuple[Operation, Route]], caller: Caller) -> None:
        self._by_method = by_method
        self._caller = caller

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        operation, route = self._by_method["GET" if scope["method"] == "HEAD" else scope["method"]]
        respond = partial(self._respond, operation, route, scope)
        try:
            if route.method == "GET":
                response = await respond(b"")
            else:
                response = await with_body(scope, receive, most_bytes(operation), respond)
        except ClientDisconnect:
            return
        except Exception as error:
            response = _response(route, error_answer(operation.name, error))
        await response(scope, receive, send)

    async def _respond(
        self, operation: Operation, route: Route, scope: Scope, body: bytes
    ) -> Response:
        read = partial(self._read, operation, route, scope, body)
        is_tiny = len(body) <= TINY_BYTES
        arguments, caller = read() if is_tiny else await in_thread("parsing", read)

        def answer() -> Response:
            return _response(route, perform(operation, arguments, caller))

        if operation.quick and is_tiny:
            return answer()
        return await in_thread_for(operation, arguments, answer)

    def _read(
        self, operation: Operation, route: Route, scope: Scope, body: bytes
    ) -> tuple[Json, Caller]:
        in_body = read_arguments(operation, body) if body else {}
        caller, in_query = self._caller, {}
        if query_string := scope["query_string"]:
            query = parse_qsl(query_string.decode(errors="replace"), keep_blank_values=True)
            roots = names_in([text for name, text in query if name == _SCOPE_PARAMETER])
            caller = replace(caller, allowed_agent_roots=roots)
            in_query = from_text(operation, (pair for pair in query if pair[0] != _SCOPE_PARAMETER))
        in_path = from_text(operation, scope["path_params"].items())
        return at_place(route, in_query, in_body, pinned=in_path), caller


def _response(route: Route, answer: Answer) -> Response:
    return http_response(answer.body, status=201 if _created(route, answer) else answer.status)


def _created(route: Route, answer: Answer) -> bool:
    if not answer.is_outcome or answer.body["state"] != "done":
        return False
    return route.creates(answer.body) if callable(route.creates) else route.creates
