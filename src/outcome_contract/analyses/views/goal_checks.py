"""The `goal_checks` view: the tally of goal checks on sessions that are archived or need input."""

from dataclasses import replace
from datetime import date
from typing import Any
from urllib.parse import urlencode

from sqlalchemy import func

from outcome_contract.analyses.filters import UNATTRIBUTED, Filters
from outcome_contract.analyses.filters.matching import matching_sessions
from outcome_contract.analyses.sessions.goal_checks import CheckedSession, tally
from outcome_contract.store import Store
from outcome_contract.store.tables import sessions

_DEFAULT_DAYS = 7


def goal_checks_view(store: Store, filters: Filters) -> dict[str, Any]:
    """The tally over the sessions that match; `analyzed`, `outcome` and `scope` do not apply."""
    filters = replace(filters, analyzed=None, outcome=None, scope=None)
    last_day = filters.end or store.now().date()
    start = filters.start or date.fromordinal(max(last_day.toordinal() - _DEFAULT_DAYS, 1))
    counted = replace(filters, start=start, scope="resting")
    resting = matching_sessions(counted)
    checked = (
        resting.with_only_columns(
            sessions.c.id,
            sessions.c.title,
            sessions.c.slug,
            sessions.c.status,
            func.nullif(sessions.c.agent_root, UNATTRIBUTED),
            sessions.c.goal_check,
        )
        .where(sessions.c.goal_check.is_not(None))
        .order_by(sessions.c.id)
    )
    with store.read() as db:
        count = db.scalar(resting.with_only_columns(func.count()))
        counts = tally(
            CheckedSession(id_, (title or "").strip() or slug, status, agent_root, goal_check)
            for id_, title, slug, status, agent_root, goal_check in db.execute(checked)
        )
    return {
        "filters": filters.to_json_value(),
        "ledger_filters": counted.applied(),
        "view_url": f"/outcomes/goal_checks?{urlencode(filters.applied())}".removesuffix("?"),
        "window": {"from": f"{start}T00:00:00Z", "to": filters.end and f"{filters.end}T23:59:59Z"},
        "resting_sessions": count,
        **counts,
    }
