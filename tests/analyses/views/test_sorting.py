"""A sort spans all of a view's pages, and gives the same order on both databases."""

import random
from functools import partial

import pytest

from outcome_contract.analyses.filters import parse_filters
from outcome_contract.analyses.sessions import upsert_sessions
from outcome_contract.analyses.views import failures_view, ledger_view, stats_view, tools_view
from outcome_contract.catalogue import schema
from outcome_contract.checking import shape_problems
from outcome_contract.errors import Refused
from tests.support.analyses import HOSTILE, save
from tests.support.trees import citing, segment

VIEWS = {"ledger": ledger_view, "failures": failures_view, "tools": tools_view, "stats": stats_view}
TITLES = [
    None,
    "",
    " ",
    "fix",
    "Fix it",
    "apple",
    "Élan",
    "élan vital",
    "Яблоко",
    "10",
    "9",
    HOSTILE,
]
TEXT_KEYS = ("title", "root_outcome", "label")


def call(chance, tool):
    """A call and its result, of which the time, the cost and the ending may each be unknown."""
    day, keys = (
        f"2026-0{chance.randint(1, 5)}-{chance.randint(10, 28)}",
        {"call": "c", "tool": tool},
    )
    start = {"id": "a", "role": "tool_call", "text": "", **keys}
    end = {"id": "b", "role": "tool_result", "text": "", **keys}
    if chance.random() < 0.8:
        start["at"], end["at"] = f"{day}T09:00:00Z", f"{day}T09:00:{chance.choice([10, 20.5, 59])}Z"
    if cost := chance.choice([None, 1e-7, 0.5, 2, 10]):
        start |= {"model": "m", "cost_usd": cost}
    if chance.random() < 0.9:
        end["result"] = chance.choice(["succeeded", "failed", "cancelled"])
        end["role"] = "tool_error" if end["result"] == "failed" else "tool_result"
    return [start, end]


@pytest.fixture
def filled(store):
    """More sessions, Failures and tools than fit on a page, with many equal and unknown values."""
    chance = random.Random(5)
    records = [
        {
            "slug": f"s{number}",
            "title": chance.choice(TITLES),
            "status": "archived",
            "model": chance.choice(["big", "Small", None]),
            "created_at": f"2026-0{chance.randint(1, 5)}-{chance.randint(10, 28)}T12:00:00Z",
            "transcript": call(chance, f"{chance.choice('tT')}ool-{number % 66}"),
        }
        for number in range(75)
    ]
    upsert_sessions(store, records)
    for record in records[:56]:
        misleading = f'{HOSTILE} "agent_s":999, "tool_failures":999'
        children = [
            citing("S0.0", "a", "b", "Failure", goal=misleading),
            segment("S0.1", "Failure"),
        ]
        outcome = chance.choice(["Success", "Failure"])
        root = segment(outcome=outcome, children=children[: chance.randint(0, 2)])
        save(store, record["slug"], root)
    return store


def every_row(store, name, filters, **options):
    read = partial(VIEWS[name], store, parse_filters(store, filters), **options)
    pages = [read()]
    while pages[-1].get("has_next_page"):
        pages.append(read(page=len(pages) + 1))
    return [row for page in pages for row in page["rows"]]


def value_of(row, key):
    if key == "title":
        return ((row["title"] or "").strip() or row["slug"]).casefold()
    value = ((row.get("analysis") or {}) | (row.get("measured") or {}) | row).get(key)
    return value.casefold() if key == "label" else value


def test_each_key_sorts_all_pages_with_unknown_values_last_and_ties_in_the_usual_order(filled):
    for name, filters, options, least in [
        ("ledger", {}, {}, 75),
        ("ledger", {"scope": "analyzed"}, {}, 56),
        ("ledger", {"failed_segments": "0-"}, {}, 56),
        ("failures", {}, {}, 51),
        ("failures", {"from": "2026-02-01"}, {}, 26),
        ("tools", {}, {}, 51),
        ("stats", {}, {"group_by": "model"}, 3),
    ]:
        usual = every_row(filled, name, filters, **options)
        assert len(usual) >= least
        for key in schema(f"{name}-view")["properties"]["sort"]["enum"]:
            known = [row for row in usual if value_of(row, key) is not None]
            unknown = [row for row in usual if value_of(row, key) is None]
            assert len({value_of(row, key) for row in known}) > 1, (name, key)
            natural = "asc" if key in TEXT_KEYS else "desc"
            for order in (None, {"asc": "desc", "desc": "asc"}[natural]):
                descending = (order or natural) == "desc"
                expected = sorted(known, key=lambda row: value_of(row, key), reverse=descending)
                found = every_row(filled, name, filters, sort=key, order=order, **options)
                assert found == expected + unknown, (name, filters, key, order)


def test_a_trend_is_the_latest_twelve_weeks_however_the_rows_are_grouped_and_sorted(filled):
    for name in ("stats", "tools"):
        for filters in (parse_filters(filled, {}), parse_filters(filled, {"model": "big"})):
            weeks = VIEWS[name](filled, filters, "week")["rows"]
            assert len(weeks) > 12 or filters.model
            for group_by in ("model", "week"):
                view = VIEWS[name](filled, filters, group_by, order="asc", trend=True)
                assert view["trend"] == weeks[:12]
                assert shape_problems(view, f"{name}-view") == []


def test_a_key_of_another_view_is_refused_with_those_that_it_has(sqlite_store):
    filters = parse_filters(sqlite_store, {})
    with pytest.raises(Refused, match=r'failures view: it cannot be sorted by "title".*agent_s'):
        failures_view(sqlite_store, filters, sort="title")
    with pytest.raises(Refused, match='did you mean "cost_usd"'):
        ledger_view(sqlite_store, filters, sort="cost")
