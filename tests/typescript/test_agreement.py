"""The npm package gives the fixtures' answers, and Python's."""

import json
import random
import shutil
from collections import Counter
from pathlib import Path

from outcome_contract.catalogue import rules
from tests.support.differential import cases, fixtures
from tests.support.programs import outcomes
from tests.typescript.differential import compare

#: Rules that only very large input breaks, or that need more than the document.
OUT_OF_REACH = {
    *("json.too-large", "json.too-deep", "json.not-json", "journal.too-large"),
    *("segment.too-many", "segment.too-deep", "action.too-many-steps"),
    *("operation.evidence-schema", "operation.no-evidence-schema"),
    *("operation.evidence-schema-unused", "segment.unknown-event"),
    *("segment.range-order", "segment.range-outside"),
}


def test_conformance_run_passes_with_no_known_failures(project):
    adapter = shutil.copy(Path(__file__).with_name("adapter.mjs"), project.folder)
    done = outcomes("conformance", "run", "--level", "problems", "--json", "--", "node", adapter)
    assert done.returncode == 0, done.stdout + done.stderr
    assert json.loads(done.stdout)["ok"]


def test_every_fixture_is_worded_and_placed_as_in_python(project):
    seen = Counter()
    assert compare(project, fixtures(), seen) == []
    assert seen["json.encoding"]


def test_5000_mutated_documents_get_the_same_problems_in_the_same_words(project):
    seen = Counter()
    assert compare(project, list(cases(random.Random(4), 5000)), seen)[:3] == []
    assert seen["clean"] > 500
    assert rules().keys() - seen.keys() <= OUT_OF_REACH
