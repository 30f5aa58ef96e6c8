"""What the fixtures cannot say: values in memory, options, messages and typed documents."""

import json
import random

import pytest
from msgspec import to_builtins

from outcome_contract import validate, validate_json
from tests.generate.fuzz import record
from tests.support import documents
from tests.support.differential import said
from tests.support.mutations import mutate

OPERATION = documents.operation(random.Random(1))
JOURNAL = list(documents.journal(random.Random(1), 3, messages=0))


def test_values_get_the_messages_that_python_gives_and_in_its_order(project):
    rng = random.Random(1)
    given = []
    for name, make in list(documents.MAKERS.items()) * 100:
        document = make(rng, 3) if name in ("segment", "analysis") else make(rng)
        given.append([mutate(rng, mutate(rng, document)[0])[0], name])
    theirs = project.evaluate("return input.map((job) => validate(...job).problems);", given)
    for job, answer in zip(given, theirs, strict=True):
        assert [*map(said, answer)] == [*map(said, to_builtins(validate(*job).problems))]


def test_misspellings_get_the_hints_that_python_gives(project):
    rng = random.Random(1)

    def garbled(word):
        letters = rng.sample(word, len(word)) if rng.random() < 0.3 else list(word)
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(letters) + 1)
            letters[at : at + rng.randint(0, 2)] = rng.choice(word + "ßİ😀_E")
        return "".join(letters)

    given = [
        {garbled(key) if rng.random() < 0.3 else key: part for key, part in OPERATION.items()}
        | {"result": garbled(rng.choice(["succeeded", "failed", "cancelled"]))}
        for _ in range(300)
    ]
    theirs = project.evaluate(
        'return input.map((v) => validate(v, "operation-outcome").problems.map((p) => p.message));',
        given,
    )
    ours = [[p.message for p in validate(value, "operation-outcome").problems] for value in given]
    assert theirs == ours
    assert str(ours).count("did you mean") > 300


def test_syntax_errors_are_placed_and_explained_as_in_python(project):
    texts = [
        *('{"a": 1,}', "[1,\n ]", '{\n "😀": NaN}', "{'a': 1}", '{"a": True}', '{"a" 1}', "{a: 1}"),
        *('{"a": 1} {}', '{"a": "b\nc"}', '{"a": "C:\\dir"}', '{"a": [1 2]}', '{"a": "b', "[1}"),
        *("[-Infinity]", "[Infinity]", "[1 NaN]", "[-NaN]", '"\\u12"', '"\\', "[1,\xa0]", "[\x0c"),
        *("{\n", "[\r\n", "{", "{}\r{}\r", "{}\r\n{}"),
        *("// note\n{}", "```json\n{}\n```", '{"a":\xa01}', '{"a": }', '[{}, [], {"a": [[]]}, 01]'),
    ]
    given = [list(text.encode()) for text in texts] + [[0x22, 0xE9, 0x22], [0x5B, 0x22, 0xE2, 0x82]]
    theirs = project.evaluate(
        "return input.map((bytes) => validateJson(new Uint8Array(bytes).buffer).problems[0]);",
        given,
    )
    for data, problem in zip(map(bytes, given), theirs, strict=True):
        (ours,) = validate_json(data).problems
        assert problem == {key: getattr(ours, key) for key in problem}
        assert "column" in problem


def test_no_message_shows_evidence(project):
    text = json.dumps(OPERATION | {"evidence": {"hunter2": "hunter2"}})
    texts = [text.replace(': "hunter2"', f": {bad}") for bad in ("hunter2", "1e999", '"hunter2\n"')]
    theirs = project.evaluate(
        """const [operation, texts] = input, evidence = { hunter2: [new Date()] };
        return [validate({ ...operation, evidence }), ...texts.map((text) => validateJson(text))];
        """,
        [OPERATION, texts],
    )
    assert [validation["ok"] for validation in theirs] == [False] * 4
    assert "hunter2" not in json.dumps(theirs)


def test_only_plain_json_passes_in_memory(project):
    project.evaluate(
        """const faults = (value) => validate(value).problems.map((p) => `${p.code} ${p.pointer}`);
        const strangers = [NaN, Infinity, 1n, new Date(), new Map(), () => {}, Symbol()];
        for (const id of [...strangers, new (class Id {})(), new String("a")]) {
          assert.deepEqual(faults({ ...input, id }), ["json.not-json /id"]);
        }
        assert.deepEqual(faults({ ...input, id: [1, , 2] }), ["json.not-json /id/1"]);
        assert.deepEqual(faults(undefined), ["json.not-json "]);
        assert.deepEqual(faults({ ...input, other: undefined }), []);
        assert.deepEqual(faults({ ...input, evidence: undefined }), ["schema.required /evidence"]);
        assert.deepEqual(faults({ ...input, id: "é".repeat(2 ** 23) }), ["json.too-large "]);
        assert.deepEqual(faults(Object.assign(Object.create(null), input)), []);

        const { runInNewContext } = await import("node:vm");
        assert.deepEqual(faults(runInNewContext(`(${JSON.stringify(input)})`)), []);
        const bytes = [...Buffer.from(JSON.stringify(input))];
        assert(validateJson(runInNewContext(`new Uint8Array([${bytes}])`)).ok);

        input.evidence = [input, input];
        assert.deepEqual(faults(input), ["json.too-deep "]);""",
        OPERATION,
    )


def test_a_raw_lone_surrogate_in_evidence_counts_as_its_escape(project):
    project.evaluate(
        r"""const fits = (count) =>
          validateJson(JSON.stringify(input).replace("@", "\ud83d".repeat(count))).ok;
        assert.deepEqual([fits(1365), fits(1366)], [true, false]);""",
        OPERATION | {"evidence": "@"},
    )


@pytest.mark.parametrize(
    "options",
    [
        {"strict": True},
        {"max_problems": 1},
        {"max_problems": 0},
        {"ignore": ["schema.required", "action.done-unchecked"], "strict": True},
        {"ignore": ["json.syntax", "json.empty", "contract.unknown", "journal.version"]},
    ],
    ids=str,
)
def test_options_work_as_in_python(project, options):
    warned = documents.action(random.Random(1)) | {"state": "done"}
    warned["postcondition"]["checked"] = False
    warned.pop("error", None)
    values = [warned, {"goal": {}}, {}, JOURNAL[0] | {"version": 3}, OPERATION]
    texts = ["", "{", f"{json.dumps(JOURNAL[0])}\n{{\n[]\n", *map(json.dumps, values)]
    theirs = project.evaluate(
        """const [texts, { max_problems, ...options }] = input;
        return texts
          .map((text) => validateJson(text, undefined, { ...options, maxProblems: max_problems }))
          .map((v) => [v.ok, v.documents, v.invalid, v.problems.map((p) => p.code), v.omitted]);""",
        [texts, options],
    )
    ours = (validate_json(text, **options) for text in texts)
    assert theirs == [
        [v.ok, v.documents, v.invalid, [p.code for p in v.problems], v.omitted] for v in ours
    ]


def test_a_mistaken_call_says_what_to_do(project):
    project.evaluate(
        """assert.throws(() => validate({}, "segmnt"), /did you mean "segment"/);
        assert.throws(() => validate({}, "constructor"), RangeError);
        assert.throws(() => validate({}, null, { ignore: ["segment.ids"] }), /mean "segment.id"/);
        assert.throws(() => validate({}, null, { ignore: "segment.id" }), /expected an array/);
        assert.throws(() => validateJson({}), /for a value, use validate/);"""
    )


def test_parse_gives_the_document_or_every_problem(project):
    project.evaluate(
        r"""const [header, ...entries] = input;
        const text = input.map((line) => `${JSON.stringify(line)}\r\n`).join("");
        assert.deepEqual(parseJson(`\ufeff${text}{"type":"mess`), { header, entries });
        assert.deepEqual(parse(input, "journal"), { header, entries });
        assert.deepEqual(parse({ header, entries }, "journal"), { header, entries });
        assert.deepEqual(parseJson(JSON.stringify(entries[0])), entries[0]);

        entries[1].parentId = "lost";
        entries[2]["\x1b[2J"] = 1;
        assert.throws(() => parse(input, "journal"), (error) => {
          assert(error instanceof InvalidDocument);
          assert.deepEqual(error.validation, validate(input, "journal"));
          assert.deepEqual(error.problems.map(({ line }) => line), [3, 4]);
          assert.match(error.message, /2 errors:\n  line 3, \/parentId: .*\[journal.chain\]/);
          return !error.message.includes("\x1b");
        });""",
        JOURNAL,
    )


def test_warnings_do_not_crowd_an_error_out_of_a_refusal(project):
    tree = documents.crowded_tree(random.Random(1))
    said = project.evaluate("try { parse(input); } catch (error) { return error.message; }", tree)
    assert "it has 1 error:\n  /children/1000/id" in said


@pytest.mark.parametrize("most", [0, 1, 2, 1000, 1001])
def test_errors_outrank_warnings_in_a_list_that_is_cut(project, most):
    tree = documents.crowded_tree(random.Random(1))
    theirs = project.evaluate(
        "return validate(input[0], null, input[1]);", [tree, {"maxProblems": most}]
    )
    ours = validate(tree, max_problems=most)
    assert [p["pointer"] for p in theirs["problems"]] == [p.pointer for p in ours.problems]
    assert [p["severity"] for p in theirs["problems"]].count("error") == min(most, 1)
    assert (theirs["ok"], theirs["omitted"]) == (False, ours.omitted)


def test_standard_schemas_give_the_value_or_issues_with_paths(project):
    tree = documents.segment(random.Random(1), 2) | {"meta": {"model": "m" * 201}}
    project.evaluate(
        """const [tree, lines] = input, [header, ...entries] = lines;
        const issues = (schema, value) =>
          schema["~standard"].validate(value).issues.map(({ code, path }) => [code, ...path]);
        assert.deepEqual(segmentSchema["~standard"].validate(tree), { value: tree });

        tree.children[0].id = "S1";
        assert.deepEqual(issues(segmentSchema, tree), [["segment.id", "children", 0, "id"]]);
        assert.deepEqual(issues(actionOutcomeSchema, null), [["schema.type"]]);
        entries[0]["a/b"] = 1;
        const unknown = "schema.unknown-key";
        assert.deepEqual(issues(operationOutcomeSchema, entries[0]), [[unknown, "a/b"]]);
        assert.deepEqual(issues(journalSchema, lines), [[unknown, 1, "a/b"]]);
        const file = { header, entries };
        assert.deepEqual(issues(journalSchema, file), [[unknown, "entries", 0, "a/b"]]);""",
        [tree, JOURNAL],
    )


def test_assert_valid_says_what_is_wrong_and_follows_strict(project):
    body = """
        const unchecked = outcome({ action: "a.b", state: "done", summary: "Done." });
        assertValid(unchecked);
        const calls = [[{ ...unchecked, next: 1 }], [unchecked, undefined, { strict: true }]];
        return calls.map((given) => {
          try { assertValid(...given); } catch (error) { return error.message; }
        });"""
    error, warning = project.evaluate(body)
    assert error.endswith("1 error:\n  /next: found 1; expected an array [schema.type]")
    assert "1 warning:\n  /postcondition/checked: " in warning


def test_evidence_that_grows_when_it_is_rewritten_is_held_to_the_byte_limit(project):
    """Each text is under the limit as it stands, so only its rewriting can pass it."""
    body = """return ["1e3", "1e-3", "1e20", "100", '"\\ud83d"', '"é"'].map((item) => {
        const text = (count) => input.replace("null}", `[${Array(count).fill(item)}]}`);
        const each = Buffer.byteLength(JSON.stringify(JSON.parse(item))) + 1;
        const most = Math.floor((limits.MAX_EVIDENCE_BYTES - 1) / each);
        return [most, most + 1].map((count) => validateJson(text(count)).ok);
    });"""
    text = json.dumps(record("a/b", None))
    assert project.evaluate(body, text) == [[True, False]] * 6
