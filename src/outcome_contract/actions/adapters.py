"""Carry one outcome over a command line, HTTP or MCP, so that the three say the same."""

from __future__ import annotations

import json
import sys
from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, NoReturn

import msgspec

from outcome_contract._json import encode, without_surrogates
from outcome_contract._text.terminal import print_json, print_text
from outcome_contract.actions.building import OUTCOME_VERSION
from outcome_contract.actions.envelope import ERROR_STATES, AnyOutcome, as_json
from outcome_contract.actions.exits import outcome_exit, process_exit
from outcome_contract.actions.text import outcome_text
from outcome_contract.errors import Failed, Refused, needs_extra

if TYPE_CHECKING:
    from mcp.types import CallToolResult
    from starlette.responses import Response

__all__ = ["http_response", "http_status", "is_error", "mcp_result", "print_and_exit"]

_STATUSES = {
    "done": 200,
    "planned": 200,
    "queued": 202,
    "needs-human": 202,
    "uncertain": 202,
    "refused": Refused.status,
    "failed": Failed.status,
}


def is_error(o: AnyOutcome) -> bool:
    """Whether it was refused or failed. `uncertain` is no error, for an error invites a retry."""
    envelope = as_json(o)
    return envelope.get("ax") == OUTCOME_VERSION and envelope["state"] in ERROR_STATES


def http_status(o: AnyOutcome) -> int:
    """The usual HTTP status of the outcome's state."""
    return _STATUSES[as_json(o)["state"]]


def print_and_exit(
    o: AnyOutcome,
    tool: str,
    *,
    json: bool = False,
    text: str | None = None,
    exits: Mapping[str, int] | None = None,
    names: Mapping[str, str] | None = None,
) -> NoReturn:
    """Print the outcome as JSON or as text, an error's text on stderr, and exit with its code."""
    envelope = as_json(o)
    if json:
        print_json(envelope)
    else:
        print_text(outcome_text(envelope, tool) if text is None else text, err=is_error(envelope))
    sys.exit(process_exit(outcome_exit(envelope, exits, names)))


def http_response(
    o: AnyOutcome, *, status: int | None = None, headers: Mapping[str, str] | None = None
) -> Response:
    """A Starlette (or FastAPI) response. `status` overrides the usual one: 201, 404, 409..."""
    envelope = as_json(o)
    status = status or http_status(envelope)
    return _response_class()(encode(envelope), status, headers, "application/json")


def mcp_result(o: AnyOutcome, tool: str, *, text: str | None = None) -> CallToolResult:
    """An MCP tool result: the outcome's text, and the outcome itself as structured content."""
    with needs_extra("mcp"):
        from mcp.types import CallToolResult, TextContent

    envelope = as_json(o)
    text = outcome_text(envelope, tool) if text is None else text
    return CallToolResult(
        content=[TextContent(type="text", text=without_surrogates(text))],
        structured_content=_sendable(envelope),
        is_error=is_error(envelope),
    )


@cache
def _response_class() -> type[Response]:
    with needs_extra("serve"):
        from starlette.responses import Response
    return Response


def _sendable(envelope: Mapping[str, Any]) -> Any:
    """A lone surrogate in a result would end the SDK's stdio server."""
    try:
        msgspec.json.encode(envelope)  # The quickest search for one.
    except (UnicodeEncodeError, TypeError):
        return json.loads(without_surrogates(json.dumps(envelope, ensure_ascii=False)))
    return dict(envelope)
