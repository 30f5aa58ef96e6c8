"""What can be read of sessions and analyses, as data. No view lays anything out."""

from outcome_contract.analyses.trees.backlog import failing_if_slow
from outcome_contract.analyses.views.analysis import analysis_view, get_analysis, list_analyses
from outcome_contract.analyses.views.events import EventsWanted
from outcome_contract.analyses.views.failures import failures_view
from outcome_contract.analyses.views.goal_checks import goal_checks_view
from outcome_contract.analyses.views.ledger import ledger_rows, ledger_view
from outcome_contract.analyses.views.stats import GROUPS, stats_view
from outcome_contract.analyses.views.tools import TOOL_GROUPS, tools_view

__all__ = [
    "GROUPS",
    "TOOL_GROUPS",
    "EventsWanted",
    "analysis_view",
    "failing_if_slow",
    "failures_view",
    "get_analysis",
    "goal_checks_view",
    "ledger_rows",
    "ledger_view",
    "list_analyses",
    "stats_view",
    "tools_view",
]
