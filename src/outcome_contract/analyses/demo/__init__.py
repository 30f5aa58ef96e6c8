"""Made-up sessions for `outcomes demo`. Run as a module, this is their analyzer."""

from datetime import timedelta

from outcome_contract.analyses.demo.stories import NOTES, story
from outcome_contract.analyses.sessions.upsert import upsert_sessions
from outcome_contract.analyses.trees.saving import save_analysis
from outcome_contract.store import Store

__all__ = ["fill"]

_SESSIONS = 64


def fill(store: Store) -> None:
    """Add the sessions, leaving one in four for Analyze All, and the newest with two readings."""
    stories = [story(number) for number in range(1, _SESSIONS + 1)]
    now = store.now()
    upsert_sessions(
        store,
        [
            {**told.session, "created_at": now - timedelta(minutes=197 * number)}
            for number, told in enumerate(stories, 1)
        ],
    )
    first = stories[0]
    shallow = {**first.root, "children": []}
    save_analysis(store, {"session_id": first.session["slug"], "root": shallow, "notes": NOTES})
    for number, told in enumerate(stories, 1):
        if number % 4:
            save_analysis(store, {"session_id": told.session["slug"], "root": told.root})
