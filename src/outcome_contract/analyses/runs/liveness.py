"""Whether a run's runner still lives, which another machine can tell only from the database."""

from datetime import UTC, datetime, timedelta

from sqlalchemy import Connection, func, select, update

from outcome_contract.store.tables import OPEN, runs

BEAT_EVERY = timedelta(seconds=5)
SILENT_FOR = timedelta(minutes=2)
# Nobody can beat while the database is down. Runners try each second, and need this long after.
_AFTER_A_RESTART = timedelta(seconds=10)


def shared_now(db: Connection) -> datetime:
    """The time where the database is, since machines' own clocks may differ."""
    if db.dialect.name == "postgresql":
        return db.execute(select(func.now())).scalar_one()
    return datetime.now(UTC)


def beat(db: Connection, runner: str) -> None:
    """Record that `runner` is still at work on its open runs."""
    db.execute(update(runs).where(OPEN, runs.c.runner == runner), {"seen_at": shared_now(db)})


def is_silent(db: Connection, seen_at: datetime, now: datetime) -> bool:
    """Whether a run has given no sign of life for too long. `now` is `shared_now`."""
    if now - seen_at < SILENT_FOR:
        return False
    if db.dialect.name != "postgresql":
        return True
    started: datetime = db.execute(select(func.pg_postmaster_start_time())).scalar_one()
    return now - started > _AFTER_A_RESTART
