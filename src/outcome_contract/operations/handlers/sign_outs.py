"""Remembering signed-out cookies in the database, for every server and across restarts."""

from datetime import UTC, datetime

from outcome_contract.errors import needs_extra

with needs_extra("analyses"):
    from sqlalchemy import delete, insert, select

    from outcome_contract.store import open_store
    from outcome_contract.store.tables.sign_out import sign_outs


def record(cookie_id: str, expires: int) -> None:
    """Refuse this cookie from now on. `expires` is the Unix time at which it runs out."""
    store = open_store()
    with store.write(sessions=()) as db:
        db.execute(delete(sign_outs).where(sign_outs.c.expires_at < store.now()))
        expires_at = datetime.fromtimestamp(expires, UTC)
        db.execute(insert(sign_outs), {"cookie_id": cookie_id, "expires_at": expires_at})


def is_recorded(cookie_id: str) -> bool:
    """Whether this cookie has been signed out."""
    with open_store().read() as db:
        found = db.execute(select(sign_outs).where(sign_outs.c.cookie_id == cookie_id))
        return found.first() is not None
