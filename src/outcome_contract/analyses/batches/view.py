"""The `batches` view: recent batches, or one with its items of note, and the agent limits.

Unlike those in `views`, it may write: it first records the runs that have ended.
"""

from typing import Any

from sqlalchemy import Connection, Row, bindparam, select

from outcome_contract.analyses.batches.progress import PROGRESS, describe_batches, find_batch
from outcome_contract.analyses.runs.failures import advice, error_for
from outcome_contract.analyses.runs.limits import agent_limits
from outcome_contract.analyses.runs.reconciling import reconcile
from outcome_contract.analyses.sessions.times import iso
from outcome_contract.store import Store
from outcome_contract.store.tables import batches, items, runs, sessions

_PER_PAGE = 50
_RECENT = PROGRESS.order_by(batches.c.id.desc()).limit(bindparam("limit"))
_ITEMS = (
    select(items, sessions.c.slug, sessions.c.title, runs.c.created_at, runs.c.command)
    .join_from(items, sessions, sessions.c.id == items.c.session_id)
    .outerjoin(runs, runs.c.id == items.c.analysis_session_id)
    .order_by(items.c.position)
    .limit(_PER_PAGE)
)


def batches_view(
    store: Store,
    *,
    batch_id: int | None = None,
    limit: int = 5,
    page: int = 1,
    operator: bool = False,
) -> dict[str, Any]:
    """The newest `limit` batches, or the one named. The counts are live even with no pump."""
    reconcile(store)
    with store.read() as db:
        now = store.now()
        view: dict[str, Any]
        if batch_id is None:
            recent = db.execute(_RECENT, {"limit": limit}).all()
            view = {"batches": describe_batches(db, recent, now, operator=operator)}
        else:
            batch = find_batch(db, batch_id, now, operator=operator)
            view = {"batch": batch, **_items(db, batch, page, operator)}
        return view | {"agent_limits": agent_limits(db, now)}


def _items(db: Connection, batch: dict[str, Any], page: int, operator: bool) -> dict[str, Any]:
    """The items that have been running longest, and one page of those that failed."""
    own = _ITEMS.where(items.c.batch_id == batch["id"])
    skipped, total = (page - 1) * _PER_PAGE, batch["counts"]["failed"]
    failures = own.where(items.c.state == "failed").offset(skipped)
    failed = db.execute(failures).all() if skipped < total else []
    running = db.execute(own.where(items.c.state == "running"))
    found = {
        "running_items": [
            _describe(item) | {"started_at": iso(item.created_at)} for item in running
        ],
        "failed_items": [
            _describe(item) | {"error": error_for(item.error, operator=operator)} for item in failed
        ],
        "page": page,
        "has_next_page": skipped + _PER_PAGE < total,
    }
    if operator and (tried := next((item for item in failed if item.analysis_session_id), None)):
        found["advice"] = advice(tried.session_id, tried.command)
    return found


def _describe(item: Row[Any]) -> dict[str, Any]:
    keys = ("session_id", "slug", "title", "analysis_session_id")
    return {key: getattr(item, key) for key in keys}
