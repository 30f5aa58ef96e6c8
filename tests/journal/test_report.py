"""The report, against a computation that shares no code with it."""

import json
import math
import os
import random
from datetime import UTC, datetime, timedelta, timezone
from fractions import Fraction

import pytest

from outcome_contract.checking.shape import shape_problems
from outcome_contract.errors import Refused
from outcome_contract.journal import Journal, database
from outcome_contract.journal.moving import move_in
from outcome_contract.journal.report import reading, report, tally
from tests.support.journals import draft, entry, message, write_zi_journal
from tests.support.programs import outcomes

RESULTS = ["succeeded", "failed", "cancelled"]
START = datetime(2025, 1, 1, tzinfo=UTC)


def generate(folder, seed):
    """Journals with ties, offsets and other entries; returns each outcome with its journal's id."""
    chance, rows = random.Random(seed), []
    for session in range(chance.randint(3, 9)):
        entries, has_offsets = [], chance.random() < 0.5
        for number in range(chance.choice([0, 1, 40, 1500])):
            time = START + timedelta(hours=chance.randrange(500 * 24) // 7 * 7)
            timestamp = time.isoformat(timespec="milliseconds").replace("+00:00", "Z")
            if has_offsets and chance.random() < 0.3:
                timestamp = time.astimezone(timezone(timedelta(hours=-9.5))).isoformat()
            fields = {
                "timestamp": timestamp,
                "capability": f"c{chance.randrange(8)}",
                "operation": f"o{chance.randrange(8)}",
                "result": chance.choice(RESULTS),
                "durationMs": chance.randrange(chance.choice([3, 10**4, 2**53])),
                "evidence": {"result": "failed", "durationMs": number},
            }
            entries.append(entry(number, **fields) if chance.random() < 0.9 else message("private"))
        written = write_zi_journal(folder / f"{session}.jsonl", entries, session=f"s{session}")
        rows += [row | {"sessionId": f"s{session}"} for row in written if "result" in row]
    return rows


def when(row):
    return datetime.fromisoformat(row["timestamp"]).astimezone(UTC)


def summary(rows):
    durations = sorted(row["durationMs"] for row in rows)
    counts = {result: sum(row["result"] == result for row in rows) for result in RESULTS}
    return {
        "total": len(rows),
        **counts,
        "successRate": counts["succeeded"] / len(rows),
        "p50DurationMs": durations[math.ceil(Fraction("0.5") * len(rows)) - 1],
        "p95DurationMs": durations[math.ceil(Fraction("0.95") * len(rows)) - 1],
    }


def summaries(rows, key):
    groups = {}
    for row in rows:
        groups.setdefault(key(row), []).append(row)
    return [(name, summary(group)) for name, group in sorted(groups.items())]


def kind_of(row):
    return row["capability"], row["operation"]


def streak(rows):
    since, count = None, 0
    for row in sorted(rows, key=lambda row: (when(row), row["sessionId"], int(row["id"][1:]))):
        if row["result"] == "succeeded":
            since, count = None, 0
        elif row["result"] == "failed":
            since, count = since or when(row).strftime("%Y-%m-%dT%H:%M:%S.000Z"), count + 1
    return {"failingSince": since, "failuresInARow": count}


def trend(rows):
    days = [
        {"date": str(day)} | {key: numbers[key] for key in RESULTS}
        for day, numbers in summaries(rows, lambda row: when(row).date())
    ]
    return {"trend": days[-30:]}


def expected(rows, of_all_times):
    kinds = summaries(rows, kind_of)
    newest = sorted(rows, key=lambda row: (START - when(row), row["sessionId"], row["id"]))
    return {
        "overview": summary(rows),
        "capabilities": [
            {"capability": capability, "operation": operation, **numbers}
            | trend([row for row in rows if kind_of(row) == (capability, operation)])
            | streak([row for row in of_all_times if kind_of(row) == (capability, operation)])
            for (capability, operation), numbers in sorted(
                kinds, key=lambda kind: -kind[1]["total"]
            )
        ],
        "dailyTrend": [
            {"date": str(day)} | {key: numbers[key] for key in [*RESULTS, "p95DurationMs"]}
            for day, numbers in summaries(rows, lambda row: when(row).date())
        ],
        "recent": newest[:100],
    }


@pytest.mark.parametrize("seed", range(8))
def test_the_report_equals_an_independent_computation(tmp_path, monkeypatch, remove, seed):
    every = generate(tmp_path, seed)
    since = sorted(every, key=when)[len(every) // 2]["timestamp"] if seed % 2 else None
    only = [{}, {"capability": "c1"}, {}, {"operation": "o2"}][seed // 2]
    every = [row for row in every if only.items() <= row.items()]
    rows = [row for row in every if not since or when(row) >= datetime.fromisoformat(since)]
    journals = [tmp_path]
    if database.url():
        journals = [move_in(str(file), file.stem).name for file in tmp_path.glob("*.jsonl")]
    monkeypatch.setattr(reading, "_PARALLEL_BYTES", 0)
    monkeypatch.setattr(tally, "_MOST_PENDING", 300)
    monkeypatch.setattr("outcome_contract.journal.database.storage._BUNCHED_AT_ONCE", 400)
    found = report(journals, since=since, parallel=seed in (4, 7), **only).data
    wanted = expected(rows, every)
    assert {key: found[key] for key in wanted} == wanted
    assert found["scope"]["sessionsWithOutcomes"] == len({row["sessionId"] for row in rows})
    assert shape_problems(found, "report-output") == []
    assert "private" not in json.dumps(found)


def test_the_text_has_zis_layout_and_the_json_its_key_order(path, tmp_path):
    entries = [entry(n, result="failed", durationMs=n) for n in range(15)]
    last = entry("a\nb\x1b", timestamp="2026-08-13T00:00:00.000Z", evidence={"k": ["é"]})
    write_zi_journal(path, [*entries, last])
    flags = ["report", path, "--since", "2026-08-01T00:00:00.5Z", "--recent", 1]
    lines = outcomes(*flags, "--format", "text", cwd=tmp_path).stdout.splitlines()
    numbers = "total=16, succeeded=1, failed=15, cancelled=0, success=6.3%, p50=7ms, p95=14ms"
    assert lines.pop(2).startswith("Generated: 20")
    assert lines == [
        "Operation outcomes",
        f"Scope: {tmp_path}",
        "Since: 2026-08-01T00:00:00.500Z",
        "Sessions: 1 with outcomes / 1 scanned / 0 invalid / 0 omitted",
        f"All operations: {numbers}",
        "",
        "Capabilities",
        f"  shell/background_task: {numbers}",
        "",
        "Daily trend",
        "  2026-08-12: succeeded=0, failed=15, cancelled=0, p95=14ms",
        "  2026-08-13: succeeded=1, failed=0, cancelled=0, p95=10ms",
        "",
        "Recent outcomes (1)",
        "  2026-08-13T00:00:00.000Z shell/background_task succeeded 10ms operation=a\\nb\\x1b"
        ' entry=e15 session=session-1 evidence={"k":["é"]}',
    ]
    [compact] = outcomes(*flags, "--compact").stdout.splitlines()
    keys = "generatedAt since scope overview capabilities dailyTrend recent leftOut"
    assert " ".join(json.loads(compact)) == keys


def test_no_journals_is_an_empty_report():
    empty = report()
    assert empty.data["overview"]["successRate"] is None
    assert "success=n/a, p50=n/a, p95=n/a\n\nCapabilities\n  None\n" in empty.text()


def test_by_default_the_command_reads_the_data_folder_and_zis_project(tmp_path):
    project = tmp_path / "a:b"
    project.mkdir()
    slug = str(project)[1:].replace("/", "-").replace(":", "-")
    folder = tmp_path / "agent" / "sessions" / f"--{slug}--"
    write_zi_journal(folder / "this.jsonl", [entry("zi")], cwd=project)
    write_zi_journal(folder / "lookalike.jsonl", [entry("other")], cwd=tmp_path / "a/b")
    Journal.named("ours").append(**draft("ours"))
    for done in (
        outcomes("report", cwd=project, env=os.environ | {"ZI_AGENT_DIR": str(tmp_path / "agent")}),
        outcomes("report", "--cwd", "a:b", "--agent-dir", "agent", cwd=tmp_path),
    ):
        found = json.loads(done.stdout)
        assert {row["operationId"] for row in found["recent"]} == {"zi", "ours"}
        assert (found["scope"]["cwd"], found["scope"]["omitted"]) == (str(project), 1)
        assert "lookalike.jsonl is omitted: its header names another project" in done.stderr


def test_each_journal_that_is_left_out_is_named_with_its_reason(tmp_path):
    for age, name in enumerate(["torn", "damaged", "empty", "old"]):
        write_zi_journal(file := tmp_path / f"{name}.jsonl", [entry(name), message("private")])
        text = file.read_text()
        changed = {"torn": text[:-9], "damaged": text[:-9] + "\n", "empty": "", "old": text}
        file.write_text(changed[name])
        os.utime(file, (0, 1000 - age))
    done = outcomes("report", ".", "torn.jsonl", "--sessions", 3, cwd=tmp_path)
    found = json.loads(done.stdout)
    assert [row["operationId"] for row in found["recent"]] == ["torn"]
    assert [(left["journal"], left["status"], left["reason"][:7]) for left in found["leftOut"]] == [
        ("damaged.jsonl", "invalid", "line 3 "),
        ("empty.jsonl", "invalid", "line 1 "),
        ("old.jsonl", "omitted", "the rep"),
    ]
    assert (done.returncode, len(done.stderr.splitlines())) == (0, 3)
    assert "priv" not in done.stdout + done.stderr


def test_days_count_back_from_now(path):
    ages = {"in": timedelta(hours=47), "out": timedelta(hours=49)}
    now = datetime.now(UTC)
    write_zi_journal(path, [entry(n, timestamp=(now - age).isoformat()) for n, age in ages.items()])
    assert [row["operationId"] for row in report([path], days=2).data["recent"]] == ["in"]


def test_times_at_the_ends_of_the_calendar_are_counted(path):
    times = [
        "0000-01-01T00:00:00+01:00",
        "9999-12-31T23:59:59.1234567-01:00",
        "2026-08-12t12:00:00z",
    ]
    write_zi_journal(path, [entry(time, timestamp=time) for time in times])
    made = report([path])
    days = [day["date"] for day in made.data["dailyTrend"]]
    assert days == ["0001-01-01", "2026-08-12", "9999-12-31"]
    assert "2026-08-12 12:00:00" in made.html()
    write_zi_journal(path, [entry("a", timestamp="0000-06-01T00:00:00.000Z", result="failed")])
    assert "0001-01-01 00:00" in report([path]).html()


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--days", "0"], "--days"),
        (["--recent", "101"], "--recent"),
        (["--since", "2026-02-30T00:00:00Z"], "real date"),
        (["--since", "2026-02-01T00:00:00Z", "--days", "1"], "only one"),
        (["--compact", "--format", "text"], "--compact"),
        (["missing.jsonl"], "does not exist"),
    ],
)
def test_bad_flags_are_refused(flags, said):
    done = outcomes("report", *flags)
    assert (done.returncode, done.stdout, said in done.stderr) == (2, "", True)


def test_without_paths_nothing_outside_the_data_folder_is_read(path, outcomes_home):
    write_zi_journal(path, [entry("outside")])
    Journal.named("ours").append(**draft("ours"))
    (outcomes_home / "journals/link.jsonl").symlink_to(path)
    assert report(takes_paths=False).data["overview"]["total"] == 1
    for journal in (str(path), str(path.parent), "link", "."):
        with pytest.raises(Refused):
            report([journal], takes_paths=False)


def test_a_tilde_that_names_no_user_is_only_a_missing_folder(tmp_path):
    made = report(cwd=str(tmp_path), agent_dir="~no-such-user/zi")
    assert made.data["scope"]["scanned"] == 0


def test_one_journal_needs_no_list(journal, path):
    journal.append(**draft("a"))
    assert [report(one).data["overview"]["total"] for one in (path, str(path))] == [1, 1]


def test_failures_in_one_millisecond_keep_their_order_and_reach_the_text(named):
    results = ["failed", "succeeded", "failed", "cancelled", "failed", "failed"]
    [record, *_] = named.append_many(draft(n, result=each) for n, each in enumerate(results))
    named.append(**draft("other", capability="mail", result="failed"))
    done = outcomes("report", "--capability", "deploy", "--format", "text")
    assert "Capability: deploy\n" in done.stdout
    assert "mail" not in done.stdout
    failing = f"deploy/release: failing since {record.timestamp}, 3 times in a row"
    assert done.stdout.endswith(f"\n\nFailing\n  {failing}\n")
