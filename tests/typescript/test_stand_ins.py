"""Beside a shape fault, the rules read every sound value just as it was written."""

import json
import random

from tests.support import documents
from tests.typescript.package import PACKAGE, TOOLS, run

PROGRAM = """
import { checkSegment } from "../generated/typescript/shapes.js";
import { withStandIns } from "./src/shape.js";
const tree = %s;
console.log(JSON.stringify([withStandIns(tree, checkSegment(tree)), tree]));
"""


def test_only_faulted_values_are_replaced_and_only_in_a_copy(project):
    sound = documents.segment(random.Random(1), 1) | {"note": {"kept": [1.5]}}
    meta = {"tokens_in": 12, "wall_clock_s": 0.5, "model": None}
    faulty = meta | {"tokens_out": "3", "event_range": ["a"]}
    tree = sound | {"meta": faulty, "children": [sound, sound | {"id": 7, "goal": {}}]}

    bundle = run(TOOLS / ".bin/esbuild", "--bundle", cwd=PACKAGE, stdin=PROGRAM % json.dumps(tree))
    patched, original = json.loads(run("node", cwd=project.folder, stdin=bundle))

    assert original == tree
    assert patched == sound | {
        "meta": meta | {"tokens_out": 0, "event_range": ["", ""]},
        "children": [sound, sound | {"id": "", "goal": {"text": "", "kind": ""}}],
    }
