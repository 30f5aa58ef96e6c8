"""What the pages with a filter form share."""

from typing import Any

from starlette.responses import Response

from outcome_contract.errors import Refused
from outcome_contract.operations import Json
from outcome_contract.operations.argument_sets import FILTERS
from outcome_contract.operations.declarations.analyses import VIEW
from outcome_contract.operations.deferred import handlers
from outcome_contract.surfaces.web.page_request import PageRequest


def filtered_view(page: PageRequest, view: str, *arguments: str, **fixed: str) -> Json:
    """The `view` for the query's filters and `arguments`, or else why each filter is `bad`."""
    try:
        page.carry_filters()
    except Refused as error:
        if error.code != "invalid-filter":
            raise
        return {"view": None, "bad": {each.pointer[1:]: each.message for each in error.problems}}
    fields = {name: page.query.get(name, "") for name in arguments} | fixed
    return {"view": page.perform(VIEW, view=view, **fields, **page.filters), "bad": {}}


def show_filtered(page: PageRequest, template: str, context: Json, /, **more: Any) -> Response:
    """Show what `filtered_view` gave, with what the form needs."""
    return page.show(
        template,
        Refused.status if context["bad"] else 200,
        typed={name: page.query[name] for name in FILTERS if page.query.get(name)},
        choices=handlers.page_data.choices(),
        filter_words=handlers.page_data.filter_words,
        **context,
        **more,
    )
