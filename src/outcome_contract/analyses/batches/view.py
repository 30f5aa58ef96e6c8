"""The `batches` view: recent batches, or one with its failures, and the agent limits.

Unlike those in `views`, it may write: it first records the runs that have ended.
"""

from typing import Any

from sqlalchemy import select

from outcome_contract.analyses.batches.progress import describe_batches, find_batch
from outcome_contract.analyses.runs.limits import agent_limits
from outcome_contract.analyses.runs.reconciling import reconcile
from outcome_contract.store import Store
from outcome_contract.store.tables import batches, items

_MAX_FAILED_ITEMS = 50


def batches_view(store: Store, *, batch_id: int | None = None, limit: int = 5) -> dict[str, Any]:
    """The newest `limit` batches, or the one named. The counts are live even with no pump."""
    reconcile(store)
    with store.read() as db:
        view: dict[str, Any]
        if batch_id is None:
            recent = db.execute(select(batches).order_by(batches.c.id.desc()).limit(limit)).all()
            view = {"batches": describe_batches(db, recent)}
        else:
            failed = (
                select(items.c.session_id, items.c.analysis_session_id, items.c.error)
                .where(items.c.batch_id == batch_id, items.c.state == "failed")
                .order_by(items.c.position)
                .limit(_MAX_FAILED_ITEMS)
            )
            view = {
                "batch": find_batch(db, batch_id),
                "failed_items": [item._asdict() for item in db.execute(failed)],
            }
        return view | {"agent_limits": agent_limits(db, store.now())}
