"""Importing again: changed files, untouched ones, what 0.1.0 stored, and limits."""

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


def test_a_sub_agent_that_was_stored_apart_is_named_and_stays_whole(store, tmp_path):
    zi(tmp_path, 1, [entry("user", "Audit")])
    zi(tmp_path, 2, [entry("assistant", "Nine") | {"id": "n"}], agent={"parentSessionId": uuid(1)})
    slug, events = f"zi-{uuid(2)}", [{"id": "n", "role": "assistant", "text": "Nine"}]
    before, _ = upsert_session(store, {"slug": slug, "title": "Mine", "transcript": events})
    [warning] = import_transcripts(store, sorted(tmp_path.rglob("*.jsonl"))).warnings
    assert f"`outcomes sessions delete {slug}`" in warning.reason
    assert show_session(store, slug) == before


def test_a_session_past_the_limit_is_refused_and_the_others_are_not(importer, tmp_path):
    bomb = codex(tmp_path, 1, [])
    line = json.dumps(message("user", "ab " * 6000)).encode() + b"\n"
    compressed = zstd.compress(bomb.read_bytes()) + zstd.compress(line * 500) * 60
    bomb.with_suffix(".jsonl.zst").write_bytes(compressed)
    bomb.unlink()
    codex(tmp_path, 2, [message("user", "Hi")])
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
