"""The REST routes, from the declarations."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from urllib.parse import parse_qsl

from starlette import routing
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from outcome_contract.actions.adapters import http_response
from outcome_contract.operations import (
    API_PREFIX,
    Answer,
    Caller,
    Operation,
    Route,
    error_answer,
    perform,
)
from outcome_contract.operations.arguments import at_place, from_json, from_text, names_in
from outcome_contract.surfaces.serving.threads import in_thread

# Handing work to a thread costs more than checking this much.
_SMALL_BODY_BYTES = 32 * 1024
_SCOPE_PARAMETER = "allowed_agent_roots"
_UNSCOPED = Caller("http")


def api_routes(operations: Iterable[Operation]) -> list[routing.Route]:
    """One Starlette route for each path, so that a 405 lists all of its methods."""
    by_path: dict[str, dict[str, tuple[Operation, Route]]] = defaultdict(dict)
    for operation in operations:
        for route in operation.routes:
            by_path[route.path][route.method] = operation, route
    return [
        routing.Route(API_PREFIX + path, _Endpoint(by_path[path]), methods=list(by_path[path]))
        for path in sorted(by_path, key=lambda path: path.count("{"))
    ]


class _Endpoint:
    """The ASGI application of one path."""

    def __init__(self, by_method: Mapping[str, tuple[Operation, Route]]) -> None:
        self._by_method = by_method

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        operation, route = self._by_method["GET" if scope["method"] == "HEAD" else scope["method"]]
        try:
            body = await Request(scope, receive).body() if route.method == "POST" else b""
        except ClientDisconnect:
            return
        if operation.quick and len(body) <= _SMALL_BODY_BYTES:
            response = _respond(operation, route, scope, body)
        else:
            response = await in_thread(operation.name, _respond, operation, route, scope, body)
        await response(scope, receive, send)


def _respond(operation: Operation, route: Route, scope: Scope, body: bytes) -> Response:
    try:
        answer = _answer(operation, route, scope, body)
    except Exception as error:
        answer = error_answer(operation.name, error)
    return http_response(answer.body, status=201 if _created(route, answer) else answer.status)


def _answer(operation: Operation, route: Route, scope: Scope, body: bytes) -> Answer:
    in_body = from_json(body, unparsed=operation.unparsed) if body else {}
    caller, in_query = _UNSCOPED, {}
    if query_string := scope["query_string"]:
        query = parse_qsl(query_string.decode(errors="replace"), keep_blank_values=True)
        roots = names_in([text for name, text in query if name == _SCOPE_PARAMETER])
        caller = Caller("http", allowed_agent_roots=roots)
        in_query = from_text(operation, (field for field in query if field[0] != _SCOPE_PARAMETER))
    in_path = from_text(operation, scope["path_params"].items())
    return perform(operation, at_place(route, in_query, in_body, pinned=in_path), caller)


def _created(route: Route, answer: Answer) -> bool:
    if not answer.is_outcome or answer.body["state"] != "done":
        return False
    return route.creates(answer.body) if callable(route.creates) else route.creates
