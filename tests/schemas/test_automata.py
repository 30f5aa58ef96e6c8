"""The automata read a pattern as the evidence engine does."""

from itertools import product
from random import Random

from outcome_contract.project.values import NONE
from outcome_contract.project.values.patterns.automata import language
from outcome_contract.project.values.patterns.trees import matcher

ATOMS = ["a", "b", "1", ".", r"\d", r"\w", r"\W", r"\s", "[ab]", "[^a]", "[a-c1]", r"\n", "é"]
EDGES = ["^", "$", r"\b", r"\B", "(?<=a)", "(?<![b1])"]
TEXTS = ["".join(text) for size in range(4) for text in product("ab1 \né", repeat=size)]


def pattern(rng, depth=2):
    pieces = []
    for _ in range(rng.randint(1, 3)):
        roll = rng.random()
        if roll < 0.2:
            pieces.append(rng.choice(EDGES))
        elif roll < 0.3 and depth:
            pieces.append(f"(?{rng.choice('=!')}{pattern(rng, depth - 1)})")
        else:
            group = roll < 0.5 and depth and f"({pattern(rng, depth - 1)}|{pattern(rng, 0)})"
            count = rng.choice(["", "", "*", "+", "?", "{2}", "{1,2}?", "{2,}"])
            pieces.append((group or rng.choice(ATOMS)) + count)
    return "".join(pieces)


def test_a_string_is_found_exactly_when_there_is_one():
    answers = set()
    for seed in range(150):
        rng = Random(seed)
        wanted, unwanted = pattern(rng), pattern(rng)
        strings = language(((wanted, True), (unwanted, False)), ())
        fitting = [text for text in TEXTS if matcher(wanted)(text) and not matcher(unwanted)(text)]
        for size in range(4):
            found = strings.pick(size, size, rng)
            answers.add(found is NONE)
            if found is NONE:
                assert [text for text in fitting if len(text) == size] == [], (wanted, unwanted)
            else:
                verdicts = len(found), matcher(wanted)(found), matcher(unwanted)(found)
                assert verdicts == (size, True, False), (wanted, unwanted, found)
    assert answers == {True, False}
