"""Analyze All and Stop: the only ways in which a batch starts or is stopped."""

from datetime import datetime
from typing import Any

from sqlalchemy import Connection, insert

from outcome_contract.analyses.analyzer.preview import to_be_sent
from outcome_contract.analyses.batches.members import (
    Expected,
    admit_members,
    enqueue,
    free_sessions,
)
from outcome_contract.analyses.batches.progress import find_batch
from outcome_contract.analyses.batches.pump import Pump
from outcome_contract.analyses.filters import Filters
from outcome_contract.analyses.runs import limits
from outcome_contract.analyses.runs.items import stop_batch
from outcome_contract.analyses.runs.limits import Requester
from outcome_contract.analyses.runs.reconciling import reconcile
from outcome_contract.analyses.runs.requests import ready_analyzer
from outcome_contract.errors import Refused
from outcome_contract.store import Store
from outcome_contract.store.tables import batches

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
    expected_held: int | None = None,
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
    # It locks every session too, so that those that are counted are those that are queued.
    with store.write(_CHECK) as db:
        now, origin = store.now(), requester.origin(db)
        count, held = _admit(db, filters, requester, Expected(expected_count, expected_held), now)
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
            "held_count": held,
            "command": analyzer.shown,
            "command_digest": analyzer.digest,
            "created_at": now,
        }
        batch_id = db.execute(insert(batches).returning(batches.c.id), batch).scalar_one()
        enqueue(db, batch_id, filters)
        described = find_batch(db, batch_id, now)
    Pump(store, batch_id, analyzer).start()
    return described


def cancel_batch(store: Store, batch_id: int) -> dict[str, Any]:
    """Cancel a batch's queue. Its running analyses have been paid for, so they go on."""
    reconcile(store)
    with store.write(_CHECK, runs=True) as db:
        now = store.now()
        if (status := find_batch(db, batch_id, now)["status"]) != "running":
            raise Refused(
                "batch-finished",
                f"batch {batch_id}",
                f"it is already {status}, so there is nothing to stop",
                f"read its results in the batches view (`outcomes analysis batches {batch_id}`)",
                status=409,
            )
        canceled = stop_batch(db, batch_id, now)
        described = find_batch(db, batch_id, now)
    return {"batch": described, "canceled": canceled, "in_flight": described["counts"]["running"]}


def plan_all(
    store: Store,
    filters: Filters,
    requester: Requester,
    *,
    concurrency: int | None = None,
    expected_count: int | None = None,
    expected_held: int | None = None,
) -> dict[str, Any]:
    """What `analyze_all` would send, and to which command. It needs no `expected_count`."""
    concurrency = _concurrency(requester, concurrency)
    analyzer = ready_analyzer(store, requester)
    with store.read() as db:
        requester.origin(db)  # It refuses a requesting session that does not exist.
        expected = Expected(expected_count, expected_held)
        _, held = _admit(db, filters, requester, expected, store.now())
        sent = to_be_sent(db, free_sessions(filters), analyzer)
    return sent | {"held": held, "concurrency": concurrency}


def _concurrency(requester: Requester, asked: int | None) -> int:
    if asked is None:
        return _AGENT_CONCURRENCY if requester.is_agent else _OPERATOR_CONCURRENCY
    if asked < 1:
        raise Refused("bad-value", f"concurrency {asked}", "it is below 1", "ask for 1 or more")
    if requester.is_agent:
        limits.require_agent_concurrency(asked)
    return asked


def _admit(
    db: Connection, filters: Filters, requester: Requester, expected: Expected, now: datetime
) -> tuple[int, int]:
    if requester.is_agent:
        limits.require_no_other_batch(db, now)
    return admit_members(db, filters, expected)
