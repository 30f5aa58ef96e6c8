"""Keeping each session's terms, of which the database keeps the index."""

from collections.abc import Mapping

from sqlalchemy import Connection, insert, select, update

from outcome_contract.store.tables.search import session_terms

_EMPTY = {column.name: "" for column in session_terms.c if not column.primary_key}


def index_sessions(db: Connection, terms: Mapping[int, Mapping[str, str]]) -> None:
    """Replace some columns of `session_terms`, by session id. The others are kept."""
    ids = session_terms.c.id
    known = set(db.scalars(select(ids).where(ids.in_(terms))))
    if new := [{**_EMPTY, **terms[id_], "id": id_} for id_ in terms if id_ not in known]:
        # RETURNING makes this one statement, and FTS5 writes a piece of index for each statement.
        db.execute(insert(session_terms).returning(ids), new)
    for id_ in known:
        db.execute(update(session_terms).where(ids == id_), terms[id_])
