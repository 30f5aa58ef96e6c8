"""Filling a store, and looking at what it holds."""

from sqlalchemy import select

from outcome_contract.analyses.sessions import upsert_session
from outcome_contract.analyses.trees import save_analysis
from outcome_contract.store.tables import analyses, sessions, transcript_pages, trees
from tests.support.trees import tree

HOSTILE = "<script>alert(\"x\")</script> 'q' \\ \x00 \x1b[31m \ud800 é 😀"


def add(store, slug="a", **fields):
    """Create or update a session, archived unless `fields` says otherwise."""
    return upsert_session(store, {"slug": slug, "status": "archived", **fields})[0]


def save(store, session="a", root=None, **fields):
    """Save an analysis, and give it."""
    return save_analysis(store, {"session_id": session, "root": root or tree(), **fields}).analysis


def events(count, text="event"):
    return [{"id": f"e{n}", "role": "user", "text": f"{text} {n}"} for n in range(count)]


def add_analyzer(store, target, slug="run"):
    """A running analysis session that has `target` as its target."""
    now = store.now()
    values = {"slug": slug, "status": "running", "created_at": now, "updated_at": now}
    with store.write() as db:
        insert = sessions.insert().values(**values, analysis_target_id=target)
        return db.scalar(insert.returning(sessions.c.id))


def contents(store):
    """Every row of the tables of sessions and analyses."""
    with store.read() as db:
        return {
            table.name: db.execute(select(table).order_by(*table.primary_key)).all()
            for table in (sessions, transcript_pages, analyses, trees)
        }
