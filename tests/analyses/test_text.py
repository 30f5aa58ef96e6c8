"""What a person at a terminal sees."""

import json

import pytest
from click.testing import CliRunner

from outcome_contract._text.tables import table
from outcome_contract.surfaces.cli.root import root
from tests.support.analyses import HOSTILE, add, contents, events, save
from tests.support.programs import outcomes
from tests.support.trees import citing, segment, tree

SHOWN = "<script>alert(\"x\")</script> 'q' \\ \\x00 \\x1b[31m \ufffd é 😀"


def printed(command):
    result = CliRunner().invoke(root, command.split(), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.mark.parametrize(
    ("command", "times"),
    [
        ("sessions show a", 1),
        ("sessions transcript a", 1),
        ("analysis show a", 4),
        ("analysis get a", 3),
        ("analysis ledger", 1),
        ("analysis stats", 1),
    ],
)
def test_hostile_text_is_shown_as_text(sqlite_store, command, times):
    add(sqlite_store, title=HOSTILE, transcript=events(1, HOSTILE))
    save(sqlite_store, root=segment(goal=HOSTILE, explanation=HOSTILE), notes=HOSTILE)
    assert printed(command).count(SHOWN) == times


def test_the_evidence_is_shown_as_text_and_no_unknown_as_zero(sqlite_store):
    transcript = [
        {"id": "$(x)", "role": "tool_call", "text": "", "call": "c", "tool": "<b>", "model": "m"},
        {"id": "e2", "role": "tool_error", "text": "", "call": "c"},
        {"id": "e3", "role": "assistant", "text": "", "cost_usd": 0.001},
    ]
    add(sqlite_store, transcript=transcript)
    children = [citing("S0.0", "$(x)", "e2", "Failure", goal=HOSTILE), citing("S0.1", "e3", "no")]
    save(sqlite_store, root=segment(children=children))
    failures = printed("analysis failures")
    assert failures.splitlines()[1].split()[:4] == ["-", "-", "1", "S0.0"]
    assert (failures.count(SHOWN), "$(x)" in failures) == (1, False)
    row = printed("analysis tools").splitlines()[3].split()
    assert (row[:4], row[-4:]) == (["<b>", "1", "1", "0"], ["-"] * 4)
    assert printed("analysis stats").splitlines()[3].split()[-2:] == ["<$0.01+", "-"]
    assert "<$0.01+" in printed("analysis ledger")
    assert "does not have: S0.1 [segment.unknown-event]" in printed("analysis show a")


def test_a_table_keeps_its_columns():
    assert table(["NAME", ">N", "TEXT"], [["日本", 10, "a\nb\tc"], [None, 2, ""]]).splitlines() == [
        "NAME   N  TEXT",
        "日本  10  a\\nb\\tc",
        "-      2",
    ]


def test_an_empty_view_says_what_to_do(sqlite_store):
    assert "outcomes sessions import PATH" in printed("analysis ledger")
    assert printed("analysis ledger --model m") == "No archived session matches (model m).\n"
    assert "outcomes analysis save FILE" in printed("analysis list")
    assert "outcomes analysis tools" in printed("analysis failures")
    assert "outcomes sessions import PATH" in printed("analysis tools")
    assert "Nothing is analyzed" in printed("analysis stats")


def test_a_page_points_to_the_next(sqlite_store):
    for slug in "ab":
        add(sqlite_store, slug)
        save(sqlite_store, slug)
    assert "Page 1 of 2; for the next, add --page 2." in printed("analysis list --per-page 1")
    assert "There is no page 3: the last is 1." in printed("analysis ledger --page 3")


def test_a_bulk_add_stores_all_or_none(sqlite_store):
    refused = outcomes("sessions", "add", "-", stdin='{"slug": "a"}\n{"slug": "b", "titel": ""}\n')
    assert refused.returncode == 2
    assert "line 2" in refused.stderr
    assert 'did you mean "title"' in refused.stderr
    assert "one session on each line" in outcomes("sessions", "add", "-", stdin="[{}]").stderr
    assert contents(sqlite_store)["sessions"] == []
    added = outcomes("sessions", "add", "-", "--json", stdin='{"slug": "a"}\n{"slug": "b"}\n')
    assert json.loads(added.stdout)["counts"] == {"created": 2, "updated": 0, "unchanged": 0}


def test_a_bare_tree_is_saved_with_its_warnings(sqlite_store, tmp_path, monkeypatch):
    add(sqlite_store)
    doubtful = tree(3)
    doubtful["children"][1]["trigger"]["kind"] = "Correction"
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tree.json").write_text(json.dumps(doubtful))
    text = printed("analysis save tree.json --session a")
    assert text.startswith("Saved analysis 1 of session 1: Success, 3 Segments, 0 failed, 2 deep.")
    assert "[segment.correction-after-success]" in text
    assert printed("sessions delete a --with-analyses").startswith(
        "Deleted session 1 (a) and 1 analysis."
    )
