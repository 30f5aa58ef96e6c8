"""Analyze All and Stop: the only ways in which a batch starts or is stopped."""

from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Select, func, insert, literal, update

from outcome_contract._text import plural
from outcome_contract.analyses.analyzer.preview import cost
from outcome_contract.analyses.batches.progress import find_batch
from outcome_contract.analyses.batches.pump import Pump
from outcome_contract.analyses.filters import Filters
from outcome_contract.analyses.filters.matching import ledger_counts, unanalyzed_sessions
from outcome_contract.analyses.runs import limits
from outcome_contract.analyses.runs.limits import Requester
from outcome_contract.analyses.runs.reconciling import reconcile
from outcome_contract.analyses.runs.requests import ready_analyzer
from outcome_contract.errors import Refused
from outcome_contract.store import Store
from outcome_contract.store.tables import batches, items, sessions

_OPERATOR_CONCURRENCY = 3
_AGENT_CONCURRENCY = 1
_CHECK = "outcomes analysis batches"


def analyze_all(
    store: Store,
    filters: Filters,
    requester: Requester,
    *,
    concurrency: int | None = None,
    expected_count: int | None = None,
) -> dict[str, Any]:
    """Queue the unanalyzed sessions that match `filters` as a batch, and start its pump."""
    concurrency = _concurrency(requester, concurrency)
    if requester.is_agent and expected_count is None:
        raise Refused(
            "expected-count-required",
            "expected_count",
            "it is missing, and an agent must say how many sessions it means to analyze",
            "pass counts.unanalyzed from the ledger view with the same filters",
        )
    analyzer = ready_analyzer(store, requester)
    with store.write(check=_CHECK) as db:
        now, origin = store.now(), requester.origin(db)
        count = _admit(db, filters, requester, expected_count, now)
        batch = {
            "status": "running",
            "started_via": origin.via,
            "by_agent": origin.by_agent,
            "started_by_session_id": origin.session_id,
            "genesis": origin.genesis,
            "concurrency": concurrency,
            "filters": filters.applied(),
            "filter_summary": filters.summary(),
            "total_count": count,
            "created_at": now,
        }
        batch_id = db.execute(insert(batches).returning(batches.c.id), batch).scalar_one()
        columns = ["session_id", "position", "batch_id", "state"]
        db.execute(insert(items).from_select(columns, _queue(batch_id, filters)))
        described = find_batch(db, batch_id)
    Pump(store, batch_id, analyzer).start()
    return described


def cancel_batch(store: Store, batch_id: int) -> dict[str, Any]:
    """Cancel a batch's queue. Its running analyses have been paid for, so they go on."""
    reconcile(store)
    with store.write(check=_CHECK) as db:
        if (status := find_batch(db, batch_id)["status"]) != "running":
            raise Refused(
                "batch-finished",
                f"batch {batch_id}",
                f"it is already {status}, so there is nothing to stop",
                f"read its results in the batches view (`outcomes analysis batches {batch_id}`)",
                status=409,
            )
        this = update(batches).where(batches.c.id == batch_id)
        db.execute(this.values(status="canceled", finished_at=store.now()))
        queued = update(items).where(items.c.batch_id == batch_id, items.c.state == "queued")
        canceled = db.execute(queued.values(state="canceled")).rowcount
        described = find_batch(db, batch_id)
    return {"batch": described, "canceled": canceled, "in_flight": described["counts"]["running"]}


def plan_all(
    store: Store,
    filters: Filters,
    requester: Requester,
    *,
    concurrency: int | None = None,
    expected_count: int | None = None,
) -> dict[str, Any]:
    """What `analyze_all` would send, and to which command. It needs no `expected_count`."""
    concurrency = _concurrency(requester, concurrency)
    analyzer = ready_analyzer(store, requester)
    with store.read() as db:
        requester.origin(db)
        _admit(db, filters, requester, expected_count, store.now())
        return cost(db, unanalyzed_sessions(filters), analyzer) | {"concurrency": concurrency}


def _concurrency(requester: Requester, asked: int | None) -> int:
    if asked is None:
        return _AGENT_CONCURRENCY if requester.is_agent else _OPERATOR_CONCURRENCY
    if asked < 1:
        raise Refused("bad-value", f"concurrency {asked}", "it is below 1", "ask for 1 or more")
    if requester.is_agent:
        limits.require_agent_concurrency(asked)
    return asked


def _admit(
    db: Connection, filters: Filters, requester: Requester, expected: int | None, now: datetime
) -> int:
    """Refuse a batch that may not start, or else give its size."""
    if requester.is_agent:
        limits.require_no_other_batch(db, now)
    count = ledger_counts(db, filters)["unanalyzed"]
    ledger = f"the ledger ({filters.summary()})"
    if not count:
        raise Refused(
            "nothing-to-analyze",
            ledger,
            "it has no archived session that lacks an analysis",
            "widen the filters or archive some sessions; to redo one analysis, use analyze",
        )
    if expected is not None and expected != count:
        raise Refused(
            "count-mismatch",
            f"expected_count {expected}",
            f"{ledger} has {plural(count, 'unanalyzed session')}, so nothing was started",
            "check the filters against counts.unanalyzed in the ledger, then give that number",
            status=409,
        )
    return count


def _queue(batch_id: int, filters: Filters) -> Select[Any]:
    """A new batch's items, numbered from 0 in the ledger's order."""
    position = func.row_number().over(order_by=[sessions.c.created_at.desc(), sessions.c.id.desc()])
    members = unanalyzed_sessions(filters).order_by(None)
    return members.add_columns(position - 1, literal(batch_id), literal("queued"))
