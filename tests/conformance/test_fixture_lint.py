"""The fixtures are well-formed and complete. Nothing here runs the checker."""

import json
import subprocess
from collections import Counter

import jsonschema
import pytest

from codegen.source import Source
from outcome_contract.conformance import load_cases
from tests.support.programs import ROOT, need

CASES = load_cases()
BY_ID = {case.id: case for case in CASES}
FILES = sorted((ROOT / "conformance" / "cases").rglob("*.json"))
CATALOGUE = json.loads((ROOT / "schemas" / "rules.json").read_bytes())
LIMITS = Source(ROOT).limits
RULES = {rule["code"]: rule for rule in CATALOGUE["rules"]}


def topic(case):
    return case.id.rpartition("/")[0]


def unique_keys(pairs):
    assert len(dict(pairs)) == len(pairs)
    return dict(pairs)


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_file_fits_its_schema_and_any_json_library_can_read_it(path):
    schema = (ROOT / "schemas" / "conformance" / "conformance-fixtures.schema.json").read_bytes()
    value = json.loads(path.read_bytes(), object_pairs_hook=unique_keys)
    jsonschema.validate(value, json.loads(schema))
    json.dumps(value, ensure_ascii=False, allow_nan=False).encode()  # Refuses a lone surrogate.
    assert path.stat().st_size < 16_000


def test_ids_are_unique():
    assert [id for id, count in Counter(case.id for case in CASES).items() if count > 1] == []


def test_a_case_has_one_input_and_edits_only_values():
    for case in CASES:
        sources = case.recipe.keys() & {"document", "lines", "text", "base64"}
        assert len(sources) == 1, case.id
        if case.recipe.keys() & {"set", "raw", "remove"}:
            assert sources <= {"document", "lines"}, case.id


def test_no_topic_has_the_same_input_twice():
    first = {}
    for case in CASES:
        assert first.setdefault((topic(case), case.contract, hash(case.data())), case.id) == case.id


def test_base64_is_only_for_bytes_that_are_not_text():
    for case in CASES:
        if not case.is_text:
            with pytest.raises(UnicodeDecodeError):
                case.data().decode()


def test_the_verdict_follows_from_the_problems():
    for case in CASES:
        for problems in {case.problems, case.or_problems or case.problems}:
            errors = [code for code, _ in problems if RULES[code]["severity"] == "error"]
            assert case.ok == (not errors), case.id


@pytest.mark.parametrize("code", [code for code, rule in RULES.items() if rule["portable"]])
def test_a_rule_is_broken_alone_and_kept_nearby(code):
    broken = {topic(case) for case in CASES if [p.code for p in case.problems] == [code]}
    assert broken & {topic(case) for case in CASES if not case.problems}


def depth(value):
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return 1 + max(map(depth, inner), default=0)


def segment_depth(segment):
    return 1 + max(map(segment_depth, segment.get("children", ())), default=0)


def parsed(measure):
    return lambda case: measure(json.loads(case.text()))


# For each limit: the case on it, the case one past it, and how to measure them.
SIDES = {
    "max_document_bytes": (
        "json/limits/16-mib",
        "json/limits/past-16-mib",
        lambda case: len(case.text().strip("\ufeff\r\n").encode()),
    ),
    "max_zi_journal_bytes": ("journal/size/64-mib", "journal/size/past-64-mib", lambda c: c.size),
    "max_operation_id_bytes": (
        "operation/operation-id/256-bytes-of-emoji",
        "operation/operation-id/257-bytes-of-emoji",
        parsed(lambda value: len(value["operationId"].encode())),
    ),
    "max_evidence_bytes": (
        "operation/evidence-size/8192-bytes",
        "operation/evidence-size/8193-bytes",
        parsed(lambda value: len(json.dumps(value["evidence"]))),
    ),
    "max_evidence_depth": (
        "operation/evidence/scalar-at-level-32",
        "operation/evidence/scalar-at-level-33",
        parsed(lambda value: depth(value["evidence"])),
    ),
    "max_evidence_values": (
        "operation/evidence/4096-values",
        "operation/evidence/4097-values",
        parsed(lambda value: 1 + len(value["evidence"])),
    ),
    "max_segments": (
        "segment/ceilings/5000-segments",
        "segment/ceilings/5001-segments",
        parsed(lambda value: 1 + len(value["children"])),
    ),
    "max_segment_depth": (
        "segment/ceilings/32-levels",
        "segment/ceilings/33-levels",
        parsed(segment_depth),
    ),
    "max_meta_chars": (
        "segment/meta/model-of-200",
        "segment/meta/model-of-201",
        parsed(lambda value: len(value["meta"]["model"])),
    ),
    "max_notes_chars": (
        "analysis/payload/notes-of-1000",
        "analysis/payload/notes-of-1001",
        parsed(lambda value: len(value["notes"])),
    ),
    "max_next_steps": (
        "action/parts/1000-steps",
        "action/parts/1001-steps",
        parsed(lambda value: len(value["next"])),
    ),
}


# A request is not a document, and the least depth has only one certain side.
@pytest.mark.parametrize(
    "name", sorted(CATALOGUE["limits"].keys() - {"max_request_bytes", "min_json_depth"})
)
def test_a_limit_has_a_case_on_each_side(name):
    at, past, measure = SIDES[name]
    assert (measure(BY_ID[at]), len(BY_ID[at].problems)) == (LIMITS[name], 0)
    assert (measure(BY_ID[past]), len(BY_ID[past].problems)) == (LIMITS[name] + 1, 1)


def test_the_least_depth_has_a_valid_case():
    case = BY_ID["json/limits/128-levels-of-arrays"]
    assert (parsed(depth)(case), case.ok) == (LIMITS["min_json_depth"], True)


def test_every_generic_audience_has_a_case():
    for who in CATALOGUE["generic_audiences"]:
        case = BY_ID[f"action/audience/{who.replace(' ', '-')}"]
        assert json.loads(case.text())["audience"]["who"] == who


@pytest.mark.parametrize(
    ("trait", "needle"),
    [
        ("an astral character", "😀"),
        ("a lone surrogate", '\\ud83d"'),
        ("a byte order mark", "\ufeff{"),
        ("CRLF", "}\r\n"),
        ("a number past a double", "1e999"),
        ("whitespace that only JavaScript trims", "\u00a0"),
    ],
)
def test_awkward_text_is_in_both_valid_and_invalid_cases(trait, needle):
    small = [case for case in CASES if case.is_text and case.size < 2**20]
    verdicts = {case.ok and not case.problems for case in small if needle in case.text()}
    assert verdicts == {True, False}, trait


def test_javascript_measures_evidence_as_the_cases_say():
    cases = [case for case in CASES if topic(case) == "operation/evidence-size"]
    script = """
        for (const line of require("fs").readFileSync(0, "utf8").split("\\n"))
            console.log(Buffer.byteLength(JSON.stringify(JSON.parse(line).evidence)));
    """
    lines = b"\n".join(case.data() for case in cases)
    done = subprocess.run([need("node"), "-e", script], input=lines, capture_output=True)
    sizes = [LIMITS["max_evidence_bytes"] + (not case.ok) for case in cases]
    assert list(map(int, done.stdout.split())) == sizes
