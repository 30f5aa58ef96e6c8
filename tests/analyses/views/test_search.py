"""The filter `q`, which finds the same sessions on both databases."""

import json
from pathlib import Path

import pytest
from sqlalchemy import text

from outcome_contract.analyses.filters import BadFilters, parse_filters
from outcome_contract.analyses.search import text_terms
from outcome_contract.analyses.sessions import delete_session
from outcome_contract.analyses.trees import backlog
from outcome_contract.analyses.views import analysis_view, failures_view, ledger_view, stats_view
from outcome_contract.checking import shape_problems
from outcome_contract.store import open_store
from tests.store.test_released import connected, restore
from tests.support.analyses import HOSTILE, add, events, save
from tests.support.trees import segment
from tests.support.upgraded import add_unindexed

SECRET = "zq8Vw2xKp4Lm"
TEXTS = {
    "plain": "The login_form broke: see app/Handler.py, line 88",
    "operators": 'cats AND dogs OR "birds" NOT near(fish) 100% a*b',
    "accents": "Die Straße zum CAFE\u0301 in İzmir, ＷＩＤＥ",
    "cyrillic": "Ошибка входа",
    "chinese": "修复登录问题，再跑test用例",
    "hindi": "किताब पढ़ो",
    "terminal": '\x1b[31mpanic\x1b[0m {"out": "one\\ntwo"} 🔥\ufe0fhot',
    "hostile": HOSTILE + "x" * 5000,
}
QUERIES = {
    "LOGIN": ["plain"],
    "  handler.py   88 ": ["plain"],
    "login_form": ["plain"],
    "log": [],
    "log*": [],
    "login cats": [],
    "login OR cats": [],
    "cats -dogs": ["operators"],
    "NOT cats": ["operators"],
    '"birds cats': ["operators"],
    "NEAR(fish, 100%) & !b:*": ["operators"],
    "cats | login": [],
    '"': [],
    "*": [],
    "%": [],
    "strasse café wide": ["accents"],
    "İzmir": ["accents"],
    "ОШИБКА": ["cyrillic"],
    "登录": ["chinese"],
    "登录问题 test": ["chinese"],
    "题": ["chinese"],
    "录登": [],
    "किताब": ["hindi"],
    "कातिब": [],
    "panic two": ["terminal"],
    "🔥": ["terminal"],
    "<script> \x00 \ud800": ["hostile"],
    "goal_check=checked": [],
}


def found(store, q):
    return sorted(row["slug"] for row in ledger_view(store, parse_filters(store, {"q": q}))["rows"])


def failed(store, q):
    rows = failures_view(store, parse_filters(store, {"q": q}))["rows"]
    return [row["segment_id"] for row in rows]


def test_a_query_is_plain_words(store):
    check = {"goal_id": "g", "criteria": [{"key": "k", "status": "met"}]}
    for slug, said in TEXTS.items():
        add(store, slug, transcript=[{"id": "e", "role": "user", "text": said}], goal_check=check)
    assert {q: found(store, q) for q in QUERIES} == QUERIES
    assert found(store, " \t") == sorted(TEXTS)
    with pytest.raises(BadFilters, match="the filter q"):
        found(store, "word " * 200)


def test_a_long_text_is_cut_between_words():
    words = [f"wörd{number}" for number in range(60_000)]
    assert sorted(text_terms([" ".join(words)]).split()) == sorted(text_terms(words).split())


def test_words_may_be_spread_over_title_transcript_and_current_tree(store):
    helper = {"id": "h", "role": "assistant", "text": "delta", "agent": "helper"}
    add(store, title="alpha", transcript=[*events(1, "beta"), helper])
    save(store, root=segment(goal="gamma", explanation="epsilon"))
    assert found(store, "alpha beta gamma delta epsilon") == ["a"]
    assert stats_view(store, parse_filters(store, {"q": "alpha"}))["totals"]["transcripts"] == 1
    add(store, title="one")
    assert (found(store, "alpha"), found(store, "one beta gamma")) == ([], ["a"])
    add(store, transcript=events(1, "two"))
    assert (found(store, "beta"), found(store, "one two gamma")) == ([], ["a"])
    save(store, root=segment(goal="three"))
    assert (found(store, "gamma"), found(store, "one two three")) == ([], ["a"])


def test_among_failures_it_matches_one_segments_own_words(store):
    add(store, title="alpha")
    children = [
        segment("S0.0", "Failure", goal="beta", explanation="gamma"),
        segment("S0.1", "Failure", goal="beta", explanation="delta"),
        segment("S0.2", goal="epsilon"),
    ]
    save(store, root=segment(children=children))
    assert (failed(store, "beta"), failed(store, "beta delta")) == (["S0.0", "S0.1"], ["S0.1"])
    assert [failed(store, q) for q in ("gamma delta", "alpha", "epsilon")] == [[], [], []]


def test_no_secret_can_be_probed(store):
    said = f"DB_PASSWORD={SECRET}"
    add(store, title=said, transcript=events(1, said))
    long = f"{'x' * (139 - len(said))} {said}"
    save(store, root=segment(outcome="Failure", goal=said, explanation=long), notes=said)
    assert (found(store, "password"), failed(store, "password")) == (["a"], ["S0"])
    assert (found(store, SECRET), failed(store, SECRET)) == ([], [])
    view = analysis_view(store, "a")
    assert SECRET not in repr(view)
    assert shape_problems(view, "analysis-view") == []


def test_what_the_first_release_stored_is_found_but_for_its_secrets(database_url):
    restore(database_url, "0002")
    quoted = f"zebra DB_PASSWORD={SECRET}"
    root = segment(outcome="Failure", goal=f"yak {quoted}")
    event = {"id": "e", "role": "user", "text": f"xerus {quoted}"}
    with connected(database_url) as db:
        one = db.scalar(text("SELECT min(session_id) FROM outcome_analyses"))
        for statement, value in {
            "sessions SET title = :value WHERE id = :one": f"wombat {quoted}",
            "transcript_pages SET events = :value WHERE session_id = :one": [event],
            "outcome_analysis_trees SET root = :value WHERE analysis_id IN"
            " (SELECT id FROM outcome_analyses WHERE session_id = :one)": root,
        }.items():
            db.execute(text(f"UPDATE {statement}"), {"value": json.dumps(value), "one": one})
    store = open_store()
    view = analysis_view(store, one)
    assert found(store, "wombat xerus yak") == [view["session"]["slug"]]
    assert (failed(store, "yak"), failed(store, SECRET), found(store, SECRET)) == (["S0"], [], [])
    assert SECRET not in repr([view, failures_view(store, parse_filters(store, {}))])
    checked = ledger_view(store, parse_filters(store, {"goal_check": "checked", "scope": "all"}))
    with store.read() as db:
        assert checked["counts"]["total"] == db.scalar(
            text("SELECT count(goal_check) FROM sessions")
        )


def test_the_first_search_after_an_upgrade_says_how_much_is_left(store, monkeypatch, capsys):
    add_unindexed(store, 33, "yak")
    monkeypatch.setattr(backlog, "_REPORT_SECONDS", 0)
    for _ in range(2):
        assert len(found(store, "yak")) == 33
    assert capsys.readouterr().err.splitlines() == [
        "outcomes: indexing for search, with 17 sessions to go",
        "outcomes: indexing for search, with 1 session to go",
    ]


def test_a_deleted_session_leaves_nothing_in_the_index(store):
    add(store, "kept", title="stays")
    add(store, title="wombat", transcript=events(1, "xerus"))
    save(store, root=segment(outcome="Failure", goal="yak"))
    delete_session(store, "a", with_analyses=True)
    assert [found(store, q) for q in ("wombat", "xerus", "yak", "stays")] == [[], [], [], ["kept"]]
    assert failed(store, "yak") == []
    if store.engine.name == "sqlite":
        path = Path(store.engine.url.database)
        stored = b"".join(file.read_bytes() for file in path.parent.glob(f"{path.name}*"))
        # The index leaves out the start that a term shares with the one before.
        ends = {
            word: text_terms([word])[6:].encode() for word in ("wombat", "xerus", "yak", "stays")
        }
        assert [word for word, end in ends.items() if end in stored] == ["stays"]
