"""Made-up sessions for `outcomes demo`. Run as a module, this is their analyzer."""

from outcome_contract.analyses.demo.stories import NOTES, Json, story
from outcome_contract.analyses.sessions.upsert import upsert_sessions
from outcome_contract.analyses.trees.saving import save_analysis
from outcome_contract.store import Store

__all__ = ["fill"]

_SESSIONS = 96


def fill(store: Store) -> None:
    """Add seven weeks of sessions, leaving one in four for Analyze All.

    The newest has two readings, and the next a Segment that the transcript does not bear out.
    """
    stories = [story(number, store.now()) for number in range(1, _SESSIONS + 1)]
    upsert_sessions(store, [told.session for told in reversed(stories)])
    first = stories[0]
    shallow = {**first.root, "children": []}
    save_analysis(store, {"session_id": first.session["slug"], "root": shallow, "notes": NOTES})
    _invent(stories[1].root["children"][-1])
    for number, told in enumerate(stories, 1):
        if number % 4:
            save_analysis(store, {"session_id": told.session["slug"], "root": told.root})


def _invent(segment: Json) -> None:
    segment["meta"] = {"event_range": ["e900", "e901"], "tokens_out": 987_654}
