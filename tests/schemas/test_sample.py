"""Samples are valid, varied and repeatable, and `--break` breaks one rule."""

import json
from random import Random

import pytest

from outcome_contract import catalogue, validate, validate_json
from outcome_contract.checking import CONTRACTS, validate_text
from outcome_contract.checking.evidence.names import zi_operations
from outcome_contract.project.sampling import BREAKABLE, Samples
from outcome_contract.testing import sample
from tests.schemas import generating
from tests.support.programs import ROOT, outcomes

MAIL = {"mail/send": ROOT / "examples/evidence/mail-send.schema.json"}
PROJECT = {"evidence_schemas": MAIL, "require_evidence_schemas": True}
#: They are about a value in memory, a whole input, or a tree beside its transcript.
UNBREAKABLE = {
    *("json.empty", "json.not-json", "operation.evidence-schema-unused"),
    *("segment.unknown-event", "segment.range-order", "segment.range-outside"),
}


def text_of(contract, count, seed=0, **wanted):
    return b"".join(Samples(contract, **wanted).texts(Random(seed), count))


@pytest.mark.parametrize("contract", CONTRACTS)
def test_samples_are_strictly_valid_varied_and_repeatable(contract):
    text = text_of(contract, 100)
    verdict = validate_text(text, strict=True)
    assert (verdict.ok, verdict.documents) == (True, 1 if contract == "journal" else 100)
    assert len({*text.splitlines()}) == 100 + (contract == "journal")
    assert text == text_of(contract, 100) != text_of(contract, 100, seed=1)


def test_every_rule_can_be_broken_or_is_known_not_to_be():
    assert {*catalogue.rules()} - set().union(*BREAKABLE.values()) == UNBREAKABLE


@pytest.mark.parametrize(
    ("contract", "code"), [(name, code) for name in CONTRACTS for code in sorted(BREAKABLE[name])]
)
def test_a_broken_sample_has_that_problem_alone_when_its_contract_is_detected(contract, code):
    text = text_of(contract, 1, breaking=code, settings=PROJECT)
    assert [problem.code for problem in validate_text(text, **PROJECT).problems] == [code]


@pytest.mark.parametrize(
    ("contract", "wanted", "words"),
    [
        ("segment", {"breaking": "json.empty"}, "no document can break that rule by itself"),
        ("segment", {"breaking": "action.needs-next"}, "ask for action-outcome"),
        ("segment", {"breaking": "segment.ids"}, 'did you mean "segment.id"'),
        ("segment", {"breaking": "json.syntax"}, "only text can break"),
        ("segment", {"operation": "mail/send"}, "no segment has an operation"),
        ("journal", {"operation": "Mail"}, "not the name of an operation"),
        ("journal", {"operation": "mail/sent", **PROJECT}, 'did you mean "mail/send"'),
        ("journal", {"breaking": "operation.evidence-schema"}, "no evidence schema to break"),
        ("journal", {"breaking": "operation.no-evidence-schema"}, "set require = true"),
        ("journal", {"evidence_schemas": {"a/b": False}}, "no value fits it"),
        (
            "operation-outcome",
            {"evidence_schemas": {"a/b": {"type": "string", "minLength": 9000}}},
            "operation.evidence-bytes",
        ),
    ],
)
def test_what_cannot_be_made_is_refused(contract, wanted, words):
    with pytest.raises(ValueError, match=words):
        sample(contract, **wanted)


@pytest.mark.parametrize("operation", zi_operations())
def test_zi_operations_have_zi_evidence_for_each_result(operation):
    lines = text_of("operation-outcome", 30, operation=operation).splitlines()
    assert all(validate_json(line, zi_evidence=True).ok for line in lines)
    assert len({json.loads(line)["result"] for line in lines}) > 1


def test_evidence_fits_generated_schemas_and_varies():
    made = varied = 0
    for seed in range(60):
        rng = Random(seed)
        schema = generating.schema(rng, rng.choice([*generating.DRAFTS]), wild=seed % 2)
        settings = {"evidence_schemas": {"a/b": schema}}
        try:
            samples = Samples("operation-outcome", settings=settings)
        except ValueError as error:
            assert "no value fits it" in str(error)  # noqa: PT017
            continue
        records = [samples.value(rng) for _ in range(5)]
        assert all(validate(record, **settings).ok for record in records)
        made += 1
        varied += len({json.dumps(record["evidence"]) for record in records}) > 1
    assert made > 45
    assert varied > made / 2


def test_strings_follow_their_keys_formats_and_patterns():
    members = {
        "contact": {"type": "string", "format": "email"},
        "downloadUrl": {"type": "string"},
        "ticket": {"type": "string", "pattern": r"^[A-Z]{3}-\d{4}$"},
    }
    schemas = {"a/b": {"type": "object", "required": [*members], "properties": members}}
    made = [sample("operation-outcome", n, evidence_schemas=schemas)["evidence"] for n in range(5)]
    assert all(each["contact"].endswith("@example.com") for each in made)
    assert all(each["downloadUrl"].startswith("https://example.com/") for each in made)
    assert len({each["ticket"] for each in made}) == 5


def test_the_command_uses_the_project_and_repeats_itself_in_any_process(tmp_path, monkeypatch):
    (tmp_path / "evidence/mail").mkdir(parents=True)
    (tmp_path / "evidence/mail/send.schema.json").write_bytes(MAIL["mail/send"].read_bytes())
    (tmp_path / "outcomes.toml").write_text("[evidence]\nrequire = true\n")
    printed = set()
    for hashing in "12":
        monkeypatch.setenv("PYTHONHASHSEED", hashing)
        done = outcomes("sample", "operation-outcome", "--count", 20, "--seed", 7, cwd=tmp_path)
        printed.add(done.stdout)
    [text] = printed
    assert validate_text(text, **PROJECT).documents == 20
    assert validate_text(text, **PROJECT).ok
    first = sample("operation-outcome", 7, config=tmp_path / "outcomes.toml")
    assert json.loads(text.splitlines()[0]) == first


def test_samples_of_a_schema_with_a_thousand_optional_keys_have_some():
    schema = {"properties": {f"note{number}": {"type": "string"} for number in range(1000)}}
    samples = Samples("operation-outcome", settings={"evidence_schemas": {"a/b": schema}})
    assert all(10 < len(samples.value(Random(seed))["evidence"]) < 80 for seed in range(3))
