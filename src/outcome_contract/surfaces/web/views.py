"""The pages that show one view each. None of them starts anything."""

from starlette.responses import Response

from outcome_contract.operations import Caller, perform
from outcome_contract.operations.arguments import from_text
from outcome_contract.operations.declarations.analyses import VIEW
from outcome_contract.operations.declarations.journal import REPORT
from outcome_contract.operations.deferred import handlers
from outcome_contract.surfaces.web.filtering import filtered_view, show_filtered
from outcome_contract.surfaces.web.page_request import PageRequest

_REPORT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'"


def failures(page: PageRequest) -> Response:
    context = filtered_view(page, "failures", "sort", "order", "page")
    return show_filtered(page, "failures.html", context)


def tools(page: PageRequest) -> Response:
    return _with_trend(page, "tools", "page")


def stats(page: PageRequest) -> Response:
    return _with_trend(page, "stats")


def goal_checks(page: PageRequest) -> Response:
    return show_filtered(page, "goal_checks.html", filtered_view(page, "goal_checks"))


def batch(page: PageRequest) -> Response:
    page.carry_filters()
    asked = {"batch_id": page.path_params["batch"], "page": page.query.get("page", "")}
    view = page.perform(VIEW, view="batches", **asked)
    return page.show("batch_page.html", view=view, batch=view["batch"])


def report(page: PageRequest) -> Response:
    """The journals' report, which draws its own page."""
    arguments = from_text(REPORT, page.request.query_params.multi_items())
    caller = Caller("web", local={"format": "html", "home": page.link("/outcomes")})
    return page.send(perform(REPORT, arguments, caller).result()["formatted"], 200, _REPORT_POLICY)


def _with_trend(page: PageRequest, name: str, *arguments: str) -> Response:
    """A view of groups, with its latest weeks."""
    context = filtered_view(page, name, "group_by", "sort", "order", *arguments, trend="true")
    return show_filtered(page, f"{name}.html", context, groups=handlers.page_data.groups(name))
