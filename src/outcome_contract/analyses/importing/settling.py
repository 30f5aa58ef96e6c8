"""After an import: making what was stored apart from its origin or parent count once."""

from collections.abc import Container, Mapping

from sqlalchemy import Connection, delete, exists, select

from outcome_contract.analyses.importing import forks
from outcome_contract.analyses.importing.memory import with_one_opening
from outcome_contract.analyses.sessions.transcript import load_transcript
from outcome_contract.analyses.sessions.upsert import apply_edits
from outcome_contract.store import Store
from outcome_contract.store.tables import analyses, sessions
from outcome_contract.store.tables.search import purge

_LIKELY_ORIGINS = 20


def trim_forks(store: Store, created: Container[str], just_read: Container[str]) -> set[str]:
    """Drop the history that stored sessions share with their origins. Gives those that changed.

    They are the earlier forks of the sessions just `created`, and copies that name no origin.
    """
    with store.read() as db:
        origins, groups = forks.stored_origins(db), with_one_opening(db)
    candidates = {
        slug: [origin]
        for slug, origin in origins.items()
        if origin in created and slug not in just_read
    }
    for group in groups:
        for place, slug in enumerate(group):
            if place and slug not in origins:
                # A later one that is trimmed already may hold a part of this one's history.
                later = [other for other in group[place:] if other in origins]
                candidates[slug] = group[:place][-_LIKELY_ORIGINS:] + later[:_LIKELY_ORIGINS]
    changed = set()
    for slug, likely in candidates.items():
        with store.write(sessions=[slug]) as db:
            if edit := forks.trimming(db, slug, likely):
                [result] = apply_edits(db, [edit], store.now())
                changed |= {slug} if result.change == "updated" else set()
    return changed


def absorb_subagents(store: Store, held: Mapping[str, set[str]]) -> dict[str, bool]:
    """Remove the sessions that release 0.1.0 made of sub-agents, which their parents now hold.

    `held` has the ids of each one's events, by its slug. One stays if anything would be lost with
    it. Gives, for each that was stored, whether it went.
    """
    with store.read() as db:
        found = [
            slug for slug in held if db.scalar(select(exists().where(sessions.c.slug == slug)))
        ]
    if not found:
        return {}
    with store.write() as db:
        gone = {slug: _remove_if_spare(db, slug, held[slug]) for slug in found}
        purge(db)
    store.scrub()
    return gone


def _remove_if_spare(db: Connection, slug: str, held: set[str]) -> bool:
    run = sessions.alias()
    spare = db.scalar(
        select(sessions.c.id).where(
            sessions.c.slug == slug,
            sessions.c.goal_check.is_(None),
            ~exists().where(analyses.c.session_id == sessions.c.id),
            ~exists().where(run.c.analysis_target_id == sessions.c.id),
        )
    )
    if spare is None or any(event["id"] not in held for event in load_transcript(db, spare)):
        return False
    db.execute(delete(sessions).where(sessions.c.id == spare))
    return True
