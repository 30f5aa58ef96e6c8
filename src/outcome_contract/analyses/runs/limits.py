"""Who asks for an analysis, and the limits on agents, which spend money unsupervised."""

from collections.abc import Collection
from datetime import datetime
from typing import Any, Literal, NamedTuple

from sqlalchemy import Connection, func, select

from outcome_contract._text import plural, show
from outcome_contract.analyses.runs.lifecycle import LIVE, Origin, live_at
from outcome_contract.analyses.sessions.session import find_session
from outcome_contract.errors import Refused
from outcome_contract.store.tables import RUNNING, batches, runs

MAX_BATCH_CONCURRENCY = 3
MAX_SINGLE_ANALYSES = 3

_AGENTS_BATCH = select(batches.c.id).where(RUNNING, batches.c.by_agent).scalar_subquery()
_IN_USE = select(_AGENTS_BATCH, func.count(), func.count(runs.c.batch_id)).where(
    LIVE, runs.c.by_agent
)


class Requester(NamedTuple):
    """The surface that a request came through, and the session that made it, if one did."""

    via: Literal["web_ui", "cli", "mcp", "api"]
    requesting_session_id: int | str | None = None
    allowed_agent_roots: Collection[str] | None = None

    @property
    def is_agent(self) -> bool:
        """Whether the agent limits apply."""
        return self.via in ("mcp", "api")

    def origin(self, db: Connection) -> Origin:
        """What to record on a run. It inherits its genesis from the requesting session."""
        genesis: str = "api" if self.is_agent else self.via
        if self.requesting_session_id is None:
            return Origin(self.via, self.is_agent, genesis, None)
        session = find_session(db, self.requesting_session_id)
        return Origin(self.via, self.is_agent, session.genesis or genesis, session.id)

    def require_root(self, agent_root: str) -> None:
        """Refuse a connection whose allowed agent roots lack the one that analyses run under."""
        if self.allowed_agent_roots is not None and agent_root not in self.allowed_agent_roots:
            raise Refused(
                "agent-root-not-allowed",
                f"the agent root {show(agent_root)}",
                "analyses run under it, and it is not among this connection's allowed_agent_roots",
                "ask the operator to add it there, or to start the analysis from /outcomes",
                status=403,
            )


def agent_limits(db: Connection, now: datetime) -> dict[str, Any]:
    """The limits, and how much of each is in use."""
    batch_id, total, in_batches = db.execute(_IN_USE, live_at(now)).one()
    return {
        "max_batch_concurrency": MAX_BATCH_CONCURRENCY,
        "running_mcp_batch_id": batch_id,
        "mcp_batch_analyses_in_flight": in_batches,
        "max_single_analyses_in_flight": MAX_SINGLE_ANALYSES,
        "single_analyses_in_flight": total - in_batches,
    }


def require_agent_concurrency(concurrency: int) -> None:
    """Refuse, rather than lower, a concurrency above what an agent may ask for."""
    if concurrency > MAX_BATCH_CONCURRENCY:
        raise _over_limit(
            "concurrency-limit",
            f"concurrency {concurrency}",
            f"an agent's batch runs at most {MAX_BATCH_CONCURRENCY} analyses at once",
            f"ask for {MAX_BATCH_CONCURRENCY} or fewer; a human can start a wider batch from the "
            "/outcomes page",
        )


def require_no_other_batch(db: Connection, now: datetime) -> None:
    """Refuse a second agent's batch, even while only the last runs of a stopped one remain."""
    used = agent_limits(db, now)
    if batch_id := used["running_mcp_batch_id"]:
        raise _over_limit(
            "batch-running",
            f"batch {batch_id}",
            "it is still running, and agents may run one batch at a time",
            f"wait until the batches view shows it finished, or stop it with cancel_batch and "
            f"batch_id {batch_id}",
        )
    if count := used["mcp_batch_analyses_in_flight"]:
        raise _over_limit(
            "batch-in-flight",
            "the last batch that an agent started",
            f"it still has {plural(count, 'run')} in flight",
            "wait until the batches view shows mcp_batch_analyses_in_flight at 0, then ask again",
        )


def require_single_slot(
    db: Connection, session_id: int, in_flight: int | None, now: datetime
) -> None:
    """Refuse an agent's second analysis of one transcript, or its fourth of any."""
    if in_flight is not None:
        raise _over_limit(
            "analysis-in-flight",
            f"session {session_id}",
            f"its analysis is already in flight, as session {in_flight}",
            f"wait for it, then read the analysis view with session_id {session_id}",
        )
    if agent_limits(db, now)["single_analyses_in_flight"] >= MAX_SINGLE_ANALYSES:
        raise _over_limit(
            "single-analyses-limit",
            f"session {session_id}",
            f"agents already have {MAX_SINGLE_ANALYSES} single analyses in flight, their limit",
            "wait for one to finish, or use analyze_all, which queues many and can be stopped",
        )


def _over_limit(code: str, thing: str, problem: str, fix: str) -> Refused:
    return Refused(code, thing, problem, fix, status=409)
