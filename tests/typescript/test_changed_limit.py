"""A limit stands once, in schemas/, and both languages follow it."""

import json
import random
import shutil
import sys

from outcome_contract import validate
from tests.support import documents
from tests.support.programs import ROOT
from tests.typescript.package import install, run

PYTHON = """
import json, sys
sys.path.insert(0, "generated/python")
from outcome_contract import validate
print(json.dumps([[p.code for p in validate(tree).problems] for tree in json.load(sys.stdin)]))
"""
TYPESCRIPT = "return input.map((tree) => validate(tree).problems.map(({ code }) => code));"


def change(path, *keys, to):
    document = node = json.loads(path.read_bytes())
    for key in keys[:-1]:
        node = node[key]
    node[keys[-1]] = to
    path.write_text(json.dumps(document))


def test_both_languages_follow_a_changed_limit(project, tmp_path):
    rng = random.Random(1)
    trees = [documents.segment(rng, size) for size in (3, 4, 1, 1)]
    trees[2]["goal"]["text"], trees[3]["goal"]["text"] = "😀" * 200, "😀" * 201
    assert all(validate(tree).ok for tree in trees)
    assert project.evaluate(TYPESCRIPT, trees) == [[]] * 4

    schemas = shutil.copytree(ROOT / "schemas", tmp_path / "schemas")
    change(schemas / "rules.json", "limits", "max_segments", to=3)
    goal_text = ("definitions", "Goal", "properties", "text")
    change(schemas / "segment.schema.json", *goal_text, "maxLength", to=200)
    targets = ["constants", "models", "strings", "validators", "typescript"]
    run(sys.executable, "-m", "codegen", "--root", tmp_path, *targets, cwd=ROOT)

    expected = [[], ["segment.too-many"], [], ["schema.length"]]
    in_python = run(sys.executable, "-c", PYTHON, cwd=tmp_path, stdin=json.dumps(trees))
    assert json.loads(in_python) == expected
    assert install(tmp_path, tmp_path / "generated").evaluate(TYPESCRIPT, trees) == expected
