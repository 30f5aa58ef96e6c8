"""A baseline accepts today's problems, and no new one."""

import json
import os
from pathlib import Path

import pytest

from outcome_contract.checking import Allowance, Options
from outcome_contract.checking.sources import files, find_files
from tests.support.checks import check, listed
from tests.support.documents import journal, lines_of
from tests.support.evidence import record
from tests.support.programs import outcomes

GOOD, SLOW, LOST = record(1), record(1, durationMs="SECRET"), record(1, result="lost")


@pytest.fixture
def adopted(save):
    save("data/a.jsonl", lines_of([SLOW, GOOD, SLOW]))
    save("data/b.jsonl", lines_of([LOST]) + b"{\n")
    done = outcomes("validate", ".", "--write-baseline", "base.json", "--max-problems", 1)
    assert done.returncode == 0
    assert done.stdout.startswith("Wrote base.json, which accepts the 4 problems found.")


def entries():
    return [tuple(each.values()) for each in json.loads(Path("base.json").read_text())["accepted"]]


def test_it_holds_counts_and_lets_lines_move(adopted, save, tmp_path):
    assert entries() == [
        ("data/a.jsonl", "schema.type", "/durationMs", 2),
        ("data/b.jsonl", "json.syntax", "", 1),
        ("data/b.jsonl", "schema.enum", "/result", 1),
    ]
    save("data/a.jsonl", lines_of([GOOD, GOOD, SLOW, SLOW]))
    code, answer = check(tmp_path, "--baseline", "../base.json", cwd="data")
    assert (code, answer["ok"], answer["baselined"]) == (0, True, 4)


def test_another_kind_one_more_or_another_file_fails(adopted, save):
    save("data/a.jsonl", lines_of([LOST, SLOW, SLOW, SLOW]))
    save("data/c.jsonl", lines_of([SLOW]))
    code, answer = check("data", "--baseline", "base.json")
    assert code == 3
    assert listed(answer, "source", "line") == [
        ("data/a.jsonl", 1),
        ("data/a.jsonl", 4),
        ("data/c.jsonl", 1),
    ]


def test_it_says_when_entries_are_not_needed_and_keeps_unchecked_files(adopted, save):
    save("data/a.jsonl", lines_of([SLOW]))
    save("outcomes.toml", b'[validate]\nbaseline = "base.json"\n')
    done = outcomes("validate", "data/a.jsonl")
    assert done.returncode == 0
    assert "Its entries for 1 problem are no longer needed" in done.stdout
    assert done.stdout.endswith(": no new errors.\n")
    assert outcomes("validate", "data/a.jsonl", "--no-baseline").returncode == 3
    outcomes("validate", "data/a.jsonl", "--write-baseline", "base.json")
    assert [count for *_, count in entries()] == [1, 1, 1]
    Path("data/b.jsonl").unlink()
    assert "for 2 problems are no longer needed" in outcomes("validate", ".").stdout


def test_dropping_entries_is_never_advised_where_it_would_accept_a_new_problem(adopted, save):
    save("data/a.jsonl", lines_of([SLOW, LOST]))
    done = outcomes("validate", "data", "--baseline", "base.json")
    assert (done.returncode, "--write-baseline" in done.stdout) == (3, False)
    written = [outcomes("validate", "data", "--write-baseline", "base.json") for _ in range(2)]
    assert [each.stdout.splitlines()[0].partition("found.")[2] for each in written] == [
        " It did not accept 1 of them before.",
        "",
    ]


def test_it_says_when_the_one_written_is_not_the_projects(adopted, save):
    save("outcomes.toml", b'[validate]\nbaseline = "base.json"\n')
    written = [
        outcomes("validate", "a.jsonl", "--write-baseline", name, cwd="data").stdout
        for name in ("base.json", "../base.json")
    ]
    assert "Its baseline is ../base.json, not base.json." in written[0]
    assert "Its baseline is" not in written[1]


def test_a_name_matches_however_a_machine_spells_it(save):
    save("data/e\u0301.jsonl", lines_of([SLOW]))
    outcomes("validate", "data", "--write-baseline", "base.json")
    outcomes("validate", save("b.json", lines_of([GOOD])), "--write-baseline", "base.json")
    Path("data/e\u0301.jsonl").rename("data/\xe9.jsonl")
    ascii_locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    for env in (os.environ, os.environ | ascii_locale):
        assert outcomes("validate", "data", "--baseline", "base.json", env=env).returncode == 0


def test_a_merge_conflict_in_it_gets_its_line(adopted, save):
    save("base.json", Path("base.json").read_bytes().replace(b"    {", b"<<<<<<< HEAD\n    {", 1))
    assert "not JSON (line 4: " in outcomes("validate", "data", "--baseline", "base.json").stderr


def test_a_renamed_file_fails_until_the_baseline_has_its_name(adopted):
    Path("data/a.jsonl").rename("data/z.jsonl")
    done = outcomes("validate", "data", "--baseline", base := Path("base.json"))
    assert done.returncode == 3
    assert "1 file that cannot be found, such as data/a.jsonl. If you renamed" in done.stdout
    base.write_text(base.read_text().replace("data/a.jsonl", "data/z.jsonl"))
    assert outcomes("validate", "data", "--baseline", base).returncode == 0


def test_nothing_else_is_written_over_and_nothing_is_written_for_a_partial_check(adopted):
    before = {path: path.read_bytes() for path in Path().rglob("*.json*")}
    for arguments in (["data", "data/a.jsonl"], ["data/a.jsonl", "data"], ["gone", "base.json"]):
        assert outcomes("validate", arguments[0], "--write-baseline", arguments[1]).returncode == 2
    assert {path: path.read_bytes() for path in Path().rglob("*.json*")} == before
    assert "--write-baseline" in outcomes("validate", "data", "--baseline", "gone.json").stderr


@pytest.mark.parametrize("kind", ["lines", "journal"])
def test_workers_share_one_count(kind, save, rng, monkeypatch):
    monkeypatch.setattr(files, "_TASK_BYTES", 20_000)
    monkeypatch.setattr(files, "_PARALLEL_BYTES", 1)
    lines = list(journal(rng, 1000, messages=0))[kind == "lines" :]
    for line in lines[9::10]:
        line["durationMs"] = -1
    [file] = find_files([save("a.jsonl", lines_of(lines))])
    for limit in (1, 45, 99, 100):
        allowance = Allowance({("schema.range", "/durationMs"): limit})
        verdict, _ = files.check_files([file._replace(allowance=allowance)], Options(), 2)
        assert [each.line for each in verdict.problems] == list(range(10 * limit + 10, 1001, 10))
        assert verdict.baselined == allowance.used.total() == limit
