"""What the pages show around a view. No other surface has it, so none of it is an operation."""

from collections.abc import Collection, Mapping, Sequence

from outcome_contract.analyses.filters import Filters, filter_choices, read_filters
from outcome_contract.analyses.runs import analyses_in_flight, last_failures
from outcome_contract.analyses.views import GROUPS, TOOL_GROUPS, ledger_rows
from outcome_contract.operations.operation import Json
from outcome_contract.store import open_store


def filters_in(query: Mapping[str, str]) -> Json:
    """The filters in a query string, as a view states them: `applied` and a `summary`."""
    return read_filters(open_store(), query).to_json_value()


def filter_words(name: str, value: str) -> str:
    """One filter in words. It must not be a date of creation."""
    return Filters().having(name, value).summary()


def choices() -> Mapping[str, Sequence[str]]:
    """The values that the filter form offers."""
    return filter_choices(open_store())


def groups(view: str) -> Mapping[str, str]:
    """The label of each thing that the view `stats` or `tools` can be grouped by."""
    return {"stats": GROUPS, "tools": TOOL_GROUPS}[view]


def rows_of(session_ids: Collection[int], view: Json) -> list[Json]:
    """The ledger's rows for these sessions, in the order of `view` but whatever its filters."""
    return ledger_rows(open_store(), session_ids, view["sort"], view["order"])


def runs_of(session_ids: Sequence[int]) -> Json:
    """Which of these sessions are `in_flight` with the analyzer, and whose last run `failed`."""
    store = open_store()
    return {
        "in_flight": analyses_in_flight(store, session_ids),
        "failed": last_failures(store, session_ids),
    }
