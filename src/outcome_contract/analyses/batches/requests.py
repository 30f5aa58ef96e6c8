"""Analyze, Analyze All and Stop: the only ways in which an analysis starts or a batch stops."""

from datetime import datetime
from shlex import quote
from typing import Any

from sqlalchemy import Connection, Select, func, insert, literal, select, update

from outcome_contract._text import plural
from outcome_contract.analyses.analyzer.command import Analyzer, PromptSettings
from outcome_contract.analyses.analyzer.cost import cost
from outcome_contract.analyses.analyzer.prompt import build_prompt
from outcome_contract.analyses.batches.progress import batch_card
from outcome_contract.analyses.batches.pump import Pump
from outcome_contract.analyses.filters import Filters
from outcome_contract.analyses.runs import limits
from outcome_contract.analyses.runs.launcher import Launcher
from outcome_contract.analyses.runs.lifecycle import open_run
from outcome_contract.analyses.runs.limits import Requester
from outcome_contract.analyses.runs.reconciling import reconcile
from outcome_contract.analyses.sessions.session import (
    find_session,
    live_analyzer,
    require_analyzable,
)
from outcome_contract.analyses.sessions.transcript import load_transcript
from outcome_contract.analyses.views.ledger import ledger_counts, unanalyzed_sessions
from outcome_contract.errors import Refused
from outcome_contract.store import Store
from outcome_contract.store.run_tables import batches, items, runs
from outcome_contract.store.tables import sessions

_OPERATOR_CONCURRENCY = 3
_AGENT_CONCURRENCY = 1
_CHECK = "outcomes analysis batches"


def analyze(store: Store, session: int | str, requester: Requester) -> dict[str, Any]:
    """Start one analysis. An operator who asks twice is given the run that is in flight."""
    analyzer = _prepare(store, requester)
    with store.write(check=f"outcomes analysis show {quote(str(session))}") as db:
        now, origin = store.now(), requester.origin(db)
        target_id, in_flight = _admit_single(db, session, requester, now)
        run_id = in_flight or open_run(db, target_id, origin, analyzer.agent_root, now)
        # One in flight may never have started, if whoever asked for it was killed just then.
        untaken = db.scalar(select(runs.c.runner).where(runs.c.id == run_id)) is None
    if untaken:
        with Launcher(store, analyzer) as launcher:
            launcher.start([run_id])
    return {
        "session_id": target_id,
        "analyzer_session_id": run_id,
        "already_running": bool(in_flight),
    }


def analyze_all(
    store: Store,
    filters: Filters,
    requester: Requester,
    *,
    concurrency: int | None = None,
    expected_count: int | None = None,
) -> dict[str, Any]:
    """Freeze the unanalyzed sessions that match `filters` as a batch, and pump it from here."""
    concurrency = _concurrency(requester, concurrency)
    if requester.is_agent and expected_count is None:
        raise Refused(
            "expected-count-required",
            "expected_count",
            "it is missing, and an agent must say how many sessions it means to analyze",
            "pass counts.unanalyzed from the ledger view with the same filters",
        )
    analyzer = _prepare(store, requester)
    with store.write(check=_CHECK) as db:
        now, origin = store.now(), requester.origin(db)
        count = _admit_batch(db, filters, requester, expected_count, now)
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
        card = batch_card(db, batch_id)
    Pump(store, batch_id, analyzer).start()
    return card


def cancel_batch(store: Store, batch_id: int) -> dict[str, Any]:
    """Cancel a batch's queue. Its running analyses have been paid for, so they go on."""
    reconcile(store)
    with store.write(check=_CHECK) as db:
        if (status := batch_card(db, batch_id)["status"]) != "running":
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
        card = batch_card(db, batch_id)
    return {"batch": card, "canceled": canceled, "in_flight": card["counts"]["running"]}


def plan(store: Store, session: int | str, requester: Requester) -> dict[str, Any]:
    """What `analyze` would send, and to which command. It is refused as `analyze` would be."""
    analyzer = _prepare(store, requester)
    with store.read() as db:
        requester.origin(db)
        target_id, in_flight = _admit_single(db, session, requester, store.now())
        sent = select(sessions.c.id).where(sessions.c.id.in_([] if in_flight else [target_id]))
        return cost(db, sent, analyzer)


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
    analyzer = _prepare(store, requester)
    with store.read() as db:
        requester.origin(db)
        _admit_batch(db, filters, requester, expected_count, store.now())
        return cost(db, unanalyzed_sessions(filters), analyzer) | {"concurrency": concurrency}


def prompt_for(store: Store, session: int | str) -> bytes:
    """Exactly what an analyzer would read for this session."""
    with store.read() as db:
        target = find_session(db, session)
        require_analyzable(target)
        events = load_transcript(db, target.id)
    return build_prompt(target.id, events, PromptSettings.from_environment()).text


def _prepare(store: Store, requester: Requester) -> Analyzer:
    """The analyzer, once the limits have been released from whatever has ended."""
    analyzer = Analyzer.from_environment()
    requester.require_root(analyzer.agent_root)
    reconcile(store)
    return analyzer


def _concurrency(requester: Requester, asked: int | None) -> int:
    if asked is None:
        return _AGENT_CONCURRENCY if requester.is_agent else _OPERATOR_CONCURRENCY
    if asked < 1:
        raise Refused("bad-value", f"concurrency {asked}", "it is below 1", "ask for 1 or more")
    if requester.is_agent:
        limits.require_narrow(asked)
    return asked


def _admit_single(
    db: Connection, session: int | str, requester: Requester, now: datetime
) -> tuple[int, int | None]:
    """The session's id, and that of its run in flight if it has one."""
    target = find_session(db, session)
    require_analyzable(target)
    run = live_analyzer(db, target.id, now)
    in_flight = run.id if run else None
    if requester.is_agent:
        limits.require_single_slot(db, target.id, in_flight, now)
    return target.id, in_flight


def _admit_batch(
    db: Connection, filters: Filters, requester: Requester, expected: int | None, now: datetime
) -> int:
    """The size of the batch."""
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
