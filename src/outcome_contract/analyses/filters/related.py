"""Sessions picked by their rows in other tables: their tool calls, and runs of the analyzer."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, Select, exists, func, literal_column, select

from outcome_contract.store.tables import analyses, runs, sessions
from outcome_contract.store.tables.dialects import week_of
from outcome_contract.store.tables.session import tool_tallies

_owner = sessions.alias("owner")


def _stated(key: str) -> ColumnElement[Any]:
    """A key of a tally, or null where the transcript did not state it."""
    return func.nullif(tool_tallies.c[key], literal_column("''"))


def _of_session(value: ColumnElement[Any]) -> ColumnElement[Any]:
    """`value`, for the session that a tally belongs to."""
    own = select(value).where(_owner.c.id == tool_tallies.c.session_id)
    return own.correlate(tool_tallies).scalar_subquery()


#: What a call is counted under. Where the transcript gives no model or time, it has its session's.
CALL_KEYS: dict[str, ColumnElement[Any]] = {
    "tool": _stated("tool"),
    "model": func.coalesce(_stated("model"), _of_session(_owner.c.model)),
    "week": func.coalesce(_stated("week"), _of_session(week_of(_owner.c.created_at))),
}


def made_calls(result: str, conditions: Sequence[ColumnElement[bool]]) -> Select[Any]:
    """The sessions that made a call which meets `conditions`, and is as `tool_result` says."""
    tallies = tool_tallies.c
    ended = tallies.succeeded + tallies.failed + tallies.cancelled
    counts = {"made": tallies.total, "ended": ended, "unstated": tallies.total - ended}
    count = counts[result] if result in counts else tallies[result]
    return select(tallies.session_id).where(count > 0, *conditions).correlate(None)


def analyzer_failed() -> Select[Any]:
    """The sessions whose latest run of the analyzer failed, with nothing saved since."""
    run, later, saved = sessions.alias("run"), sessions.alias("later"), analyses.alias("saved")
    target = run.c.analysis_target_id
    run_since = exists().where(later.c.analysis_target_id == target, later.c.id > run.c.id)
    saved_since = exists().where(
        saved.c.session_id == target, saved.c.analyzed_at > runs.c.ended_at
    )
    failed = select(target).join_from(runs, run, runs.c.id == run.c.id)
    return failed.where(runs.c.error.is_not(None), ~run_since, ~saved_since).correlate(None)
