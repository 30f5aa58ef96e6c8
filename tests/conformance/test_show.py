"""`outcomes conformance show`."""

import base64
import json
import subprocess

from outcome_contract.conformance import case_as_json, case_as_text, load_cases
from tests.support.programs import OUTCOMES, outcomes

NOT_TEXT = next(case for case in load_cases() if not case.is_text)


def test_bytes_that_are_not_text_come_out_exactly():
    printed = subprocess.check_output([OUTCOMES, "conformance", "show", NOT_TEXT.id, "--input"])
    shown = json.loads(outcomes("conformance", "show", NOT_TEXT.id, "--json").stdout)
    assert printed == base64.b64decode(shown["base64"]) == NOT_TEXT.data()
    assert shown["problems"] == [{"code": "json.encoding", "pointer": ""}]


def test_every_json_case_is_shown_short_and_harmless():
    for case in load_cases():
        if case.id.startswith("json/"):
            text = case_as_text(case)
            assert len(text) < 30_000
            assert not [each for each in text if each < " " and each not in "\n\t"], case.id
            assert all(problem.code in text for problem in case.problems + case.or_problems)
            assert case_as_json(case)["ok"] == case.ok


def test_a_misspelled_case_is_refused_with_the_near_one():
    done = outcomes("conformance", "show", "action/planed/holding")
    assert done.returncode == 2
    assert 'did you mean "action/planned/holding"' in done.stderr
