"""An evidence schema's patterns mean what they mean in JavaScript."""

import json
import subprocess

import pytest

from outcome_contract import Checker
from tests.support.evidence import record
from tests.support.programs import need

PATTERNS = r"""
    ^a$ ^\d$ ^\w$ ^\s$ ^\S$ ^.$ \ba a\B ^\p{L}$ ^\P{Lu}$ \p{Script=Greek} ^(?<n>a)\k<n>$ (a)\1
    [^] [] [[] [a&&b] \u0061 \u{61} \ud83d\ude00 \cA \0 [\b] \/ ^(?=a)\w+$ ^(?!b)\d$ (?<=a)b
    ^[^\d]$ ^[\D]$ ^[\s\S]$ ^(?!b).$ [+--] ^(\d)\1$ ^[\p{Script=Greek}\d]$ ^a{1,2}?$ ^(?:a|b)*$
""".split()  # noqa: SIM905
TEXTS = [*"aéα٣1b[&-\r\u2028\x85\ufeff\u2003😀\x01\0\b\ud800", "a\n", "éa", "aé", "aa", "ab", "٣٣"]
IN_NODE = """
const [patterns, texts] = JSON.parse(require("fs").readFileSync(0, "utf8"));
console.log(JSON.stringify(patterns.map((p) => texts.map((t) => new RegExp(p, "u").test(t)))));
"""


def checker(schema):
    return Checker(evidence_schemas={"mail/send": schema})


def test_each_pattern_matches_what_it_matches_in_node():
    given = json.dumps([PATTERNS, TEXTS])
    answers = json.loads(
        subprocess.check_output([need("node"), "-e", IN_NODE], input=given, text=True)
    )
    for pattern, expected in zip(PATTERNS, answers, strict=True):
        values = checker({"pattern": pattern})
        keys = checker({"patternProperties": {pattern: {}}, "additionalProperties": False})
        assert [values.validate(record(text)).ok for text in TEXTS] == expected, pattern
        assert [keys.validate(record({text: 1})).ok for text in TEXTS] == expected, pattern


@pytest.mark.parametrize(
    ("pattern", "piece"),
    [("(?P<n>a)", "(?P"), ("(?i)a", "(?i"), (r"a\Z", r"\Z"), ("a{,2}", "{,2}"), ("(?>a)", "(?>")],
)
def test_pythons_own_syntax_is_refused_by_name(pattern, piece):
    with pytest.raises(ValueError, match="JavaScript") as caught:
        checker({"items": {"pattern": pattern}})
    assert f"does not allow {json.dumps(piece)}" in str(caught.value)


def test_a_problem_shows_the_pattern_as_it_was_written():
    twins = {r"^\d$": {"pattern": r"^\w.$"}, "^[0-9]$": {"maxLength": 2}}
    check = checker({"patternProperties": twins})
    [problem] = check.validate(record({"1": "!"})).problems
    assert problem.message.endswith(r"expected a match of ^\w.$")
    assert not check.validate(record({"1": "a😀!"})).ok
