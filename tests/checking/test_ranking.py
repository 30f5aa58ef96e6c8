"""When the list of problems is cut, errors outrank warnings, however the input is divided."""

import random
from collections import Counter

import pytest

from outcome_contract import validate_file, validate_json
from outcome_contract.checking import Options, Passage, Verdict
from outcome_contract.checking.sources import files
from outcome_contract.checking.sources.paths import find_files
from outcome_contract.findings import Finding
from outcome_contract_generated import codes
from tests.support.documents import segment, text_of


def tree(faults):
    """A tree with a child for each letter: `w` has a warning, `e` an error, and `.` neither."""
    leaf = segment(random.Random(0), 1) | {"trigger": {"kind": "New", "source": "user"}}
    changes = {"w": {"meta": {"model": "m" * 300}}, "e": {"goal": 1}, ".": {}}
    children = [leaf | {"id": f"S0.{n}"} | changes[fault] for n, fault in enumerate(faults)]
    return text_of(leaf | {"children": children})


def cut(problems, most):
    """The earliest errors, then the earliest warnings, in the order that they came in."""
    ranked = sorted(range(len(problems)), key=lambda n: problems[n].severity != "error")
    return sorted(ranked[:most])


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize(
    ("most", "listed"), [(0, ""), (1, "3"), (2, "35"), (3, "035"), (5, "01235"), (9, "012345")]
)
def test_in_one_document(most, listed, strict):
    validation = validate_json(tree("wwwewe"), max_problems=most, strict=strict)
    assert "".join(problem.pointer.split("/")[2] for problem in validation.problems) == listed
    assert (validation.ok, validation.omitted) == (False, 6 - len(listed))


def test_the_last_line_of_a_stream_is_listed_after_a_thousand_warnings(tmp_path):
    (path := tmp_path / "trees.jsonl").write_bytes(b"\n".join([tree("w" * 600)] * 2 + [b"{"]))
    validation = validate_file(path)
    assert (validation.problems[-1].code, validation.problems[-1].line) == ("json.syntax", 3)
    assert (len(validation.problems), validation.omitted) == (1000, 201)


def test_what_is_not_listed_is_not_worded():
    def unworded():
        pytest.fail("a finding was worded")

    warning = Finding(codes.SEGMENT_LONG_META, "", "listed")
    verdict = Verdict(Options(max_problems=1))
    verdict.add([warning], Passage(b""))
    later = verdict.later()
    later.add([Finding(warning.code, "", unworded)], Passage(b""))
    errors = [Finding(codes.SCHEMA_TYPE, "", wording) for wording in ("first", unworded)]
    later.add(errors, Passage(b""))
    verdict.absorb(later)
    assert [problem.message for problem in verdict.problems] == ["first"]
    assert verdict.omitted == {(warning.code, ""): 2, (codes.SCHEMA_TYPE, ""): 1}


@pytest.mark.parametrize("jobs", [1, 2])
def test_across_files_and_workers(tmp_path, monkeypatch, jobs):
    monkeypatch.setattr(files, "_TASK_BYTES", 20_000)
    monkeypatch.setattr(files, "_PARALLEL_BYTES", 1)
    rng = random.Random(1)
    for name, lines in enumerate([2, 3, 120, 1, 2, 2, 60, 3]):
        trees = (tree(rng.choices("w.e", [6, 3, 1], k=2)) for _ in range(lines))
        (tmp_path / f"{name}.jsonl").write_bytes(b"\n".join(trees))

    def check(most, jobs):
        options = Options(max_problems=most, excerpts=True)
        return files.check_files(find_files([str(tmp_path)]), options, jobs)[0]

    whole = check(10_000, 1)
    errors = sum(problem.severity == "error" for problem in whole.problems)
    for most in (3, errors, errors + 40):
        verdict, kept = check(most, jobs), cut(whole.problems, most)
        assert verdict.problems == [whole.problems[n] for n in kept]
        assert verdict.excerpts == [whole.excerpts[n] for n in kept]
        left_out = [(each.code, "") for n, each in enumerate(whole.problems) if n not in kept]
        assert verdict.omitted == Counter(left_out)
