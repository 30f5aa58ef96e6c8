"""Importing again: changed files, untouched ones, forks, what 0.1.0 stored, and limits."""

import json
import os
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import text

from outcome_contract.analyses.importing import files, import_transcripts, ordering
from outcome_contract.analyses.importing.files import zstd
from outcome_contract.analyses.sessions import show_session, upsert_session
from outcome_contract.analyses.views import analysis_view
from tests.support.analyses import save
from tests.support.transcripts import (
    called,
    claude_code,
    codex,
    entry,
    event_msg,
    message,
    returned,
    said,
    uuid,
    zi,
)
from tests.support.trees import segment

QUEUED = {"type": "queue-operation", "operation": "enqueue", "content": "Next"}
LINES = [
    said("user", "Build it"),
    called("t", command="make"),
    QUEUED,
    returned("t", "x" * 5000, error=True),
    QUEUED | {"operation": "dequeue"},
    said("user", "Next"),
    said("assistant", "Done"),
]


def change(importer, path):
    [session] = importer(path).sessions
    return session.change


def test_every_beginning_of_a_file_is_shorter(importer, tmp_path):
    importer(claude_code(tmp_path, 1, LINES))
    for count in range(1, len(LINES)):
        assert change(importer, claude_code(tmp_path, 1, LINES[:count])) == "shorter"


def test_a_file_that_ends_before_its_last_count_of_tokens_is_shorter(importer, tmp_path):
    count = event_msg("token_count", info={"last_token_usage": {"output_tokens": 5}})
    importer(codex(tmp_path, 1, [message("assistant", "Done"), count]))
    assert change(importer, codex(tmp_path, 1, [message("assistant", "Done")])) == "shorter"


@pytest.mark.parametrize("lines", [[said("user", "Build IT"), *LINES[1:]], [LINES[0], LINES[-1]]])
def test_any_other_change_is_an_update_and_outdates_the_analysis(importer, tmp_path, lines):
    path = claude_code(tmp_path, 1, LINES)
    save(importer.store, importer.only(path)["id"])
    before = path.stat()
    claude_code(tmp_path, 1, lines)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    [session] = importer(path).sessions
    assert (session.change, session.stale) == ("updated", True)


def test_an_untouched_file_is_not_opened_but_its_session_goes_idle(store, tmp_path, monkeypatch):
    now = datetime.now(UTC)
    store.now = lambda: now
    paths = [claude_code(tmp_path, at=now.isoformat())]
    assert not import_transcripts(store, paths).sessions[0].idle
    monkeypatch.delattr(files.File, "_open")
    assert import_transcripts(store, paths).sessions[0].change == "unchanged"
    now += timedelta(hours=1)
    assert import_transcripts(store, paths).sessions[0].change == "updated"
    assert show_session(store, 1)["status"] == "archived"


def test_a_file_is_read_again_once_its_transcript_was_replaced(importer, tmp_path):
    session = importer.only(claude_code(tmp_path))
    upsert_session(importer.store, {"slug": session["slug"], "transcript": None})
    assert importer.only(tmp_path)["events"] == session["events"]


def test_a_session_from_the_last_release_gains_keys_and_stays_fresh(importer, tmp_path):
    tagged = "<command-name>/audit</command-name>"
    retry = {"type": "system", "subtype": "api_error"}
    summary = "Notes. " * 500 + "End"
    refusal = "The user doesn't want to proceed"
    lines = [said("user", tagged), retry, called("t"), returned("t", refusal, error=True)]
    path = claude_code(tmp_path, 1, [*lines, said("user", summary, isCompactSummary=True)])
    released = [
        {"id": "u0", "role": "user", "text": tagged},
        {"id": "u2", "role": "tool_call", "text": "Bash {}"},
        {"id": "u3", "role": "tool_error", "text": refusal},
        {"id": "u4", "role": "system", "text": f"{summary[:1000]}\n[… 9 characters cut …]\nEnd"},
    ]
    slug = f"claude_code-{uuid(1)}"
    upsert_session(importer.store, {"slug": slug, "status": "archived", "transcript": released})
    with importer.store.write() as db:
        db.execute(text("UPDATE transcript_pages SET masked = false"))
    save(importer.store, slug)
    assert change(importer, path) == "updated"
    assert not analysis_view(importer.store, slug)["analysis"]["stale"]
    events = {event["id"]: event for event in importer.only(path)["events"]}
    assert (events["u3"]["result"], events["u4"]["text"]) == ("cancelled", summary)


@pytest.mark.parametrize("kept_for", [None, "analysis", "event"])
def test_a_sub_agent_that_was_stored_apart_goes_unless_more_would(store, tmp_path, kept_for):
    zi(tmp_path, 1, [entry("user", "Audit")])
    zi(tmp_path, 2, [entry("assistant", "Nine") | {"id": "n"}], agent={"parentSessionId": uuid(1)})
    ids = ["n", "later"] if kept_for == "event" else ["n"]
    events = [{"id": id_, "role": "assistant", "text": "Nine"} for id_ in ids]
    slug = f"zi-{uuid(2)}"
    upsert_session(store, {"slug": slug, "status": "archived", "transcript": events})
    if kept_for == "analysis":
        save(store, slug)
    [warning] = import_transcripts(store, sorted(tmp_path.rglob("*.jsonl"))).warnings
    assert f"{slug} {'stays' if kept_for else 'was removed'}" in warning.reason
    with store.read() as db:
        assert db.scalar(text("SELECT count(*) FROM sessions")) == 1 + bool(kept_for)


RYE = [message("user", "Bake the rye"), message("assistant", "It burned")]
SPELT = [message("user", "Try spelt"), message("assistant", "Fine")]


def own(importer, path):
    events = importer.only(path)["events"]
    return [e["text"] for e in events if e["role"] != "system" and not e.get("inherited")]


@pytest.mark.parametrize("together", [True, False])
def test_a_fork_keeps_its_history_until_its_origin_is_stored(importer, tmp_path, together):
    fork = codex(tmp_path, 1, RYE + SPELT, forked_from_id=uuid(2))
    if not together:
        assert len(own(importer, fork)) == 4
    origin = codex(tmp_path, 2, RYE)
    importer(tmp_path if together else origin)
    session = show_session(importer.store, f"codex-{uuid(1)}")
    assert (session["title"], session["forked_from"]) == ("Try spelt", f"codex-{uuid(2)}")
    assert session["transcript_events"] == 3
    assert (change(importer, fork), own(importer, fork)) == ("unchanged", ["Try spelt", "Fine"])


def test_a_fork_of_a_fork_and_a_prompt_that_is_tried_again(importer, tmp_path):
    retry = [SPELT[0], message("assistant", "Better")]
    last = codex(tmp_path, 1, RYE + SPELT + retry, forked_from_id=uuid(2))
    middle = codex(tmp_path, 2, RYE + SPELT, forked_from_id=uuid(3))
    codex(tmp_path, 3, RYE + retry)
    importer(tmp_path)
    assert own(importer, middle) == ["Try spelt", "Fine"]
    assert own(importer, last) == ["Try spelt", "Better"]


def turn(name, hour):
    more = {"timestamp": f"2026-03-01T{hour:02}:00:00.000Z"}
    reply = said("assistant", f"Baked {name}", uuid=f"{name}-2", costUSD=1, requestId=name, **more)
    reply["message"] |= {"id": f"msg_{name}", "usage": {"output_tokens": 10}}
    return [said("user", f"Bake {name}", uuid=f"{name}-1", **more), reply]


@pytest.mark.parametrize("order", [[(1, 2, 3, 4)], [(1,), (2,), (3,), (4,)], [(4,), (3, 1), (2,)]])
def test_copies_that_name_no_origin_count_once(importer, tmp_path, order):
    rye, oat = turn("rye", 1), turn("oat", 2)
    files = {1: rye + oat + turn("bun", 3), 2: rye + oat, 3: rye + turn("pie", 4), 4: rye}
    for numbers in order:
        imported = importer(*(claude_code(tmp_path, n, files[n]) for n in numbers))
    assert len(order) > 1 or imported.cost_usd == 4

    def costs():
        shown = [show_session(importer.store, f"claude_code-{uuid(n)}") for n in files]
        return [session["measured"]["cost_usd"] or 0 for session in shown]

    before = costs()
    assert sum(before) == 4
    assert len(order) > 1 or before == [1, 1, 1, 1]
    for number, lines in files.items():
        claude_code(tmp_path, number, lines)
    assert {session.change for session in importer(tmp_path).sessions} == {"unchanged"}
    importer(claude_code(tmp_path, 4, rye + turn("nut", 5)))
    assert sum(costs()) == 5


@pytest.mark.parametrize("named", [{}, {"forkedFrom": {"sessionId": uuid(1)}}])
def test_a_sub_agent_that_a_copy_repeats_counts_once(importer, tmp_path, named):
    repeated = {"type": "agent_progress", "agentId": "helper", "message": turn("side", 1)[1]}
    start = [*turn("rye", 1), {"type": "progress", "data": repeated}]
    for change_expected in ("created", "unchanged"):
        claude_code(tmp_path, 1, start)
        claude_code(tmp_path, 2, [line | named for line in start] + turn("oat", 10))
        assert {session.change for session in importer(tmp_path).sessions} == {change_expected}
        assert [show_session(importer.store, n)["measured"]["cost_usd"] for n in (1, 2)] == [2, 1]


def test_history_that_a_tree_cites_stays_but_is_not_counted(importer, tmp_path):
    fork = codex(tmp_path, 1, RYE + SPELT, forked_from_id=uuid(2))
    root = segment() | {"meta": {"event_range": ["line-2", "line-5"]}}
    save(importer.store, importer.only(fork)["id"], root=root)
    importer(codex(tmp_path, 2, RYE))
    events = importer.only(fork)["events"]
    assert [event["id"] for event in events if event.get("inherited")] == ["line-2", "line-3"]
    assert not analysis_view(importer.store, 1)["analysis"]["stale"]


def test_a_session_past_the_limit_is_refused_and_the_others_are_not(importer, tmp_path):
    bomb = codex(tmp_path, 1, [])
    line = json.dumps(message("user", "ab " * 6000)).encode() + b"\n"
    compressed = zstd.compress(bomb.read_bytes()) + zstd.compress(line * 500) * 60
    bomb.with_suffix(".jsonl.zst").write_bytes(compressed)
    bomb.unlink()
    codex(tmp_path, 2, RYE)
    imported = importer(tmp_path)
    assert [session.slug for session in imported.sessions] == [f"codex-{uuid(2)}"]
    assert "over the limit of 100,000 events and 32 MiB of text" in imported.skipped[0].reason


def test_a_second_process_reads_the_same_sessions(store, tmp_path, monkeypatch):
    paths = [claude_code(tmp_path, number, LINES) for number in range(6)]
    monkeypatch.setattr(ordering, "_TASK_BYTES", 1)
    assert {session.change for session in import_transcripts(store, paths).sessions} == {"created"}
    monkeypatch.undo()
    for path in paths:
        path.touch()
    assert {each.change for each in import_transcripts(store, paths).sessions} == {"unchanged"}
