"""Which files the command reads, and how it splits them."""

import os
import re
import shlex
from codecs import BOM_UTF8
from importlib import import_module
from itertools import product
from pathlib import Path

import pytest

from outcome_contract import validate_file
from outcome_contract._json import encode
from outcome_contract.checking.sources import find_files
from outcome_contract.checking.sources.opening import COMPRESSIONS
from tests.support.checks import check, listed
from tests.support.documents import action, analysis, journal, lines_of, operation, segment, text_of
from tests.support.evidence import record
from tests.support.programs import ROOT, outcomes


def test_a_folder_stands_for_its_json_files(save, rng):
    for name in ("a.json", "b.JSONL", "sub/c.NdJson", ".d.json"):
        save(name, text_of(operation(rng)))
    for name in ("notes.txt", ".git/e.json", "sub/node_modules/f.json", "build/g.json", "h.x.json"):
        save(name, b"junk")
    os.mkfifo("pipe.json")
    code, answer = check(".", "a.json", "--exclude", "build", "--exclude", "**/*.x.json")
    assert (code, answer["documents"]) == (0, 4)
    assert listed(check(".")[1], "source") == [("build/g.json",), ("h.x.json",)]


@pytest.mark.parametrize("path", sorted((ROOT / "examples").glob("*valid/*")), ids=lambda p: p.name)
def test_a_file_as_people_save_it_gives_the_clean_result(path, tmp_path):
    def result(data):
        (tmp_path / path.name).write_bytes(data)
        validation = validate_file(tmp_path / path.name)
        return (
            validation.ok,
            validation.documents,
            [(p.code, p.column) for p in validation.problems],
        )

    clean = path.read_bytes()
    assert result(clean)[0] == (path.parent.name == "valid")
    crlf = clean.replace(b"\n", b"\r\n")
    for data in (BOM_UTF8 + crlf, b"\n \n" + crlf.replace(b"\n", b"\n\r\n"), clean.rstrip()):
        assert result(data) == result(clean)
    for encoding in ("utf-16", "utf-16-be", "utf-32"):
        assert result(clean.decode().encode(encoding)) == (False, 1, [("json.encoding", 1)])


@pytest.mark.parametrize("suffix", COMPRESSIONS)
def test_a_compressed_file_is_read_as_a_stream(suffix, save, rng):
    compress = import_module(COMPRESSIONS[suffix]).compress
    good = lines_of([operation(rng)] * 500)
    data = compress(BOM_UTF8 + good) + compress(b"[]\n")  # joined, as by cat
    save("logs/a.json", text_of(operation(rng)))
    name = save(f"logs/b.JSONL{suffix}", data)
    assert [(p.source, p.line) for p in validate_file("logs").problems] == [(name, 501)]
    for damaged, words in ((data[:-9], "cut short"), (good, "damaged")):
        with pytest.raises(OSError, match=words):
            validate_file(save(name, damaged))
    [problem] = validate_file(save("c.jsonl", data)).problems
    assert "compressed" in problem.message


@pytest.mark.parametrize(
    ("name", "copies", "line", "words"),
    [("a.json", 0, 14, "jq -c ."), ("a.jsonl", 0, 1, "jq -c ."), ("a.jsonl", 2, 1, "--each"),
     ("a.jsonl", 900, 1, "jq -c '.[]'")],
)  # fmt: skip
def test_indented_values_in_a_stream_are_one_problem(name, copies, line, words, save):
    one = record({})
    text = text_of([one] * copies, indent=2) if copies else (text_of(one, indent=2) + b"\n\n") * 2
    [problem] = validate_file(save(name, text)).problems
    assert (problem.code, problem.line) == ("json.syntax", line)
    assert words in problem.message


def test_a_torn_first_line_hides_no_other(save, rng):
    validation = validate_file(save("a.jsonl", b'{"a":\n' + lines_of([operation(rng)] * 3)))
    assert (validation.documents, validation.invalid) == (4, 1)


def test_a_path_is_excluded_however_it_is_spelled(save, rng, tmp_path):
    save("data/good.json", text_of(operation(rng)))
    save("data/old/bad.json", b"{")
    Path("link").symlink_to(tmp_path)
    globs = [f"{tmp_path}/data/old", f"{tmp_path}/link/data/*/bad.json", "./data/old/", "old"]
    globs.append("old/**/bad.json")
    for named, glob in product(["data", ".", str(tmp_path / "data"), "link/data"], globs):
        assert [Path(file.path).name for file in find_files([named], [glob])] == ["good.json"]
    assert find_files(["data/old/bad.json"], globs[:1]) == []
    assert "Did not follow 1 link to a folder, such as link." in outcomes("validate", ".").stdout


def test_a_file_is_found_once_and_two_are_never_taken_for_one(save, tmp_path):
    for name in ("a.json", "deep/a.json", "deep/down/b.json", "-"):
        save(name, b"{}")
    Path("link").symlink_to("deep/down")
    different = ["link/../a.json", "a.json", "-", "./-"]
    again = [str(tmp_path / "a.json"), "deep/a.json", "./a.json"]
    assert [file.path for file in find_files([*different, *again])] == different


def test_the_hook_passes_when_there_is_nothing_to_check(save):
    entry = re.search("entry: outcomes (.+)", (ROOT / ".pre-commit-hooks.yaml").read_text())[1]
    hook = [*shlex.split(entry), save("package.json", b"{}"), save("empty.jsonl", b"")]
    assert outcomes(*hook).returncode == 3
    assert outcomes(*hook, "--exclude=package.json").returncode == 0
    save("outcomes.toml", b"[validate]\nskip-unknown = true\n")
    done = outcomes(*hook)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "There was no document to check.")
    assert outcomes(*hook, save("empty.json", b"")).returncode == 3


def test_a_bad_line_is_one_problem_and_the_rest_are_checked(save, rng):
    good = text_of(operation(rng))
    lines = [
        good[:50],
        good.replace(b"type", b"t\xe9pe"),
        b"",
        good,
        b"x" * (17 << 20),
        b"[]",
        good,
    ]
    code, answer = check(save("a.jsonl", b"\n".join(lines)))
    assert (code, answer["documents"], answer["invalid"]) == (3, 6, 4)
    assert listed(answer, "line", "code") == [
        (1, "json.syntax"),
        (2, "json.encoding"),
        (5, "json.too-large"),
        (6, "contract.unknown"),
    ]


def test_each_line_is_detected_whatever_came_before(rng):
    tree = segment(rng, 1)
    lines = [tree, tree | {"ax": "outcome/0"}, tree, tree | {"root": tree}, action(rng)]
    lines += [analysis(rng, 1), analysis(rng, 1) | {"type": "session"}, operation(rng)]
    assert listed(check(stdin=lines_of(lines))[1], "line", "code") == [
        (2, "action.version"),
        (4, "schema.required"),
        (7, "contract.unknown"),
    ]


def test_a_line_among_thousands_of_clean_ones_is_still_detected_and_decoded(save, rng):
    tree = text_of(segment(rng, 1))
    odd = [b'{"ax":"outcome/0",' + tree[1:], b'{"skipped":"\xff",' + tree[1:]]
    lines = [*[tree] * 1000, odd[0], *[tree] * 1000, odd[1]]
    problems = validate_file(save("a.jsonl", b"\n".join(lines))).problems
    assert [(each.line, each.code) for each in problems] == [
        (1001, "action.version"),
        (2002, "json.encoding"),
    ]


def test_another_tools_log_is_one_problem(save):
    log = lines_of([{"type": "user", "sessionId": "s", "message": "private"}] * 3)
    code, answer = check(save("log.jsonl", log))
    assert code == 3
    assert ["Claude Code" in message for (message,) in listed(answer, "message")] == [True]


def test_skipping_is_counted_and_is_no_pass(save, rng):
    save("package.json", b'{"name": "x"}')
    assert outcomes("validate", ".", "--skip-unknown").returncode == 2
    assert outcomes("validate", save("torn.json", b"{"), "--ignore", "json.syntax").returncode == 2
    done = outcomes(
        "validate", "package.json", save("a.json", text_of(action(rng))), "--skip-unknown"
    )
    assert (done.returncode, done.stdout.splitlines()[0]) == (0, "Skipped 1 document.")


def test_at_and_each_reach_wrapped_documents(save, rng):
    page = {"outcomes": [operation(rng), operation(rng) | {"result": "ok"}]}
    name = save("page.json", text_of(page, indent=1))
    assert "--at /outcomes --each" in check(name)[1]["problems"][0]["message"]
    code, answer = check(name, "--at", "/outcomes", "--each")
    assert (code, answer["documents"]) == (3, 2)
    [(pointer, line, column)] = listed(answer, "pointer", "line", "column")
    assert pointer == "/outcomes/1/result"
    assert Path(name).read_text().splitlines()[line - 1][column - 1 :] == '"ok",'
    assert check(name, "--at", "/outcomes/0")[0] == 0
    assert listed(check(name, "--at", "/rows")[1], "code") == [("contract.unknown",)]
    assert check(name, "--at", "outcomes")[0] == check("--each", stdin="[]")[0] == 2


def test_an_unreadable_path_outranks_an_invalid_one_and_stops_nothing(save):
    code, answer = check("missing.json", save("bad.json", b"{"))
    assert (code, answer["state"], answer["unreadable"]) == (2, "refused", ["missing.json"])
    assert listed(answer, "source") == [("bad.json",)]
    assert check(stdin=encode(answer))[0] == 0


def test_nothing_to_check_is_refused(save, rng):
    assert check(stdin=b"\n")[1]["error"]["code"] == "no-documents"
    assert check(".")[0] == check(save("empty.json", b""))[0] == 2
    good = save("a.json", text_of(operation(rng)))
    assert check(good, "empty.json")[0] == 3
    assert check(good, save("empty.jsonl", b""))[0] == 0


@pytest.mark.parametrize("kind", ["lines", "journal", "folder"])
def test_the_output_does_not_depend_on_jobs(kind, save, rng):
    entries = list(journal(rng, 26_000, messages=0.1 * (kind == "journal")))
    for index in range(100, len(entries), 4000):
        entries[index]["timestamp"] = "yesterday"
    entries[20_000] = entries[5] | {"parentId": entries[19_999]["id"]}
    lines = [text_of(entry) + b"\r\n" for entry in entries[kind != "journal" :]]
    lines[9000] = b"y" * (3 << 20) + b"\n"
    if kind == "folder":
        for start in range(0, len(lines), 50):
            save(f"{start}.jsonl", b"".join(lines[start : start + 50]))
    else:
        save("a.jsonl", b"".join(lines)[:-9])
    for limit in (1000, 5):
        one, three = (check(".", "--jobs", jobs, "--max-problems", limit) for jobs in (1, 3))
        assert one == three
        expected = {"lines": 9, "journal": 11, "folder": 8}[kind]
        assert len(one[1]["problems"]) + one[1]["omitted"] == expected
