"""`outcome_contract.testing`, as a user's tests would call it."""

import json

import pytest
from hypothesis import find, given, settings
from hypothesis import strategies as st

from outcome_contract import parse, validate
from outcome_contract.checking import CONTRACTS
from outcome_contract.testing import assert_valid, sample, strategies
from tests.support.programs import ROOT, outcomes

MAIL = {"mail/send": ROOT / "examples/evidence/mail-send.schema.json"}
SEEDED = settings(max_examples=25, derandomize=True, database=None, deadline=None)


@pytest.mark.parametrize("contract", CONTRACTS)
@SEEDED
@given(data=st.data())
def test_each_strategy_gives_valid_documents(contract, data):
    document = data.draw(strategies.documents(contract, evidence_schemas=MAIL))
    assert validate(document, contract, strict=True, evidence_schemas=MAIL).ok


@SEEDED
@given(strategies.action_outcomes(breaking="action.needs-next"))
def test_a_strategy_can_break_a_rule(document):
    assert [problem.code for problem in validate(document).problems] == ["action.needs-next"]


@pytest.mark.slow
def test_a_failure_shrinks_to_the_smallest_tree():
    assert find(strategies.segments(), lambda tree: True, settings=SEEDED)["children"] == []


def test_assert_valid_takes_values_models_lists_text_and_paths(tmp_path):
    action, path = sample("action-outcome"), tmp_path / "action.json"
    path.write_text(json.dumps(action))
    for document in (action, parse(action), [action] * 2, sample("journal"), path, tmp_path):
        assert_valid(document)
    assert_valid(path.read_text(), "action-outcome", strict=True)


def test_its_failure_reads_like_the_command():
    path = ROOT / "examples/invalid/segment.json"
    with pytest.raises(AssertionError) as failure:
        assert_valid(path)
    printed = outcomes("validate", path).stdout
    assert str(failure.value).splitlines()[:-1] == printed.splitlines()[:-1]


@pytest.mark.parametrize(
    ("document", "options", "words"),
    [
        (sample("segment", breaking="segment.id"), {}, r'(?s)<value>:2:9: error .*"S1",\n.*\^'),
        (sample("segment", breaking="segment.long-meta"), {"strict": True}, "segment.long-meta"),
        (sample("journal", breaking="journal.chain"), {}, "<value>:6:.*journal.chain"),
        (sample("segment"), {"contract": "analysis"}, "schema.required"),
        ([], {}, "no document to check"),
        ("", {}, "json.empty"),
        ({"ax": {1, 2}}, {}, "json.not-json"),
    ],
)
def test_it_fails(document, options, words):
    with pytest.raises(AssertionError, match=words):
        assert_valid(document, **options)


def test_it_uses_a_project_file(tmp_path):
    (tmp_path / "evidence").mkdir()
    (config := tmp_path / "outcomes.toml").write_text("[evidence]\nrequire = true\n")
    assert_valid(sample("operation-outcome", config=config), config=config)
    with pytest.raises(AssertionError, match="no-evidence-schema"):
        assert_valid(sample("operation-outcome"), config=config)
