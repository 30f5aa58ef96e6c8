"""A session's page: its analysis, and beside it the transcript or one Segment's part of it."""

import re

from starlette.responses import Response

from outcome_contract.operations.declarations.analyses import SESSION_PAGE
from outcome_contract.operations.deferred import handlers
from outcome_contract.surfaces.web.page_request import PageRequest
from outcome_contract.surfaces.web.reading import Reading


def show(page: PageRequest) -> Response:
    """The whole page, or for its script's `X-Part` header only the transcript's pane."""
    page.carry_filters()
    query = page.query
    view = page.perform(
        SESSION_PAGE,
        session_id=page.path_params["session"],
        analysis_id=query.get("analysis", ""),
        page=query["page"] if re.fullmatch("[1-9][0-9]{0,8}", query.get("page", "")) else "",
        only_failed="true" if query.get("only") == "failed" else "",
        **{name: query.get(name, "") for name in ("segment", "event", "find")},
    )
    pane = {
        "reading": view["analysis"] and Reading.of(view["analysis"], view),
        "chosen": view["chosen"],
        "transcript": view["transcript"],
    }
    if "x-part" in page.request.headers:
        return page.show("transcript.html", **pane)
    return page.show("session.html", view=view, banners=handlers.analyze.banners(), **pane)
