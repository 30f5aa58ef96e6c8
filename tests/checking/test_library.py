import contextlib
import datetime
import decimal
import enum
import json
import pickle
import random
import struct
import subprocess
import sys
from collections import OrderedDict

import msgspec
import pytest

from outcome_contract import (
    InvalidDocument,
    JournalFile,
    dumps,
    parse,
    parse_json,
    validate,
    validate_file,
    validate_json,
)
from outcome_contract.actions import validate_outcome
from outcome_contract.checking.rules.operation import _javascript_length
from outcome_contract.checking.shape import shape_checker
from tests.support.documents import (
    MAKERS,
    action,
    crowded_tree,
    journal,
    lines_of,
    operation,
    segment,
    text_of,
)
from tests.support.programs import ROOT, need


@pytest.fixture
def rng():
    return random.Random(1)


def found(validation):
    return [(problem.code, problem.pointer) for problem in validation.problems]


@pytest.mark.parametrize("contract", MAKERS)
def test_parse_and_dumps_keep_nulls_and_add_nothing(contract, rng):
    for _ in range(30):
        document = MAKERS[contract](rng)
        model = parse(document)
        assert json.loads(dumps(model)) == document
        assert parse_json(text_of(document), contract) == model
        assert validate(model).ok


def test_absent_keys_stay_absent_and_unknown_ones_leave_a_tree(rng):
    tree = segment(rng, 1)
    del tree["meta"], tree["children"]
    assert json.loads(dumps(parse(tree | {"colour": "red"}))) == tree


@pytest.mark.parametrize("result", ["1", '{"extra":[null]}', '"\\ud83d"', "1e999", "1" + "0" * 30])
def test_an_action_keeps_its_extra_keys(result, rng):
    text = text_of(action(rng)).decode()[:-1] + f',"extra":{result},"rows":[]}}'
    model = parse_json(text, "action-outcome")
    assert model.extra.keys() == {"extra", "rows"}
    assert dumps(model).endswith(f',"extra":{result},"rows":[]}}')
    assert dumps(msgspec.structs.replace(model, summary="x")).endswith('"rows":[]}')


def test_a_journal_comes_back_whole(rng):
    lines = list(journal(rng, 20))
    lines[0]["mark"] = True
    model = parse_json(b"\xef\xbb\xbf" + lines_of(lines) + b'{"type":"mess')
    assert isinstance(model, JournalFile)
    assert [json.loads(line) for line in dumps(model).splitlines()] == lines
    assert parse(lines, "journal") == model


def test_a_journal_of_repeated_scraps_has_each_counted_and_placed(rng):
    header, *entries = journal(rng, 2)
    validation = validate([header, *[1, {}] * 1000, *entries], "journal", max_problems=6)
    assert [problem.line for problem in validation.problems] == [2, 3, 3, 3, 3, 4]
    assert validation.omitted == 5000 - 6


def test_what_is_not_json_has_its_place_in_a_journals_list(rng):
    lines = [*journal(rng, 2), operation(rng) | {"evidence": float("nan")}]
    [problem] = validate(lines, "journal").problems
    assert (problem.code, problem.pointer, problem.line) == ("json.not-json", "/evidence", 4)


def test_a_message_among_clean_entries_must_be_utf8(rng):
    text = lines_of(journal(rng, 50, messages=1)).replace(b'"user"', b'"us\xffr"', 1)
    assert found(validate_json(text)) == [("json.encoding", "")]


def test_parse_raises_with_every_problem(rng):
    queued = action(rng) | {"state": "queued", "receipt": None, "effect": "private"}
    queued["postcondition"]["holds"] = None
    with pytest.raises(InvalidDocument, match="line 1, /receipt: found null") as raised:
        parse_json(text_of(queued))
    assert found(raised.value.validation) == [("action.needs-receipt", "/receipt")]
    assert pickle.loads(pickle.dumps(raised.value)).problems == raised.value.problems


def test_warnings_do_not_crowd_an_error_out_of_a_refusal(rng):
    tree = crowded_tree(rng)
    for attempt in (lambda: parse(tree), lambda: parse_json(text_of(tree))):
        with pytest.raises(InvalidDocument, match="it has 1 error:") as caught:
            attempt()
        assert found(caught.value) == [("segment.id", "/children/1000/id")]


def test_the_earlier_of_two_equal_keys_is_never_pointed_at(rng):
    text = b'{"goal":{"text":"a"},' + text_of(segment(rng, 1) | {"goal": {"kind": "Plan"}})[1:]
    [problem] = validate_json(text).problems
    assert (problem.pointer, problem.column) == ("/goal/text", text.index(b'{"kind":"Plan"}') + 1)
    wrapped = b'{"a":{"b":%b},"a":{}}' % text_of(segment(rng, 1))
    assert found(validate_json(wrapped, at="/a/b")) == [("contract.unknown", "")]


def test_a_warning_fails_only_a_strict_check(rng):
    document = action(rng) | {"state": "done", "effect": "private"}
    document.pop("error", None)
    document["postcondition"] = {"checked": False, "holds": None, "how": "not checked"}
    assert parse(document).state == "done"
    assert (validate(document).ok, validate(document, strict=True).ok) == (True, False)
    assert validate(document, strict=True, ignore=["action.done-unchecked"]).ok


@pytest.mark.parametrize(
    "value",
    [
        float("nan"),
        float("inf"),
        {1},
        b"x",
        datetime.date.min,
        decimal.Decimal(1),
        {1: 2},
        {None: 2},
        {True: 2},
        -float("inf"),
        object(),
    ],
    ids=lambda value: type(value).__name__,
)
def test_what_is_not_json_is_refused(value, rng):
    record = operation(rng) | {"evidence": {"secret": [value]}}
    assert found(validate(record)) == [("json.not-json", "/evidence")]
    assert found(validate(action(rng) | {"rows": [value]})) == [("json.not-json", "/rows/0")]
    with pytest.raises(InvalidDocument):
        parse(record)


@pytest.mark.parametrize("odd", [object(), float("nan"), float("-inf"), {1}, {(1, 2): 3}])
def test_what_is_not_json_is_refused_in_a_model_too(odd, rng):
    outcome = msgspec.structs.replace(parse(operation(rng)), evidence={"secret": odd})
    assert found(validate(outcome)) == [("json.not-json", "/evidence")]
    answer = msgspec.structs.replace(parse(action(rng)), extra={"rows": [odd]})
    assert found(validate(answer)) == [("json.not-json", "/rows/0")]


def test_one_infinity_is_found_among_many_floats(rng):
    value = action(rng) | {"rows": [rng.random() for _ in range(20_000)]}
    assert parse(value).extra["rows"] == value["rows"]
    value["rows"][7] = float("inf")
    assert found(validate(value)) == [("json.not-json", "/rows/7")]


def test_a_number_with_the_bytes_of_nan_inside_it_is_not_taken_for_one(rng):
    [lookalike] = struct.unpack(">d", bytes.fromhex("3fe0cb7ff8000000"))
    value = action(rng) | {"rows": [lookalike, *(rng.random() for _ in range(40_000))]}
    assert parse(value).extra["rows"] == value["rows"]
    value["rows"][-1] = float("nan")
    assert found(validate(value)) == [("json.not-json", "/rows/40000")]


@pytest.mark.parametrize("odd", [{1}, {1: 2}, [[b"x"]]], ids=repr)
def test_what_is_not_json_is_found_anywhere_in_a_large_value(odd, rng):
    rows = [{"text": "x" * 100} for _ in range(3000)]
    assert validate(action(rng) | {"rows": rows}).ok
    for extra in (
        {"odd": odd, "rows": rows},
        {"rows": rows, "odd": odd},
        {"rows": [odd, *rows]},
        {"rows": [*rows, odd]},
        {"odd": odd, "text": "x" * 300_000},
    ):
        assert [code for code, _ in found(validate(action(rng) | extra))] == ["json.not-json"]


def test_a_datetime_is_not_a_timestamp(rng):
    record = operation(rng) | {"timestamp": datetime.datetime.now(datetime.UTC)}
    assert found(validate(record, "operation-outcome")) == [("json.not-json", "/timestamp")]


def test_subclasses_and_tuples_are_json(rng):
    class Text(str):
        pass

    result = enum.StrEnum("Result", ["failed"]).failed
    record = operation(rng) | {"id": Text("a"), "result": result, "evidence": OrderedDict(a=(1, 2))}
    assert parse(record).evidence == {"a": [1, 2]}


def test_a_cycle_and_a_huge_integer_are_problems(rng):
    record = operation(rng)
    assert found(validate(record | {"durationMs": 10**5000})) == [
        ("json.number-range", "/durationMs")
    ]
    record["evidence"] = record
    assert found(validate(record)) == [("json.too-deep", "")]


def test_omitted_counts_what_is_not_listed(rng):
    validation = validate({"type": "operation_outcome"}, max_problems=2)
    assert (len(validation.problems), validation.omitted, validation.invalid) == (2, 7, 1)


def test_mistakes_in_the_call_raise():
    with pytest.raises(ValueError, match="none of that name"):
        validate({1}, "nonsense")
    with pytest.raises(TypeError, match="max_problems"):
        validate({}, max_problems=None)
    with pytest.raises(ValueError, match='did you mean "segment"'):
        validate_json(b"{}", "segmnet")
    with pytest.raises(ValueError, match=r'did you mean "segment\.id"'):
        validate_json(b"{}", ignore=["segment.ids"])
    with pytest.raises(TypeError, match="for a value, use validate"):
        validate_json({})
    with pytest.raises(FileNotFoundError):
        validate_file(ROOT / "missing.json")


def test_an_empty_file_is_no_pass(tmp_path):
    (tmp_path / "empty.jsonl").touch()
    assert not validate_file(tmp_path / "empty.jsonl").ok
    assert validate_file(ROOT / "examples/valid").documents == 5


def test_positions_count_code_points_and_follow_escaped_keys(rng):
    text = '{"a/b":"😀","id":1,\r\n "\\u0069d": 2, "type":"operation_outcome"}'
    places = {p.pointer: (p.line, p.column) for p in validate_json(text).problems}
    assert (places["/a~1b"], places["/id"], places["/result"]) == ((1, 2), (2, 13), (1, 1))


@pytest.mark.parametrize(
    ("text", "column", "cause"),
    [
        ('{"a":1,}', 7, "trailing comma"),
        ('{"a":1 // b\n}', 8, "comment"),
        ("{'a':1}", 2, "single or curly quote"),
        ('{"NaN":NaN}', 8, "found NaN"),
        ('{"a":True}', 6, "use true"),
        ('{"a":"b', 8, "ends before"),
        ("{\r\n", 2, "must be on one line"),
        ("{}\r{}\r", 3, "a CR alone"),
        ("```json\n{}", 1, "code fence"),
        ("{} {}", 4, "more after the end"),
        ('"\\\ud83d"', 2, "backslash"),
        ('{"a":"C:\\dir"}', 9, "backslash"),
    ],
)
def test_a_syntax_error_names_its_cause(text, column, cause):
    [problem] = validate_json(text).problems
    assert (problem.code, problem.column) == ("json.syntax", column)
    assert cause in problem.message


def test_numbers_are_measured_as_javascript_writes_them(rng):
    numbers = [0, -0.0, 1.0, 1e20, 1e21, 1e-6, 1e-7, 2**53 + 1, 10**25, 5e-324, -1.5e300, 100]
    numbers += [rng.uniform(-9, 9) * 10.0 ** rng.randint(-30, 30) for _ in range(2000)]
    numbers += [rng.randint(1, 99) * 10 ** rng.randint(0, 25) for _ in range(200)]
    script = "console.log(JSON.stringify(JSON.parse(fs.readFileSync(0)).map(n=>`${n}`.length)))"
    node = subprocess.check_output([need("node"), "-e", script], input=json.dumps(numbers).encode())
    assert [_javascript_length(number) for number in numbers] == json.loads(node)


def test_parse_is_typed_as_the_named_model(tmp_path):
    (tmp_path / "use.py").write_text(
        "from typing import assert_type\n"
        "from outcome_contract import ActionOutcome, Segment, parse, parse_json\n"
        "assert_type(parse_json(b'', 'segment'), Segment)\n"
        "assert_type(parse({}, 'action-outcome'), ActionOutcome)\n"
        "parse_json(b'', 'operation-outcome').duration_ms + 'ms'\n"
    )
    command = [sys.executable, "-m", "mypy", "--strict", "use.py"]
    lines = subprocess.run(
        command, cwd=tmp_path, capture_output=True, text=True
    ).stdout.splitlines()
    assert [line.split(": ")[0] for line in lines if ": error" in line] == ["use.py:5"]


@pytest.mark.parametrize("key", ["ax", "next", "rows"])
def test_no_depth_of_nesting_raises(key, rng):
    start = text_of(action(rng)).decode()[:-1]
    for depth in [128, *range(850, 1010)]:
        text = f'{start},"{key}":{"[" * depth}{"]" * depth}}}'
        validation = validate_json(text)
        assert depth > 128 or validation.ok == (key == "rows")
        assert len(validate_json(f"[{text}]", each=True).problems) <= 1
        with contextlib.suppress(InvalidDocument):
            assert parse_json(text).extra.keys() == {"rows"}


def test_a_huge_request_gets_only_its_first_fault():
    check = shape_checker({"type": "array", "items": {"properties": {"a": False}}})
    assert [problem.pointer for problem in check([{"a": 1}] * 2)] == ["/0/a", "/1/a"]
    assert [problem.pointer for problem in check([{"a": 1}] * 100_000)] == ["/0/a"]


def test_a_verdict_is_true_only_if_it_is_ok():
    valid = (ROOT / "examples/valid/action.json").read_bytes()
    assert validate_json(valid)
    assert validate_outcome(json.loads(valid))
    assert not validate({"ax": "outcome/1"})
    assert not validate_outcome({"ax": "outcome/1"})
