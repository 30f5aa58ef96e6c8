"""Requests that reach no operation get an `outcome/1` too."""

from __future__ import annotations

from collections.abc import Mapping

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from outcome_contract._text import show
from outcome_contract.actions.adapters import http_response
from outcome_contract.errors import Refused
from outcome_contract.operations import error_answer
from outcome_contract.surfaces.web.strays import stray_page


def error_response(error: Exception, headers: Mapping[str, str] | None = None) -> Response:
    """The refusal or failure that `error` stands for."""
    answer = error_answer("request", error)
    return http_response(answer.body, status=answer.status, headers=headers)


async def on_exception(request: Request, error: Exception) -> Response:
    """Starlette's handler for everything that a route raises, and for its own 404 and 405."""
    if not isinstance(error, HTTPException):
        return error_response(error)
    if page := stray_page(request, error.status_code):
        return page
    fix: str | None
    match error.status_code, error.headers:
        case 404, _:
            code, problem, fix = "unknown-route", "there is no such route", "see /openapi.json"
        case 405, {"Allow": allowed}:
            methods = " or ".join(sorted(allowed.split(", ")))
            code, problem, fix = "wrong-method", f"it takes no {request.method}", f"use {methods}"
        case _:
            code, problem, fix = "bad-request", error.detail, None
    refusal = Refused(code, show(request.scope["path"]), problem, fix, status=error.status_code)
    return error_response(refusal, error.headers)
