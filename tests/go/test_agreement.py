"""The Go module gives the fixtures' answers, and Python's."""

import base64
import json
import random
import re
import subprocess
from collections import Counter
from pathlib import Path

import pytest

from outcome_contract import actions, dumps, parse_json
from tests.go.module import build, go
from tests.support import documents
from tests.support.differential import OWN_EXITS, cases, disagreements, fixtures, oddly_worded
from tests.support.programs import ROOT, outcomes

#: What encoding/json would read otherwise than JavaScript does.
TRAPS = [
    lambda key, value: key.upper() + value,
    lambda key, value: key + value + b"," + key.upper() + b"7",
    lambda key, value: key + b"7," + key + value,
    lambda key, value: key + value + b"," + key + b"[]",
    lambda key, value: b'"\\u%04x' % key[1] + key[2:] + value,
    lambda key, value: key + b"1e3",
    lambda key, value: key + b"18446744073709551617",
    lambda key, value: key + b'"a\\ud83d"',
    lambda key, value: key + value + b',"\\udc00":1',
]


@pytest.fixture(scope="module")
def probe(tmp_path_factory):
    program = build(Path(__file__).with_name("probe") / "main.go", tmp_path_factory.mktemp("go"))

    def ask(batch):
        asked = [{"Data": base64.b64encode(data).decode(), "Contract": c} for data, c in batch]
        done = subprocess.run([program], input=json.dumps(asked).encode(), capture_output=True)
        assert done.returncode == 0, done.stderr.decode()
        return json.loads(done.stdout, parse_int=float)

    return ask


def compare(probe, batch):
    """Hold Go to Python on each document, and count the codes met."""
    seen, answers = Counter(), probe(batch)
    assert disagreements(batch, [each["validation"] for each in answers], seen)[:3] == []
    for (data, contract), answer in zip(batch, answers, strict=True):
        if contract and answer["validation"]["ok"]:
            _compare_models(data, contract, answer)
    return seen


def _compare_models(data, contract, answer):
    model, context = parse_json(data, contract), (contract, data[:2000])
    lines = [model.header, *model.entries] if contract == "journal" else [model]
    assert answer["models"] == [json.loads(dumps(line), parse_int=float) for line in lines], context
    if contract == "action-outcome":
        assert json.loads(answer["text"]) == actions.outcome_text(model, "tool"), context
        exits = [actions.outcome_exit(model), actions.outcome_exit(model, *OWN_EXITS)]
        assert answer["exits"] == exits, context


def test_the_adapter_passes_with_no_known_failures(tmp_path):
    go("build", "-o", tmp_path / "adapter", "./cmd/adapter", cwd=ROOT / "go")
    done = outcomes("conformance", "run", "--level=problems", "--json", "--", tmp_path / "adapter")
    assert done.returncode == 0, done.stdout + done.stderr
    assert json.loads(done.stdout)["ok"]


def test_every_small_fixture_is_worded_placed_and_written_back_as_in_python(probe):
    seen = compare(
        probe, [(data, contract) for data, contract in fixtures() if len(data) < 300_000]
    )
    assert seen["json.encoding"]


def test_5000_mutated_documents_get_the_same_problems(probe):
    seen = compare(probe, list(cases(random.Random(5), 5000)))
    assert seen["clean"] > 500
    assert len(seen) > 35


def test_what_encoding_json_would_misread(probe):
    rng, batch = random.Random(6), []
    for _ in range(2000):
        contract = rng.choice(list(documents.MAKERS))
        make = documents.MAKERS[contract]
        document = make(rng, 3) if contract in ("segment", "analysis") else make(rng)
        text = json.dumps(document, separators=(",", ":")).encode()
        member = rng.choice(list(re.finditer(rb'("\w+":)("[^"\\]*"|[\w.-]+)', text)))
        trap = rng.choice(TRAPS)(*member.groups())
        batch.append((text[: member.start()] + trap + text[member.end() :], contract))
    seen = compare(probe, batch)
    assert min(seen[code] for code in ("clean", "schema.required", "schema.type")) > 100


def test_the_kit_words_odd_text_alike(probe):
    rng = random.Random(7)
    batch = [(documents.text_of(oddly_worded(rng)), "action-outcome") for _ in range(500)]
    assert compare(probe, batch)["clean"] > 300
