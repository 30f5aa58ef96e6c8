import json

import pytest

from outcome_contract.analyses.sessions import (
    archive_session,
    check_record,
    delete_session,
    is_json_lines,
    read_records,
    show_session,
    upsert_session,
    upsert_sessions,
)
from outcome_contract.errors import Refused
from tests.support.analyses import HOSTILE, add, add_analyzer, contents, events, save


def test_an_update_keeps_what_it_leaves_out(store, clock):
    fields = {"title": HOSTILE, "model": "m", "agent_root": "é", "transcript": events(2)}
    first, created = upsert_session(store, {"slug": "a", **fields})
    assert (created.change, first["status"], first["archived_at"]) == ("created", "running", None)
    assert (first["title"], first["created_at"]) == (HOSTILE, "2026-03-10T12:00:00Z")

    clock.advance(hours=1)
    second, updated = upsert_session(store, {"slug": "a", "model": None})
    assert updated.change == "updated"
    assert second == first | {"model": None, "updated_at": "2026-03-10T13:00:00Z"}

    clock.advance(hours=1)
    third, repeated = upsert_session(store, {"slug": "a", "transcript": events(2)})
    assert (third, repeated.change) == (second, "unchanged")


def test_a_time_is_kept_in_utc_to_the_second(store):
    for given, kept in {
        "2026-01-01t01:30:00.9+02:00": "2025-12-31T23:30:00Z",
        "0001-01-01T00:00:00z": "0001-01-01T00:00:00Z",
        "9999-12-31T23:59:59Z": "9999-12-31T23:59:59Z",
    }.items():
        assert add(store, created_at=given)["created_at"] == kept


def test_archiving_is_dated_once(store, clock):
    add(store, status="waiting")
    archived, changed = archive_session(store, "a")
    assert (archived["archived_at"], changed) == ("2026-03-10T12:00:00Z", True)
    clock.advance(days=1)
    assert archive_session(store, "a") == (archived, False)
    assert add(store, title="Renamed")["archived_at"] == "2026-03-10T12:00:00Z"
    assert add(store, status="running")["archived_at"] is None


def test_a_session_is_found_by_id_digits_or_slug(store):
    session = add(store, "1st")
    add(store, "-1")
    assert [show_session(store, ref) for ref in (1, "1", "001", "1st")] == [session] * 4
    for ref in (3, -1, 10**30, "9" * 19, "9" * 5000, "١", "", "1st\x00", "\ud800", "' OR 1=1 --"):
        with pytest.raises(Refused) as refusal:
            show_session(store, ref)
        assert (refusal.value.code, refusal.value.status) == ("session-not-found", 404)


def test_a_bulk_add_applies_its_records_in_order(store):
    records = [{"slug": f"s{number}", "title": str(number)} for number in range(1200)]
    results = upsert_sessions(store, [*records, {"slug": "s1100", "model": "m"}, records[0]])
    assert [result.id for result in results] == [*range(1, 1201), 1101, 1]
    assert [result.change for result in results[-3:]] == ["created", "updated", "unchanged"]
    session = show_session(store, "s1100")
    assert (session["title"], session["model"]) == ("1100", "m")


def test_an_analysis_session_cannot_be_edited(store):
    add_analyzer(store, add(store)["id"])
    before = contents(store)
    with pytest.raises(Refused, match="records a run of the analyzer"):
        upsert_sessions(store, [{"slug": "b"}, {"slug": "b"}, {"slug": "run", "status": "failed"}])
    with pytest.raises(Refused, match="records a run of the analyzer"):
        archive_session(store, "run")
    assert contents(store) == before


def test_deleting_takes_analyses_only_when_told_to(store):
    add(store, "kept", transcript=events(1))
    save(store, "kept")
    before = contents(store)
    doomed = add(store, transcript=events(3))
    add_analyzer(store, doomed["id"])
    save(store), save(store)

    with pytest.raises(Refused, match=r"it has 2 analyses.*--with-analyses"):
        delete_session(store, "a")
    assert delete_session(store, "a", with_analyses=True) == (doomed, 2)
    assert contents(store) == before
    assert add(store)["id"] > doomed["id"]


def test_a_deleted_transcript_leaves_the_file(sqlite_store, outcomes_home):
    add(sqlite_store, transcript=events(500, "hunter2"))
    delete_session(sqlite_store, "a")
    sqlite_store.close()
    assert not [path for path in outcomes_home.iterdir() if b"hunter2" in path.read_bytes()]


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"slug": "123"}, "schema.pattern"),
        ({"slug": ""}, "schema.pattern"),
        ({"slug": "a/b"}, "schema.pattern"),
        ({"slug": "a\n"}, "schema.pattern"),
        ({"slug": "a\x00"}, "schema.pattern"),
        ({"slug": "a" * 201}, "schema.length"),
        ({"model": "\ud800"}, "schema.pattern"),
        ({"agent_root": "\x1b[2J"}, "schema.pattern"),
        ({"agent_root": 5}, "schema.type"),
        ({"agent_runtime": "Codex"}, "schema.pattern"),
        ({"status": "done"}, "schema.enum"),
        ({"created_at": "2026-01-01"}, "schema.pattern"),
        ({"created_at": "0000-01-01T00:00:00Z"}, "schema.range"),
        ({"created_at": "9999-12-31T23:00:00-05:00"}, "schema.range"),
        ({"transcript": "text"}, "schema.type"),
        ({"goal_check": []}, "schema.type"),
        ({"analysis_target_id": 1}, "schema.unknown-key"),
    ],
)
def test_a_bad_field_gives_one_problem(fields, code):
    with pytest.raises(Refused) as refusal:
        check_record({"slug": "a"} | fields)
    [name], [problem] = fields, refusal.value.problems
    assert (problem.pointer, problem.code) == (f"/{name}", code)


def test_json_lines_are_read_as_people_save_them():
    data = b'\xef\xbb\xbf\r\n{"slug": "a"}\r\n \r\n{"slug": "b"}'
    assert is_json_lines(data)
    assert read_records(data) == [{"slug": "a"}, {"slug": "b"}]
    assert not is_json_lines(b'{"slug": "a"}\n\n')
    assert not is_json_lines(json.dumps({"slug": "a"}, indent=2).encode())


def test_each_bad_line_is_named():
    with pytest.raises(Refused) as refusal:
        read_records(b'{"slug": "a"}\n\n{"slug": 7}\n{"slug": \n[]\n')
    assert [(problem.line, problem.code) for problem in refusal.value.problems] == [
        (3, "schema.type"),
        (4, "json.syntax"),
        (5, "schema.type"),
    ]


def test_a_file_of_bad_lines_is_not_read_to_its_end():
    with pytest.raises(Refused, match="it has over 100 problems") as refusal:
        read_records(b"{}\n" * 5_000_000)
    assert [problem.line for problem in refusal.value.problems] == list(range(1, 101))
