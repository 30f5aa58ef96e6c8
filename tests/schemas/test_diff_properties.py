"""Over mutated schemas: each witness is true, and a search finds none that the diff missed."""

import json
import os
from random import Random

import jsonschema
import pytest
from msgspec import UNSET

from outcome_contract.checking.evidence.engine import Engine
from outcome_contract.checking.evidence.loading import load_bundle
from outcome_contract.project.diff import compare_schemas
from outcome_contract.project.values import (
    Formulas,
    Miss,
    Sampler,
    Solver,
    blocks,
    number_clauses,
    read_clauses,
)
from tests.schemas import generating

pytestmark = pytest.mark.slow  # Thousands of generated cases.

START = int(os.environ.get("DIFF_SEED", 0))
ROUNDS = int(os.environ.get("DIFF_ROUNDS", 60))
VALUES = [generating.value(Random(seed), 1 + seed % 3) for seed in range(1500)]


def engine(schema):
    """By result, whether a value fits."""
    running = Engine(load_bundle("a/b", schema).runnable)
    root = f"{running.address}#"
    failed = [f"{root}/definitions/whenFailed"] if "whenFailed" in schema["definitions"] else []
    return {"succeeded": running.decider(root), "failed": running.decider(root, *failed)}


def fitting(schema, rng):
    """Varied values that fit, which random ones seldom do."""
    solver, whole = Solver(Formulas()), read_clauses(load_bundle("a/b", schema).schemas)[None]
    formula = number_clauses(solver.formulas, [whole])[whole]
    values = (Sampler(solver, rng).find(formula) for _ in range(8))
    return [value for value in values if not isinstance(value, Miss)]


def pairs(draft, wild):
    for seed in range(START, START + ROUNDS):
        rng = Random(f"{draft} {wild} {seed}")
        old = generating.schema(rng, draft, wild)
        yield rng, old, generating.edited(rng, old, draft, wild)


@pytest.mark.parametrize("wild", [False, True], ids=["ordinary", "wild"])
@pytest.mark.parametrize(
    ("draft", "block"),
    [*((draft, blocks.LEAST_PARTS) for draft in generating.DRAFTS), (7, 2), (2019, 3), (2020, 4)],
)
def test_edits(draft, block, wild, monkeypatch):
    monkeypatch.setattr(blocks, "LEAST_PARTS", block)  # so that small schemas are indexed too
    kinds_seen = set()
    for rng, old, new in pairs(draft, wild):
        changes = compare_schemas("a/b", old, new)
        story = json.dumps([old, new, [change.as_json() for change in changes]])
        kinds = {change.kind for change in changes}
        kinds_seen |= kinds or {"harmless"}
        assert "unknown" not in kinds, story
        assert not any("the schema changed" in change.message for change in changes), story
        before, after = engine(old), engine(new)
        for change in changes:
            result = "failed" if '"failed"' in change.message else "succeeded"
            verdicts = before[result](change.witness), after[result](change.witness)
            assert verdicts == (change.kind == "narrows", change.kind == "widens"), story
        values = VALUES + fitting(old, rng) + fitting(new, rng) + [c.witness for c in changes]
        for result in before:
            for value in values:
                if (fitted := before[result](value)) != after[result](value):
                    assert ("narrows" if fitted else "widens") in kinds, f"{value} {story}"
    assert kinds_seen == {"narrows", "widens", "harmless"}


@pytest.mark.parametrize("draft", generating.DRAFTS)
def test_a_schema_reordered_and_reworded_has_no_changes(draft):
    for rng, old, _ in pairs(draft, wild=True):
        assert compare_schemas("a/b", old, generating.reworded(rng, old)) == [], json.dumps(old)


def test_another_validator_agrees_with_the_witnesses():
    checked = 0
    for _, old, new in pairs(2020, wild=False):
        for change in compare_schemas("a/b", old, new):
            if change.witness is not UNSET and "when the result" not in change.message:
                fits = [
                    jsonschema.Draft202012Validator(s).is_valid(change.witness) for s in (old, new)
                ]
                if "\\n" not in json.dumps(change.witness) and json.dumps(change.witness).isascii():
                    checked += 1  # Python's patterns read those two otherwise
                    assert fits == [change.kind == "narrows", change.kind == "widens"]
    assert checked > 20
