"""`Checker`: its settings, its threads, and that it takes each step once for a document."""

import json
import pickle
import random
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from outcome_contract import Checker, InvalidDocument, parse, parse_json, validate, validate_json
from outcome_contract.checking.rules.operation import _check_evidence
from tests.support.documents import MAKERS, action, journal, lines_of, operation, segment, text_of

INVALID = Path(__file__).parents[2] / "examples/invalid/segment.json"


@pytest.fixture
def rng():
    return random.Random(11)


def codes(result):
    return [problem.code for problem in result.problems]


def steps(call):
    """How often `call` encodes, detects, enters the fork, reads, and runs a tree's checks."""
    names = {
        ("values", "text_of"): "encode",
        ("detection", "detect_quickly"): "detect",
        ("documents", "_fork.<locals>.check"): "quick",
        ("documents", "all_clean"): "quick for many",
        ("reading", "read"): "read",
        ("segment", "tree_limit"): "decide",
        ("segment", "check_tree"): "rules",
    }
    counts = Counter()

    def count(frame, event, _):
        where = Path(frame.f_code.co_filename).stem, frame.f_code.co_qualname
        if event == "call" and where in names:
            counts[names[where]] += 1

    sys.setprofile(count)
    try:
        call()
    except InvalidDocument:
        counts["refused"] += 1
    finally:
        sys.setprofile(None)
    return counts


def test_each_step_is_taken_once_for_an_invalid_document():
    text = INVALID.read_bytes()
    value, once = json.loads(text), Counter(["quick", "read", "decide", "rules"])
    assert steps(lambda: parse(value)) == once + Counter(["encode", "detect", "refused"])
    assert steps(lambda: parse_json(text, "segment")) == once + Counter(["refused"])
    assert steps(lambda: validate(value)) == once + Counter(["encode"])
    assert steps(lambda: Checker().validate_json(text)) == once + Counter(["detect"])


def test_a_broken_rule_needs_no_deciding_path(rng):
    tree = segment(rng, 3) | {"id": "root"}
    assert steps(lambda: validate(tree)) == Counter(["quick", "rules", "encode"])


def test_a_journal_is_parsed_in_one_pass(rng):
    text = lines_of(journal(rng, 5))
    assert steps(lambda: parse_json(text, "journal")) == {"quick": 1, "quick for many": 2}


@pytest.mark.parametrize("contract", MAKERS)
def test_every_way_in_agrees(contract, rng, tmp_path):
    document = MAKERS[contract](rng)
    (tmp_path / "saved.json").write_bytes(text := text_of(document))
    for checker in (Checker(contract), Checker(), pickle.loads(pickle.dumps(Checker(contract)))):
        for given in (text, text.decode(), bytearray(text), b"\xef\xbb\xbf" + text + b"\r\n"):
            assert checker.validate_json(given).ok
            assert checker.parse_json(given) == checker.parse(document) == parse(document)
        assert checker.validate(document) == checker.validate_file(tmp_path / "saved.json")
        assert codes(checker.validate_json(b" \n")) == ["json.empty"]
        with pytest.raises(TypeError, match="for a value, use validate"):
            checker.validate_json(document)


def test_a_mistake_in_the_settings_is_refused_at_once():
    with pytest.raises(ValueError, match="segment"):
        Checker("segmnet")
    with pytest.raises(ValueError, match=r"no\.such-rule"):
        Checker(ignore=["no.such-rule"])
    with pytest.raises(TypeError, match=r'"strct" \(did you mean "strict"'):
        Checker(strct=True)
    with pytest.raises(TypeError, match="exclude"):
        Checker(exclude="*.lock.json")


def test_parse_follows_the_settings(rng):
    tree = segment(rng, 1)
    tree["meta"]["model"] = "m" * 201
    assert Checker().parse(tree).id == "S0"
    with pytest.raises(InvalidDocument, match="it has 1 warning:\n  /meta/model"):
        Checker(strict=True).parse(tree)
    assert Checker(ignore=["segment.id"]).parse(tree | {"id": "root"}).id == "root"
    assert Checker(at="/tree").parse({"tree": tree}) == parse(tree)
    with pytest.raises(InvalidDocument, match=r"contract\.unknown"):
        Checker(at="/tree", ignore=["contract.unknown"]).parse({})
    with pytest.raises(ValueError, match="leave out each"):
        Checker(each=True).parse([tree])


def test_parse_never_gives_a_model_with_stand_ins(rng):
    checker, faulty = Checker(ignore=["schema.type"]), operation(rng) | {"durationMs": "12"}
    assert checker.validate(faulty).ok
    with pytest.raises(InvalidDocument, match=r"schema\.type"):
        checker.parse(faulty)


def test_a_kept_checker_does_not_follow_a_list_that_changes(rng):
    tree, ignore = segment(rng, 1) | {"id": "root"}, ["segment.id"]
    assert validate(tree, ignore=ignore).ok
    ignore.clear()
    assert not validate(tree, ignore=ignore).ok


def test_threads_share_a_checker_and_no_verdict(rng):
    clean = text_of(action(rng))
    cases = [
        (clean, []),
        (clean[:-1] + b',"rows":"\xff"}', ["json.encoding"]),
        (clean[:-1] + b',"rows":[1]}', []),
        (clean.replace(b'"summary"', b'"title"'), ["schema.required"]),
    ]
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as pool:
            for _ in range(20):
                results = list(pool.map(Checker("action-outcome").validate_json, dict(cases)))
                assert [codes(result) for result in results] == list(dict(cases).values())
                assert results[0].problems is not results[2].problems
    finally:
        sys.setswitchinterval(interval)


def test_the_shortcuts_for_evidence_agree_with_its_walk(rng):
    leaves = [b"1e20", b"1E-6", b"9" * 16, b"9" * 309, b"0.5", b'"},{"', b'"]"', b'"\\"}"', b"{}"]
    wraps = [b"[%b]", b'{"":%b}', b'["}",%b]', b"[{},%b]", b"[ [] , %b]", b'{"},{":%b}']
    envelope = text_of(operation(rng) | {"id": "", "parentId": "", "evidence": None})[:-5]
    seen = set()
    for _ in range(400):
        leaf = rng.choice(leaves)
        count = rng.choice([1, 1, 380, rng.randint(7000, 8300) // (len(leaf) + 1)])
        text = leaf if count == 1 else b"[%b]" % b",".join([leaf] * count)
        kinds = rng.sample(wraps, rng.randint(1, 2))
        for _ in range(rng.choice([0, 2, 30, 31, 32])):
            text = rng.choice(kinds) % text
        expected = [finding.code for finding in _check_evidence(json.loads(text))]
        assert codes(validate_json(envelope + text + b"}")) == expected
        assert codes(validate(json.loads(envelope + text + b"}"))) == expected
        seen.update(expected or ["valid"])
    assert len(seen) >= 4
