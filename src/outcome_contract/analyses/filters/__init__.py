"""The one set of filters behind the views, the list and Analyze All."""

from outcome_contract.analyses.filters.conditions import UNATTRIBUTED, Filters
from outcome_contract.analyses.filters.parsing import (
    BadFilters,
    filter_choices,
    parse_filters,
    read_filters,
)

__all__ = [
    "UNATTRIBUTED",
    "BadFilters",
    "Filters",
    "filter_choices",
    "parse_filters",
    "read_filters",
]
