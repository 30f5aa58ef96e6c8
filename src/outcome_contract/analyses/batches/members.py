"""Which sessions a new batch takes, and in what order."""

from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, case, func, insert, literal, select

from outcome_contract._text import plural
from outcome_contract.analyses.filters import Filters
from outcome_contract.analyses.filters.matching import ledger_counts, unanalyzed_sessions
from outcome_contract.analyses.runs.items import PENDING
from outcome_contract.errors import Refused
from outcome_contract.store.tables import items, runs, sessions

_RUN = sessions.alias("run")
# For an unanalyzed session whose last run failed, that run's id. For any other, 0.
_LAST_FAILURE = func.coalesce(
    select(case((runs.c.error.is_not(None), runs.c.id)))
    .join_from(_RUN, runs, runs.c.id == _RUN.c.id)
    .where(_RUN.c.analysis_target_id == sessions.c.id)
    .order_by(runs.c.id.desc())
    .limit(1)
    .scalar_subquery(),
    0,
)
_IN_TURN = (_LAST_FAILURE, sessions.c.created_at.desc(), sessions.c.id.desc())


class Expected(NamedTuple):
    """How many unanalyzed sessions the caller saw, and how many of them other batches held."""

    unanalyzed: int | None
    held: int | None


def free_sessions(filters: Filters) -> Select[Any]:
    """The ids of the unanalyzed sessions that match, less those that a batch has yet to finish."""
    held = select(items.c.position).where(items.c.session_id == sessions.c.id, PENDING).exists()
    return unanalyzed_sessions(filters).where(~held)


def admit_members(db: Connection, filters: Filters, expected: Expected) -> tuple[int, int]:
    """Refuse a batch that is empty or not as expected, or give its size and how many are held."""
    unanalyzed = ledger_counts(db, filters)["unanalyzed"]
    ledger = f"the ledger ({filters.summary()})"
    if not unanalyzed:
        raise Refused(
            "nothing-to-analyze",
            ledger,
            "it has no archived session that lacks an analysis",
            "widen the filters or archive some sessions; to redo one analysis, use analyze",
        )
    free = free_sessions(filters).order_by(None).with_only_columns(func.count())
    count = db.execute(free).scalar_one()
    held, found = unanalyzed - count, plural(unanalyzed, "unanalyzed session")
    if not count:
        raise Refused(
            "nothing-to-analyze",
            ledger,
            f"it has {found}, all held by {_holders(db, filters)}, so nothing was started",
            "follow or stop that in the batches view (`outcomes analysis batches`)",
            data={"held": held},
        )
    if expected.unanalyzed not in (None, unanalyzed):
        raise Refused(
            "count-mismatch",
            f"expected_count {expected.unanalyzed}",
            f"{ledger} has {found}, so nothing was started",
            "check the filters against counts.unanalyzed in the ledger, then give that number",
            status=409,
        )
    if held < (expected.held or 0):
        raise Refused(
            "count-mismatch",
            f"expected_held {expected.held}",
            f"other batches now hold {held:,}, so this one would be larger; nothing was started",
            "make another dry run, and give its numbers",
            status=409,
        )
    return count, held


def enqueue(db: Connection, batch_id: int, filters: Filters) -> None:
    """Make a batch's items, numbered from 0 in the ledger's order.

    Sessions whose last run failed go last, the longest untried first, so that none blocks another.
    """
    position = func.row_number().over(order_by=_IN_TURN)
    members = free_sessions(filters).order_by(None)
    queue = members.add_columns(position - 1, literal(batch_id), literal("queued"))
    db.execute(insert(items).from_select(["session_id", "position", "batch_id", "state"], queue))


def _holders(db: Connection, filters: Filters) -> str:
    matching = items.c.session_id.in_(unanalyzed_sessions(filters).order_by(None))
    query = select(items.c.batch_id).where(PENDING, matching).distinct()
    return " and ".join(f"batch {batch_id}" for batch_id in sorted(db.scalars(query)))
