"""`contracts.json` and `rules.json`: what is derived from them, and which slips are refused."""

import json
import pickle
import re
import shutil

import pytest

from codegen import emit_constants, emit_contracts, emit_messages, emit_rule_page
from codegen.errors import Unsupported
from codegen.source import Source
from outcome_contract import catalogue, validate_json
from outcome_contract_generated import messages
from tests.support.programs import ROOT

NOTE = {
    "title": "Note",
    "type": "object",
    "required": ["kind"],
    "properties": {"kind": {"type": "string", "const": "note"}},
}
NOTE_ENTRY = {"name": "note", "schema": "note.schema.json", "marks": [{"/kind": {"const": "note"}}]}


@pytest.fixture
def root(tmp_path):
    shutil.copytree(ROOT / "schemas", tmp_path / "schemas")
    return tmp_path


def change(root, name, edit):
    path = root / "schemas" / name
    edit(document := json.loads(path.read_bytes()))
    path.write_text(json.dumps(document))


def with_note(root, schema=NOTE, /, **entry):
    (root / "schemas/note.schema.json").write_text(json.dumps(schema))
    change(root, "contracts.json", lambda listed: listed["contracts"].append(NOTE_ENTRY | entry))
    return Source(root)


def generate(root):
    source = Source(root)
    for emitter in (emit_constants, emit_contracts, emit_messages, emit_rule_page):
        emitter.emit(source)


def test_one_entry_puts_a_contract_in_the_lists_the_detection_and_the_wording(root):
    source = with_note(root)
    assert source.documents[-1] == "note"
    assert source.lookup("validate-input#/properties/contract/enum")[-1] == "note"
    assert source.lookup("conformance-fixtures#/definitions/Contract/enum")[-2:] == ["note", None]

    exec(next(iter(emit_contracts.emit(source).values())), generated := {})
    assert generated["CONTRACTS"][-1] == generated["detect"]({"kind": "note"}) == "note"
    assert generated["detect"]({"kind": "note", "ax": 1}) == "action-outcome"
    assert generated["RIVAL_KEYS"]["note"][:2] == ("ax", "type")

    assert '"kind": "note", or a "root"' in source.messages()["contract_unknown_object"].parts[0]
    assert "and a note if its kind is note." in emit_rule_page.emit(source)["docs/rules.md"]


@pytest.mark.parametrize(
    ("schema", "entry", "complaint"),
    [
        (NOTE | {"required": []}, {}, "must require one of its marks"),
        (NOTE | {"title": "Memo"}, {}, 'with the title "Note"'),
        (
            NOTE | {"properties": NOTE["properties"] | {"type": {"type": "string"}}},
            {},
            "could be detected as operation-outcome",
        ),
        (NOTE, {"marks": [{"/kind": {"pattern": "n"}}]}, "cannot test"),
        (NOTE, {"marks": [{"/kind/deep": {}}]}, "is in an object"),
        (NOTE, {"marks": [{}]}, "top-level keys"),
        (NOTE, {"name": "segment", "schema": "segment.schema.json"}, "segment twice"),
    ],
)
def test_a_contract_that_detection_would_get_wrong_is_refused(root, schema, entry, complaint):
    with pytest.raises(Unsupported, match=complaint):
        with_note(root, schema, **entry)


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ({"message": "at most {max_segmnets}"}, "name of a limit"),
        ({"reason": "At most {segments}."}, "no limit named segments"),
        ({"message": "found {found:shown}"}, "not shown"),
        ({"message": "found {found:value} {found}"}, "two formats"),
        ({"message": "found {"}, "action_receipt_time"),
        ({"without_flags": {"other": "x"}}, "without_flags has other"),
        ({"stop": True}, "the key stop"),
        ({"severity": "warn"}, "its severity"),
        ({"checked_by": "schema"}, "shape_precedence"),
        ({"code": "segment.id"}, "twice"),
    ],
)
def test_a_slip_in_a_rule_is_refused(root, keys, complaint):
    def edit(stated):
        next(rule for rule in stated["rules"] if rule["code"] == "action.receipt-time").update(keys)

    change(root, "rules.json", edit)
    with pytest.raises(Unsupported, match=complaint):
        generate(root)


@pytest.mark.parametrize(
    ("sign", "complaint"),
    [
        ({"comment": "(?=#)"}, "not portable"),
        ({"comment": r"\s"}, "not portable"),
        ({"coment": "#"}, "needs the message json_syntax_coment"),
    ],
)
def test_a_slip_in_a_syntax_sign_is_refused(root, sign, complaint):
    change(root, "rules.json", lambda stated: stated["syntax_signs"].update(sign))
    with pytest.raises(Unsupported, match=complaint):
        generate(root)


def test_a_template_is_text_in_the_generated_code(root):
    template = "a \"quote\", a 'tick', {{braces}}, a \\n and {size:count} of {max_segments}"
    change(root, "rules.json", lambda stated: stated["rules"][-1].update(message=template))
    source = Source(root)
    exec(next(iter(emit_messages.emit(source).values())), generated := {})
    finding = generated[list(source.messages())[-1]]("", 1234)
    assert finding.message == "a \"quote\", a 'tick', {braces}, a \\n and 1,234 of 5,000"


def test_a_library_without_flags_is_never_told_to_use_them():
    source = Source(ROOT)
    for miss in source.near_misses:
        assert "--" not in source.messages(flags=False)[miss.message].parts[0]


def test_a_finding_is_worded_only_when_read_and_survives_pickling():
    assert messages.journal_too_large("", "no number").code == "journal.too-large"
    finding = messages.segment_id("/id", "S9", "S0").resting_on("/goal").at(3)
    copy = pickle.loads(pickle.dumps(finding))
    assert (copy.message, copy.rests_on, copy.offset) == (
        *('found "S9"; expected "S0", its position', ("/goal",), 3),
    )


@pytest.mark.parametrize("word", ["NaN", "Infinity", "-Infinity"])
def test_a_number_that_json_lacks_is_named(word):
    [problem] = validate_json(f'["NaN", {word}]').problems
    assert (problem.message.partition(",")[0], problem.column) == (f"found {word}", 9)


@pytest.mark.parametrize(
    ("text", "start", "column"),
    [(r'"\u00e9', "the text ends", 8), (r'"\u12"', "found a backslash", 2)],
)
def test_a_unicode_escape_is_blamed_only_if_it_is_wrong(text, start, column):
    [problem] = validate_json(text).problems
    assert (problem.message[: len(start)], problem.column) == (start, column)


def test_the_published_rules_hold_nothing_meant_for_the_emitters():
    published = json.loads((ROOT / "generated/schemas/rules.json").read_bytes())["rules"]
    assert {key for rule in published for key in rule} == set(catalogue.schema("rule")["required"])


def test_some_language_uses_every_message_and_phrase():
    """Names are compared without case or underscores, since each language spells them its way."""
    folders = ("src", "typescript/src", "generated/python", "generated/typescript")
    files = (path for folder in folders for path in (ROOT / folder).rglob("*.[ptj][ys]"))
    used = {
        name.replace("_", "").lower()
        for path in files
        for name in re.findall(r"\b(?:messages|phrases)\.(\w+)", path.read_text("utf-8"))
    }
    source = Source(ROOT)
    names = {*source.messages(), *source.phrases} - source.syntax_signs.keys()
    assert {name for name in names if name.replace("_", "") not in used} == set()
