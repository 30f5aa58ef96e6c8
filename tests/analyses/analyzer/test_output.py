import json
import random
import re

import pytest

from outcome_contract.analyses.analyzer.output import Accepted, Rejected, read_answer
from tests.support.documents import crowded_tree
from tests.support.trees import tree

TREE = tree(3, failures=1)
BARE = json.dumps(TREE)
PRETTY = json.dumps(TREE, indent=2)
WRONG = json.dumps(TREE | {"id": "S7"})


@pytest.mark.parametrize(
    "output",
    [
        BARE,
        f"\ufeff{PRETTY}\n\n".replace("\n", "\r\n"),
        json.dumps({"root": TREE}),
        json.dumps({"root": TREE, "session_id": "someone-else", "notes": None}),
        f"```json\n{PRETTY}\n```",
        f"\ufeff```\r\n{BARE}\r\n```\r\n",
        f"```json\n{BARE}\n",
        f"```json {BARE} ```",
        f"Here is the {{tree}}:\n\n  ```JSON\n{PRETTY}\n  ```\nAsk for {{more}}.",
        f"Here is the tree: {BARE}\nI hope that it helps.",
        f"I looked at {{the files}} first.\n{PRETTY}\nSee {{above}}.",
        f'{{"level":"info","message":"starting"}}\n{BARE}\n{{"level":"info"}}\n',
        f'{BARE}\n{{"event":"done","outcome":"success","root":"/tmp"}}\n',
        json.dumps({"tree": TREE}),
        json.dumps({"root": TREE}, indent=0),
        re.sub(r'"id": "[S0-9.]+", ', "", json.dumps({"tree": TREE})),
        json.dumps({"type": "result", "usage": {}, "structured_output": {"root": TREE}}),
        f"A draft:\n```json\n{WRONG}\n```\nCorrected:\n```json\n{BARE}\n```",
        f'```json\n{BARE}\n```\nI used:\n```json\n{{"tokens": 5}}\n```',
    ],
    ids=lambda output: ascii(output[:24]),
)
def test_a_tree_is_found_however_it_is_wrapped(output):
    assert read_answer(output.encode()) == Accepted(TREE, None)


@pytest.mark.parametrize("broken", ['{"step": oops}\n', '{"step":\n', '{"step": "open\n'])
def test_no_amount_of_broken_output_makes_a_draft_the_answer(broken):
    draft = json.dumps(tree(1))
    assert read_answer(f"{draft}\n{broken * 150}{BARE}".encode()) == Accepted(TREE, None)
    answer = read_answer(f"{draft}\n{broken * 30_000}{BARE}".encode())
    assert answer == Accepted(TREE, None) or "too many unfinished" in answer.problems[0]


def test_notes_and_backticks_inside_the_tree_are_kept():
    root = tree(1) | {"goal": {"text": "Explain ```json\n{ fences", "kind": "Plan"}}
    output = f"```json\n{json.dumps({'root': root, 'notes': 'Short.'}, indent=1)}\n```"
    assert read_answer(output.encode()) == Accepted(root, "Short.")


@pytest.mark.parametrize(
    "output",
    [b"", b"Not logged in.", b"\xff\xfe\0junk", b"[1, 2]", b'{"error": "quota"}', b"{" * 100_000],
    ids=lambda output: ascii(output[:24]),
)
def test_junk_is_no_attempt(output):
    assert read_answer(output) is None


@pytest.mark.parametrize(
    ("output", "start", "code"),
    [
        (WRONG, "/id: ", "segment.id"),
        (f'{{"root": {WRONG}}}', "/root/id: ", "segment.id"),
        (f'{{"root": {BARE}, "notes": 5}}', "/notes: ", "schema.type"),
        ('{"root": null}', "/root: ", "schema.type"),
        (PRETTY[:-40], "", "json.syntax"),
        (BARE[:-2], "", "json.syntax"),
        (f"```\n{BARE}\n```\nOr rather:\n```\n{WRONG}\n```", "/id: ", "segment.id"),
    ],
    ids=lambda text: ascii(text[:16]),
)
def test_a_faulty_tree_is_rejected_with_its_problem(output, start, code):
    answer = read_answer(output.encode())
    assert isinstance(answer, Rejected)
    [problem] = answer.problems
    assert problem.startswith(start)
    assert problem.endswith(f"({code})")


def test_a_long_list_of_problems_is_cut_and_counted():
    root = tree(1) | {"children": [tree(1)] * 60}
    problems = read_answer(json.dumps(root).encode()).problems
    assert (len(problems), problems[-1]) == (51, "and 10 more")


def test_an_error_is_named_however_many_warnings_come_first():
    [problem] = read_answer(json.dumps(crowded_tree(random.Random(1))).encode()).problems
    assert problem.startswith("/children/1000/id: ")
