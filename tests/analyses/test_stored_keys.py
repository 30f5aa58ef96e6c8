"""No key that a schema declares is lost on its way through the store."""

import msgspec

from outcome_contract.analyses.sessions import show_session, transcript_page
from outcome_contract.analyses.sessions.transcript import load_transcript
from outcome_contract.analyses.trees.segments import stored_form
from outcome_contract.analyses.views import get_analysis
from outcome_contract.catalogue import schema
from outcome_contract.models import Segment, SegmentMeta
from tests.support.analyses import add, save
from tests.support.trees import segment


def keys(name, definition=None):
    whole = schema(name)
    return set((whole["definitions"][definition] if definition else whole)["properties"])


def test_a_saved_tree_has_the_keys_of_its_schema(sqlite_store):
    add(sqlite_store)
    save(sqlite_store, root=segment(children=[segment("S0.0") | {"meta": None}]))
    analysis = get_analysis(sqlite_store, "a")["outcome_analysis"]
    assert set(analysis) >= keys("analysis")
    parts = {
        "trigger": "Trigger",
        "goal": "Goal",
        "outcome": "SegmentOutcome",
        "meta": "SegmentMeta",
    }
    for stored in (analysis["root"], *analysis["root"]["children"]):
        assert set(stored) == keys("segment")
        for key, definition in parts.items():
            assert set(stored[key]) == keys("segment", definition)


class LaterMeta(SegmentMeta, kw_only=True):
    cost_usd: float | msgspec.UnsetType | None = msgspec.field(default=None, name="costUsd")


class LaterSegment(Segment, kw_only=True):
    meta: LaterMeta | None = None
    children: "list[LaterSegment] | None" = None
    labels: list[str] | None = None


def test_a_field_that_a_model_gains_is_stored():
    child = segment("S0.0") | {"meta": {"costUsd": 0.5, "unknown": 1}, "labels": ["slow"]}
    stored = stored_form(segment(children=[child]), LaterSegment)
    assert (stored["meta"]["costUsd"], stored["labels"]) == (None, None)
    [child] = stored["children"]
    assert (child["meta"], child["labels"]) == (stored["meta"] | {"costUsd": 0.5}, ["slow"])


def test_a_session_shows_every_key_that_can_be_given(sqlite_store):
    criterion = {"key": "ci_green", "status": "met"}
    add(sqlite_store, goal_check={"goal_id": "ship", "criteria": [criterion]})
    session = show_session(sqlite_store, "a")
    assert set(session) >= keys("session-input") - {"transcript"}
    assert set(session["goal_check"]) == keys("goal-check")
    assert set(session["goal_check"]["criteria"][0]) == keys("goal-check", "GoalCriterion")


def test_an_event_keeps_all_of_its_keys_across_pages(sqlite_store):
    event = {"id": "e1", "role": "user", "text": "x" * 40_000, "later": {"key": "y" * 5000}}
    session = add(sqlite_store, transcript=[event])
    with sqlite_store.read() as db:
        assert load_transcript(db, session["id"]) == [event]
    assert len(msgspec.json.encode(transcript_page(sqlite_store, "a"))) < 20_000
