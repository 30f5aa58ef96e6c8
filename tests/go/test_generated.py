"""The `go` target of `outcomes generate`, held to the checker."""

import json
import random
import re
import subprocess
import sys

import pytest

from outcome_contract import Checker
from outcome_contract.errors import Refused
from tests.generate import fuzz
from tests.generate.projects import generated, in_go, places
from tests.go.module import go
from tests.support.programs import ROOT

TARGETS = {"go": "outcomes"}
PAST_INT64 = re.compile(r"\de\+\d\d|\d{19}")
HOSTILE = '*/ ` \\ " \0 \n//go:build ignore\n\u2028\ufeff # - 1. \ud83d'
AWKWARD = ["", "-", "1", "a,b", "a-b", "a_b", "A_B", "Extra", "marshalJSON", "type", HOSTILE[:-2]]


def compare(config, texts):
    """Each text gets the checker's problems; and a valid one comes back whole from its Go type."""
    checker, found = Checker.from_config(config), in_go(config.parent, texts)
    for text, answer in zip(texts, found, strict=True):
        expected = places(checker.validate_json(text).problems)
        assert places(answer["validation"]["problems"]) == expected, text
        if not expected and not ("does not fit" in answer["error"] and PAST_INT64.search(text)):
            assert answer["error"] == "<nil>", text
            assert answer["outcome"] == json.loads(text, parse_int=float), text
    return found


def test_it_agrees_over_generated_schemas_and_values(tmp_path):
    files, texts = fuzz.corpus(random.Random(2), operations=150, each=40, lookarounds=False)
    found = compare(generated(tmp_path, files, require=True, targets=TARGETS), texts)
    assert len({answer["type"] for answer in found}) > 75
    assert "SECRET" not in json.dumps([answer["validation"] for answer in found])


def test_awkward_names_and_text_stay_text(tmp_path):
    member = {"description": HOSTILE[:-2], "enum": [HOSTILE[:-2], "b", "B", ""]}
    odd = {
        "type": "object",
        "description": "- a list\n\n  indented\n# heading ``quoted'' " + "1. word " * 40,
        "properties": dict.fromkeys(AWKWARD, member),
        "required": AWKWARD[:2],
    }
    odd["properties"]["built"] = {"description": "+build ignore"}
    node = {"type": ["object", "null"], "properties": {"next": {"$ref": "#"}}}
    files = {"odd/keys.schema.json": odd, "odd/node.schema.json": node}
    values = [("keys", dict.fromkeys(AWKWARD, word)) for word in (HOSTILE[:-2], "", "c")]
    values += [("node", each) for each in (None, {}, {"next": {"next": None, "NEXT": 1}})]
    texts = [json.dumps(fuzz.record(f"odd/{name}", value)) for name, value in values]
    found = compare(generated(tmp_path, files, targets=TARGETS), texts)
    assert [answer["validation"]["ok"] for answer in found] == [True, True, False, True, True, True]


def test_large_ids_that_a_double_cannot_tell_apart(tmp_path):
    one = 1234567890123456789
    files = {"a/ids.schema.json": {"uniqueItems": True}, "a/id.schema.json": {"const": one}}
    values = [("ids", [one, one + 1]), ("ids", [one, one]), ("ids", [10**18, 1e18])]
    values += [("id", one), ("id", one + 1)]
    texts = [json.dumps(fuzz.record(f"a/{name}", value)) for name, value in values]
    found = compare(generated(tmp_path, files, targets=TARGETS), texts)
    assert [answer["validation"]["ok"] for answer in found] == [True, False, False, True, False]


def test_an_integer_past_int64_is_valid_but_an_error_to_parse(tmp_path):
    generated(tmp_path, {"a/b.schema.json": {"type": "integer"}}, targets=TARGETS)
    [answer] = in_go(tmp_path, [json.dumps(fuzz.record("a/b", 1e30))])
    assert answer["validation"]["ok"]
    assert "does not fit" in answer["error"]


@pytest.mark.parametrize(
    ("pattern", "said"),
    [
        ("a(?=b)", "lookahead"),
        ("(?:x|(?:a{40}b){30})", "over 1,000 repeats"),
        ("a{1,1001}", "over 1,000 repeats"),
        ("(?<!a)b", "lookbehind"),
        ("a{01}", "starts with 0"),
    ],
)
def test_a_pattern_that_go_cannot_run_is_refused(tmp_path, pattern, said):
    with pytest.raises(Refused, match=said):
        generated(tmp_path, {"a/b.schema.json": {"pattern": pattern}}, targets=TARGETS)
    assert not (tmp_path / "outcomes").exists()


def test_the_example_worker_reads_what_the_python_producer_wrote(tmp_path):
    team, journal = ROOT / "examples/team", tmp_path / "night.jsonl"
    subprocess.run([sys.executable, team / "producer/produce.py", journal], check=True)
    assert go("vet", "./...", cwd=team / "worker") == ""
    assert go("run", ".", journal, cwd=team / "worker") == "retry mail/1 to 12 recipients\n"
