import json
import random

import pytest

from outcome_contract.analyses.events import Timeline
from outcome_contract.analyses.sessions import (
    show_session,
    transcript_page,
    upsert_session,
)
from outcome_contract.analyses.sessions.edits import Edit
from outcome_contract.analyses.sessions.transcript import load_transcript
from outcome_contract.analyses.sessions.upsert import apply_edits
from outcome_contract.analyses.views import analysis_view
from outcome_contract.errors import Refused
from tests.support.analyses import HOSTILE, add, events, save


def stored(store):
    with store.read() as db:
        return load_transcript(db, 1)


def reimport(store, **fields):
    threads = {"": fields.pop("transcript"), **fields.pop("subagents", {})}
    with store.write() as db:
        [result] = apply_edits(db, [Edit({"slug": "a", **fields}, threads, {})], store.now())
    return result.change, result.stale


def is_stale(store):
    return analysis_view(store, "a")["analysis"]["stale"]


def test_pages_are_under_20_kb_and_lose_nothing(store):
    chance = random.Random(1)
    texts = ["", "a", "😀", "\x00", '"', HOSTILE, "word " * 40]
    transcript = [
        {
            "id": chance.choice([f"e{number}", "😀" * 200]),
            "role": "user",
            "text": chance.choice(texts) * chance.choice([1, 1, 10, 2000]),
        }
        for number in range(60)
    ] + events(1000, "")
    add(store, transcript=transcript)
    assert stored(store) == transcript

    assert read_all(store) == transcript
    page = transcript_page(store, "a", transcript_page(store, "a")["total_pages"])
    assert (page["has_next_page"], page["total_events"]) == (False, len(transcript))
    with pytest.raises(Refused, match=f"the transcript has {page['page']} pages"):
        transcript_page(store, "a", page["page"] + 1)


def read_all(store, first=None, last=None):
    """The events on every page of a range, whole, and each with its agent."""
    read = []
    for number in range(transcript_page(store, "a", 1, first, last)["total_pages"]):
        page = transcript_page(store, "a", number + 1, first, last)
        assert len(json.dumps(page, indent=2)) < 20_000
        for event in page["events"]:
            if event.get("continued"):
                assert event["id"] == read[-1]["id"]
                read[-1]["text"] += event["text"]
            else:
                read.append(event | ({"agent": page["agent"]} if page["agent"] else {}))
    return read


def test_any_range_is_that_part_of_the_whole_timeline(sqlite_store):
    chance, transcript = random.Random(3), []
    for agent, count in (("", 120), ("x", 30), ("y", 30), ("z", 3)):
        for number in range(count):
            text = chance.choice(
                ["a", "\ud800", "é" * 400, "word " * 400, "b" * 300] * 4 + ["c" * 40_000]
            )
            event = {
                "id": f"{agent}{number % 110}",
                "role": "tool_call",
                "call": f"{agent}c{number}",
            }
            transcript.append(event | {"text": text} | ({"agent": agent} if agent else {}))
    transcript[60]["text"] = "long " * 9000
    transcript[120]["parent_call"], transcript[150]["parent_call"] = "c60", "xc20"
    add(sqlite_store, transcript=transcript)
    whole = Timeline(transcript)
    ids = [event["id"] for event in whole.events]
    ranges = [[ids[at] for at in sorted(chance.sample(range(len(ids)), 2))] for _ in range(8)]
    for first, last in [*ranges, ("60", "60"), ("y5", "61"), ("109", "5")]:
        assert read_all(sqlite_store, first, last) == whole.events[slice(*whole.span(first, last))]
    assert read_all(sqlite_store, "x29") == whole.events[ids.index("x29") :]


def test_no_transcript_is_one_empty_page(store):
    add(store)
    page = transcript_page(store, "a")
    assert (page["events"], page["total_pages"], page["has_next_page"]) == ([], 0, False)


def test_an_import_never_shortens_a_transcript(store):
    assert reimport(store, transcript=events(3), title="Whole") == ("created", False)
    assert reimport(store, transcript=events(3), title="Whole") == ("unchanged", False)
    assert reimport(store, transcript=events(2), title="Old") == ("shorter", False)
    assert stored(store) == events(3)
    assert show_session(store, "a")["title"] == "Whole"


def test_growth_makes_the_analysis_stale_until_the_next(store):
    add(store, transcript=events(2))
    save(store)
    assert reimport(store, transcript=events(2), status="running") == ("unchanged", False)
    assert not is_stale(store)
    assert reimport(store, transcript=events(3), status="running") == ("updated", True)
    assert is_stale(store)
    assert show_session(store, "a")["status"] == "running"
    add(store)
    save(store)
    assert not is_stale(store)


def test_each_sub_agent_is_kept_on_its_own(store):
    reimport(store, transcript=events(1), subagents={"x": events(5), "y": events(1)})
    assert reimport(store, transcript=events(2), subagents={"y": events(2)})[0] == "updated"
    assert [event.get("agent") for event in stored(store)] == [None] * 2 + ["x"] * 5 + ["y"] * 2
    assert [transcript_page(store, "a", page)["agent"] for page in (1, 2, 3)] == [None, "x", "y"]
    session = show_session(store, "a")
    assert (session["transcript_events"], session["transcript_bytes"]) == (9, 9 * len("event 0"))


def test_an_add_replaces_the_whole_transcript(store):
    reimport(store, status="archived", transcript=events(2, "secret"), subagents={"x": events(1)})
    save(store)
    for transcript in (events(2, "secret"), events(2, "******"), None):
        session, result = upsert_session(store, {"slug": "a", "transcript": transcript})
        assert (result.change, result.stale) == ("updated", True)
        assert stored(store) == (transcript or [])
        assert session["transcript_events"] == len(transcript or [])
