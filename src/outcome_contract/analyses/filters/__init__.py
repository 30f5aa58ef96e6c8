"""The one set of filters behind the ledger, the stats, the list and Analyze All."""

from outcome_contract.analyses.filters.conditions import Filters
from outcome_contract.analyses.filters.parsing import BadFilters, filter_choices, parse_filters

__all__ = ["BadFilters", "Filters", "filter_choices", "parse_filters"]
