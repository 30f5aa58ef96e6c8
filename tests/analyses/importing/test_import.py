"""Importing: repeating it, what it skips, and the command."""

import json
import os
import pty
import subprocess
from datetime import UTC, datetime, timedelta

import pytest

from outcome_contract import validate
from outcome_contract.analyses.importing import import_transcripts, transcript_files
from outcome_contract.analyses.sessions import archive_session
from outcome_contract.analyses.trees import save_analysis
from outcome_contract.analyses.views import analysis_view
from tests.support.programs import OUTCOMES, outcomes
from tests.support.transcripts import claude_code, codex, entry, message, pi, said, uuid, write, zi
from tests.support.trees import tree


def turns(count):
    return [said("user", f"Turn {number}") for number in range(count)]


def minutes_ago(minutes):
    return (datetime.now(UTC) - timedelta(minutes=minutes)).isoformat()


def test_repeating_growing_and_shrinking(store, tmp_path):
    def import_with(count):
        files = transcript_files([claude_code(tmp_path, 1, turns(count))])
        [session] = import_transcripts(store, files).sessions
        view = analysis_view(store, session.id)
        stale = view["analysis"] and view["analysis"]["stale"]
        return session.change, view["session"]["transcript_events"], stale

    assert import_with(3) == ("created", 3, None)
    save_analysis(store, {"session_id": f"claude_code-{uuid(1)}", "root": tree()})
    assert import_with(3) == ("unchanged", 3, False)
    assert import_with(2) == ("shorter", 3, False)
    assert import_with(4) == ("updated", 4, True)


@pytest.mark.parametrize(("minutes", "status"), [(20, "running"), (31, "archived")])
def test_only_an_idle_session_is_archived(importer, tmp_path, minutes, status):
    assert importer.only(claude_code(tmp_path, at=minutes_ago(minutes)))["status"] == status


def test_a_busy_sub_agent_keeps_its_session_running(importer, tmp_path):
    claude_code(tmp_path, agent="a1", at=minutes_ago(1))
    assert importer.only(claude_code(tmp_path))["status"] == "running"


def test_with_no_timestamps_the_file_time_decides(importer, tmp_path):
    path = claude_code(tmp_path, at=None)
    assert importer.only(path)["status"] == "running"
    os.utime(path, (1e9, 1e9))
    assert importer.only(path)["status"] == "archived"
    os.utime(path, (2e8, 2e8))
    assert importer(path).sessions[0].change == "unchanged"


def test_a_session_archived_by_hand_stays_so_until_it_grows(importer, tmp_path):
    path = claude_code(tmp_path, 1, turns(1), at=minutes_ago(1))
    archive_session(importer.store, importer.only(path)["id"])
    assert importer.only(path)["status"] == "archived"
    claude_code(tmp_path, 1, turns(2), at=minutes_ago(1))
    assert importer.only(path)["status"] == "running"


def test_of_two_files_with_one_id_the_longer_is_kept(importer, tmp_path):
    short = codex(tmp_path, 2, [message("user", "One")])
    long = codex(tmp_path, 2, [message("user", "One"), message("user", "Two")], suffix="_b")
    imported = importer(tmp_path, tmp_path / "sessions", short)
    assert [session.path for session in imported.sessions] == [str(long)]
    assert [skipped.path for skipped in imported.skipped] == [str(short)]


@pytest.mark.parametrize(
    "resave",
    [
        lambda data: b"\xef\xbb\xbf" + data,
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: b"\n" + data.replace(b"\n", b"\n \n"),
        lambda data: data.rstrip(),
    ],
    ids=["bom", "crlf", "blank lines", "no final newline"],
)
def test_a_file_as_people_save_it_is_the_same_transcript(importer, tmp_path, resave):
    path = pi(tmp_path, 3, [entry("user", "Hello"), entry("assistant", "Hi")])
    importer(path)
    path.write_bytes(resave(path.read_bytes()))
    imported = importer(path)
    assert (imported.sessions[0].change, imported.warnings) == ("unchanged", [])


def test_the_case_of_an_extension_does_not_matter(importer, tmp_path):
    steps = [{"source": "user", "message": "Hello"}]
    document = {"schema_version": "ATIF-v1.7", "session_id": "a", "steps": steps}
    (tmp_path / "run.JSON").write_text(json.dumps(document, indent=2))
    path = claude_code(tmp_path)
    path.rename(path.with_suffix(".JSONL"))
    imported = importer(tmp_path)
    assert (len(imported.sessions), imported.skipped) == (2, [])


def test_a_choice_from_a_menu_is_no_title(importer, tmp_path):
    lines = [said("user", "1"), said("user", "Fix the till")]
    assert importer.only(claude_code(tmp_path, 1, lines))["title"] == "Fix the till"


def test_a_file_with_no_messages_names_its_records_without_their_secrets(importer, tmp_path):
    [skipped] = importer(pi(tmp_path, 1, [{"type": "API_TOKEN=made-up-value"}])).skipped
    assert skipped.reason.endswith("of an unknown type: API_TOKEN=[secret: token] (1)")


def test_unreadable_lines_are_left_out_and_named(importer, tmp_path):
    path = claude_code(tmp_path, 1, turns(3))
    first, second, third = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(first + b"[" * 100_000 + b"\n" + second + third[:20])
    [warning] = importer(path).warnings
    assert warning.reason.startswith("left out 2 unreadable lines; line 2: ")
    assert importer.said(path) == [("user", "Turn 0"), ("user", "Turn 1")]


def test_each_skipped_file_is_named_with_its_reason(importer, tmp_path):
    good = claude_code(tmp_path, 1)
    (tmp_path / "empty.jsonl").touch()
    (tmp_path / "wide.jsonl").write_text(good.read_text(), "utf-16")
    (tmp_path / "broken.jsonl.zst").write_bytes(b"not zstd")
    (tmp_path / "gone.jsonl").symlink_to(tmp_path / "nowhere")
    (tmp_path / "loop").symlink_to(tmp_path)
    os.mkfifo(tmp_path / "pipe.jsonl")
    reasons = {
        tmp_path / "empty.jsonl": "it holds no messages",
        tmp_path / "wide.jsonl": "save it as UTF-8",
        tmp_path / "broken.jsonl.zst": "it cannot be decompressed",
        tmp_path / "gone.jsonl": "No such file",
        tmp_path / "pipe.jsonl": "it is not a regular file",
        write(tmp_path / "other.jsonl", [{"level": "info"}]): "it is not a Claude Code, Co",
        claude_code(tmp_path, 2, [{"aiTitle": "Stub", "sessionId": uuid(2)}]): "no messages",
        zi(tmp_path, 3, [{"type": "operation_outcome"}]): "it holds no messages",
        claude_code(tmp_path, 4, agent="a1"): f"import it with session {uuid(4)}",
        codex(tmp_path, 5, [message("user", "Hi")], parent=5): "it is a sub-agent's",
    }
    imported = importer(tmp_path)
    assert [session.path for session in imported.sessions] == [str(good)]
    skipped = {remark.path: remark.reason for remark in imported.skipped}
    assert skipped.keys() == set(map(str, reasons))
    for path, reason in reasons.items():
        assert reason in skipped[str(path)]


def test_more_sessions_than_one_transaction_takes(importer, tmp_path):
    for number in range(450):
        claude_code(tmp_path, number)
    assert len({session.id for session in importer(tmp_path).sessions}) == 450


def test_the_command_reports_to_people_and_to_programs(tmp_path):
    claude_code(tmp_path, 1)
    claude_code(tmp_path, 2, at=minutes_ago(1))
    (tmp_path / "a\x1b[2J\n.jsonl").touch()
    done = outcomes("sessions", "import", ".", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (
        0,
        "Skipped a\\x1b[2J\\n.jsonl: it holds no messages\n",
    )
    assert done.stdout.startswith("Read 2 sessions: 2 created. Active in the last 30 minutes")

    again = outcomes("sessions", "import", tmp_path, "--json")
    body = json.loads(again.stdout)
    assert (validate(body).problems, again.stderr) == ([], "")
    assert {key: count for key, count in body["counts"].items() if count} == {
        "unchanged": 2,
        "active": 1,
        "skipped": 1,
    }


@pytest.mark.parametrize(
    ("paths", "code"),
    [
        ((), "missing-arg"),
        (("nowhere",), "not-found"),
        (("",), "not-found"),
        (".", "no-transcripts"),
    ],
)
def test_the_command_needs_a_path_that_holds_transcripts(tmp_path, paths, code):
    done = outcomes("sessions", "import", *paths, "--json", cwd=tmp_path)
    assert (done.returncode, json.loads(done.stdout)["error"]["code"]) == (2, code)


def test_a_terminal_is_shown_progress(tmp_path):
    claude_code(tmp_path, 1)
    claude_code(tmp_path, 1, agent="a1")
    ours, theirs = pty.openpty()
    with open(ours, "rb", 0) as terminal, open(theirs, "wb") as stderr:  # noqa: PTH123
        command = [OUTCOMES, "sessions", "import", tmp_path]
        subprocess.run(command, stdout=subprocess.DEVNULL, stderr=stderr, check=True)
        assert b"2/2" in terminal.read(4096)
