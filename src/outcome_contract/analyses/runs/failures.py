"""Why a run failed, as each kind of caller may read it.

The first line of an error is ours. The rest may quote the analyzer, and through it the transcript
or the environment, so only an operator is given it.
"""

from collections.abc import Collection
from typing import Any

from sqlalchemy import bindparam, exists, func, select

from outcome_contract.analyses.runs.lifecycle import WITH_SESSION
from outcome_contract.store import Store
from outcome_contract.store.tables import CURRENT, analyses, runs, sessions

TIMED_OUT = "The analyzer was still running after three hours, so it was ended."
DELETED = "Its analysis session was deleted."

_TARGET = sessions.c.analysis_target_id
_LATEST = (
    select(func.max(sessions.c.id))
    .where(_TARGET.in_(bindparam("ids", expanding=True)))
    .group_by(_TARGET)
    .correlate(None)
)
_SAVED_SINCE = exists().where(
    CURRENT, analyses.c.session_id == _TARGET, analyses.c.analyzed_at > runs.c.ended_at
)
_FAILED = (
    select(_TARGET, runs.c.id, runs.c.error, runs.c.command)
    .select_from(WITH_SESSION)
    .where(runs.c.id.in_(_LATEST), runs.c.error.is_not(None), ~_SAVED_SINCE)
)


def how_it_ended(status: int) -> str:
    """A process's return code, in words."""
    return f"exited with status {status}" if status >= 0 else f"died of signal {-status}"


def error_for(error: str, *, operator: bool) -> str:
    """As much of an error as the caller may read."""
    return error if operator else error.partition("\n")[0]


def advice(session_id: int, command: str | None) -> str:
    """For an operator: what was run, where that is set, and how to try it and to retry."""
    setting = f"`{command}`, set by" if command else "the command in"
    return (
        f"The analyzer was {setting} OUTCOMES_ANALYZER, which a server reads when it starts.\n"
        f"To try it by hand: outcomes analysis prompt {session_id} | {command or 'COMMAND'}\n"
        f"To retry: outcomes analysis analyze {session_id} --wait"
    )


def last_failures(
    store: Store, session_ids: Collection[int], *, operator: bool = False
) -> dict[int, dict[str, Any]]:
    """Why each session's latest run failed, where it did and nothing has been saved since."""
    if not session_ids:
        return {}
    with store.read() as db:
        failed = db.execute(_FAILED, {"ids": list(session_ids)})
        return {
            target_id: {
                "analysis_session_id": run_id,
                "error": error_for(error, operator=operator),
                **({"advice": advice(target_id, command)} if operator else {}),
            }
            for target_id, run_id, error, command in failed
        }


def last_failure(store: Store, session_id: int, *, operator: bool = False) -> dict[str, Any] | None:
    """`last_failures` for one session."""
    return last_failures(store, [session_id], operator=operator).get(session_id)
