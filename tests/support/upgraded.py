"""A store as an upgrade from 0.1.0 leaves it."""

from outcome_contract.analyses.sessions import upsert_sessions
from outcome_contract.store.tables import backlog, session_terms


def add_unindexed(store, count, title):
    """Archived sessions that the first search will have to index."""
    records = [{"slug": f"s{n}", "status": "archived", "title": title} for n in range(count)]
    waiting = [{"job": "terms", "session_id": each.id} for each in upsert_sessions(store, records)]
    with store.write() as db:
        db.execute(session_terms.delete())
        db.execute(backlog.insert(), waiting)
