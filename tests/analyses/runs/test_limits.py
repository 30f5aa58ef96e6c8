import pytest
from sqlalchemy import update
from sqlalchemy.exc import IntegrityError

from outcome_contract.analyses.batches import batches_view, cancel_batch
from outcome_contract.analyses.filters import Filters
from outcome_contract.analyses.runs import Requester, analyze
from outcome_contract.analyses.sessions import show_session
from outcome_contract.errors import Refused
from outcome_contract.store.tables import batches
from tests.support.batches import AGENT, OPERATOR, add, settled, start

REST = Requester("api")


def refusal(action, *arguments, **options):
    with pytest.raises(Refused) as raised:
        action(*arguments, **options)
    assert raised.value.fix
    return raised.value.code, raised.value.status


def in_use(store):
    limits = batches_view(store)["agent_limits"]
    assert (limits["max_batch_concurrency"], limits["max_single_analyses_in_flight"]) == (3, 3)
    return (
        limits["running_mcp_batch_id"],
        limits["mcp_batch_analyses_in_flight"],
        limits["single_analyses_in_flight"],
    )


@pytest.mark.parametrize("agent", [AGENT, REST])
def test_an_agents_batch_is_narrow_and_counted(sqlite_store, analyzer, agent):
    store = sqlite_store
    add(store, "ok", "ok")
    assert refusal(start, store, agent) == ("expected-count-required", 422)
    assert refusal(start, store, agent, expected_count=1) == ("count-mismatch", 409)
    assert refusal(start, store, agent, expected_count=2, concurrency=4) == (
        "concurrency-limit",
        409,
    )
    assert batches_view(store)["batches"] == []
    batch = settled(store, start(store, agent, expected_count=2))["batch"]
    assert (batch["concurrency"], batch["started_via"]) == (1, agent.via)
    assert in_use(store) == (None, 0, 0)


def test_agents_have_one_batch_even_while_a_stopped_one_drains(store, clock, analyzer):
    add(store, "hang", "hang", "hang", model="m")
    add(store, "hang", "hang", prefix="by-hand", model="n")
    by_hand = start(store, OPERATOR, Filters(model="n"), concurrency=1)
    first = start(store, AGENT, Filters(model="m"), expected_count=3, concurrency=2)
    analyzer.started(3)
    assert in_use(store) == (first, 2, 0)
    assert refusal(start, store, REST, expected_count=5) == ("batch-running", 409)
    with pytest.raises(IntegrityError), store.write() as db:  # The index is the backstop.
        db.execute(update(batches).where(batches.c.id == by_hand).values(by_agent=True))

    for batch_id in (first, by_hand):
        cancel_batch(store, batch_id)
    assert refusal(start, store, AGENT, expected_count=5) == ("batch-in-flight", 409)
    clock.advance(hours=3)
    second = start(store, AGENT, expected_count=5)
    cancel_batch(store, second)
    assert [batch["id"] for batch in batches_view(store, limit=2)["batches"]] == [second, first]


def test_agents_have_three_singles_and_none_twice(store, clock, analyzer):
    ids = add(store, *["hang"] * 5)
    analyze(store, ids[4], OPERATOR)
    assert refusal(analyze, store, ids[4], AGENT) == ("analysis-in-flight", 409)
    for session_id, agent in zip(ids, (AGENT, REST, AGENT), strict=False):
        run = analyze(store, session_id, agent)
    assert show_session(store, run["analyzer_session_id"])["genesis"] == "api"
    assert in_use(store) == (None, 0, 3)
    assert refusal(analyze, store, ids[0], AGENT) == ("analysis-in-flight", 409)
    assert refusal(analyze, store, ids[3], REST) == ("single-analyses-limit", 409)

    clock.advance(hours=3)
    assert analyze(store, ids[0], AGENT)["already_running"] is False
    assert in_use(store) == (None, 0, 1)


def test_a_fenced_connection_needs_the_analyzers_root(sqlite_store, analyzer, monkeypatch):
    store = sqlite_store
    [target] = add(store, "ok", agent_root="web")
    monkeypatch.setenv("OUTCOME_ANALYSIS_AGENT_ROOT", "reviews")
    for roots in (set(), {"web", "general-agent"}):
        fenced = Requester("mcp", allowed_agent_roots=roots)
        assert refusal(analyze, store, target, fenced) == ("agent-root-not-allowed", 403)
        assert refusal(start, store, fenced, expected_count=1) == ("agent-root-not-allowed", 403)
    run = analyze(store, target, Requester("mcp", allowed_agent_roots={"reviews"}))
    assert show_session(store, run["analyzer_session_id"])["agent_root"] == "reviews"


def test_only_a_known_archived_session_is_analyzed(sqlite_store, analyzer):
    [running] = add(sqlite_store, "ok", status="running")
    [archived] = add(sqlite_store, "ok", prefix="done")
    assert refusal(analyze, sqlite_store, running, AGENT) == ("unanalyzable-session", 422)
    assert refusal(analyze, sqlite_store, "nothing", AGENT) == ("session-not-found", 404)
    assert refusal(analyze, sqlite_store, archived, Requester("mcp", 99)) == (
        "session-not-found",
        404,
    )
