"""Holds both paths to the reference validator, on seeded mutations of valid documents."""

import json
import random
from pathlib import Path

import jsonschema
import pytest

from codegen.source import Source, pairs_as_tuples, rewrite
from outcome_contract import catalogue, validate, validate_json
from outcome_contract._json import Unreadable, load, read, reading
from outcome_contract._json.pointers import child, lineage
from outcome_contract.checking.document_types import DOCUMENT_TYPES
from outcome_contract.checking.documents import two_paths
from outcome_contract.checking.shape import decider, shape_checker
from tests.support import documents
from tests.support.documents import text_of
from tests.support.mutations import mutate

pytestmark = pytest.mark.slow  # Thousands of generated cases.

ROOT = Path(__file__).parents[2]
MAKERS = documents.MAKERS | {
    "segment": lambda rng: documents.segment(rng, 4),
    "analysis": lambda rng: documents.analysis(rng, 2),
}
each_contract = pytest.mark.parametrize("contract", MAKERS)


def mutants(contract, count):
    rng = random.Random(f"differential {contract}")
    return (mutate(rng, MAKERS[contract](rng)) for _ in range(count))


def accepted_quickly(doctype, text):
    """The model that the quick path builds, or None if it passes the text on."""
    return two_paths(doctype, lambda refused: ([], None, None))(text)[2]


def reference(contract):
    """jsonschema on the published schema, without the parts that stand in for a rule."""
    schema = catalogue.schema(contract)
    shape_only = rewrite(schema, lambda n: {} if n.get("$comment", "").startswith("rule:") else n)
    return jsonschema.Draft7Validator(shape_only)


def faulted(validator, value):
    pointers = set()
    for error in validator.iter_errors(value):
        pointer = "".join(child("", step) for step in error.absolute_path)
        if error.validator == "required":
            pointers |= {
                child(pointer, k) for k in error.validator_value if k not in error.instance
            }
        elif error.validator == "additionalProperties":
            pointers |= {
                child(pointer, k) for k in error.instance.keys() - error.schema["properties"]
            }
        else:
            pointers.add(pointer)
    return {p for p in pointers if pointers.isdisjoint(list(lineage(p))[1:])}


@each_contract
def test_both_paths_agree_with_jsonschema(contract):
    doctype, validator, accepted, rejected = DOCUMENT_TYPES[contract], reference(contract), 0, 0
    shape_only = decider(contract, rules=lambda model: [], limit=lambda value: None)
    for document, _ in mutants(contract, 1000):
        text, expected = text_of(document), faulted(validator, document)
        found = shape_only(load(text))[1]
        assert sorted(finding.pointer for finding in found) == sorted(expected), text
        if model := accepted_quickly(doctype, text):
            assert not expected, text
            assert doctype.decide(load(text)) == (model, doctype.rules(model)), text
        accepted, rejected = accepted + bool(model), rejected + bool(expected)
    assert min(accepted, rejected) > 100


@each_contract
def test_the_published_schema_accepts_every_valid_document(contract):
    validator = jsonschema.Draft7Validator(catalogue.schema(contract))
    valid = [document for document, _ in mutants(contract, 400) if validate(document, contract).ok]
    assert len(valid) > 40
    assert [document for document in valid if not validator.is_valid(document)] == []


@each_contract
def test_one_shape_fault_gives_one_problem(contract):
    validator, single = reference(contract), 0
    for document, pointer in mutants(contract, 1000):
        # A new `error` on a done outcome, or a child with no keys, is more than one fault.
        if faulted(validator, document) == {pointer}:
            single += 1
            problems = validate_json(text_of(document), contract).problems
            assert [problem.pointer for problem in problems] == [pointer], document
    assert single > 300


@each_contract
def test_the_quick_path_accepts_no_damaged_text(contract):
    rng, doctype, validator = random.Random(contract), DOCUMENT_TYPES[contract], reference(contract)
    accepted = 0
    for _ in range(3000):
        extra = {} if contract == "operation-outcome" else {"skipped": ["é", 1.5, {"a": None}]}
        text = bytearray(text_of(MAKERS[contract](rng) | extra))
        at = rng.choice([rng.randrange(len(text)), len(text) - rng.randint(1, 30)])
        text[at : at + rng.randint(0, 2)] = rng.choice(
            [
                b"",
                b"\xff",
                b"\xed\xa0\x80",
                b"\\",
                b'"',
                b"\0",
                b"\n",
                b"0",
                b"-",
                b"e",
                b",",
                b"\\u",
            ]
        )
        if accepted_quickly(doctype, bytes(text)):
            accepted += 1
            try:
                value = load(bytes(text))
            except Unreadable:
                pytest.fail(f"accepted {text}")
            assert accepted % 5 or validator.is_valid(value), text
    assert accepted > 100


@each_contract
def test_a_value_gets_the_verdict_of_its_text(contract):
    def summary(validation):
        return validation.ok, [(problem.code, problem.pointer) for problem in validation.problems]

    for document, _ in mutants(contract, 300):
        for named in (contract, None):
            expected = summary(validate_json(json.dumps(document), named))
            assert summary(validate(document, named)) == expected, document


@each_contract
def test_the_generated_validator_says_what_fastjsonschema_does(contract):
    ours = decider(contract, rules=lambda model: [], limit=lambda value: None)
    theirs = shape_checker(rewrite(Source(ROOT).flat(contract), pairs_as_tuples))
    for document, _ in mutants(contract, 500):
        value = load(text_of(document))
        problems = [finding.problem() for finding in ours(value)[1]]
        assert sorted(map(repr, problems)) == sorted(map(repr, theirs(value))), document


def test_the_two_parsers_read_alike():
    def outcome(parser, text):
        try:
            return repr(parser(text))
        except Unreadable as error:
            return error.finding.code, error.finding.message, error.finding.offset

    pieces = [
        *(rb'{ } [ ] , : " \ - + . e E 0 1 -0 1.0 1e999 -1e-999 NaN true null "a" "a":'.split()),
        *(rb"\u \ud83d \uDE00 \u0000 \uffff \/ \x 18446744073709551616 9007199254740993.0".split()),
        *(b" ", b"\n", b"\r", b"\t", b"\f", b"\0", b"\x7f", b"\xff", b"\xed\xa0\x80"),
        *("é".encode(), "\ufeff".encode(), b"9" * 308, b"9" * 309, b"9" * 5000),
        *(rb"\ud83d\ude00", rb"\\ud83d", rb"\uDBFF", rb"\udc00", rb"\\"),
    ]
    rng, readable = random.Random("parsers"), 0
    for _ in range(20_000):
        frame = rng.choice([b"%b", b'"%b"', b"[%b]", b'{"a": %b}', b'{"%b": 1, "a": 2}'])
        text = frame % b"".join(rng.choices(pieces, k=rng.randrange(4)))
        expected = outcome(reading._read_slowly, text)
        assert outcome(read, text) == expected, text
        readable += isinstance(expected, str)
    assert 4000 < readable < 16_000
