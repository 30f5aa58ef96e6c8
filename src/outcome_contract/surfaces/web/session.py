"""A session's page: its analysis, and beside it the transcript or one Segment's part of it."""

import re

from starlette.responses import Response

from outcome_contract.operations import Json
from outcome_contract.operations.declarations.analyses import VIEW
from outcome_contract.operations.deferred import handlers
from outcome_contract.surfaces.web.flamegraph import Tree, lay_out
from outcome_contract.surfaces.web.page_request import PageRequest
from outcome_contract.surfaces.web.reading import Reading

_MOST_WORDS = 20


def show(page: PageRequest) -> Response:
    """The whole page, or for its script's `X-Part` header only the transcript's pane."""
    page.carry_filters()
    asked = {
        "session_id": page.path_params["session"],
        "analysis_id": page.query.get("analysis", ""),
    }
    view = page.perform(VIEW, view="analysis", **asked)
    reading = view["analysis"] and Reading.of(view["analysis"], view)
    pane = _pane(page, view["session"]["id"], reading)
    if "x-part" in page.request.headers:
        return page.show("transcript.html", reading=reading, **pane)
    banners = handlers.analyze.banners()
    return page.show("session.html", view=view, reading=reading, banners=banners, **pane)


def _pane(page: PageRequest, session_id: int, reading: Reading | None) -> Json:
    chosen = reading and _segment(reading.root, page.query.get("segment"))
    find, number = page.query.get("find", ""), page.query.get("page", "")
    words = (re.findall(r"\w+", find) or find.split())[:_MOST_WORDS]
    transcript = None  # A Segment that cites no real events has none to show.
    if not (reading and chosen) or reading.measures(chosen):
        transcript = handlers.page_transcript.read(
            session_id,
            chosen["meta"]["event_range"] if chosen else None,
            page=int(number) if re.fullmatch("[0-9]{1,9}", number) else 1,
            event_id=page.query.get("event"),
            only_failed=page.query.get("only") == "failed",
            words=words,
        )
    return {"chosen": chosen, "transcript": transcript, "words": words}


def _segment(root: Tree, id_: str | None) -> Tree | None:
    cells = lay_out(root) if id_ else ()
    return next((cell.segment for cell in cells if cell.segment["id"] == id_), None)
