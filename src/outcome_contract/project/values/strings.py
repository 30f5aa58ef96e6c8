"""Making a string: a readable one if one fits, and otherwise one from its patterns."""

from collections.abc import Iterator
from random import Random
from typing import Any

from outcome_contract.project.values.automata import language
from outcome_contract.project.values.goals import NONE, Goal, Miss
from outcome_contract.project.values.regexes import read_pattern
from outcome_contract.project.words import suggestions

_LONGEST = 2_000_000


def make_string(goal: Goal) -> Any:
    least, most = goal.sizes()
    if least > most or any(goal.unwanted("format")):
        return NONE
    if least <= _LONGEST:
        for readable in _readable(goal, least, most):
            if goal.fits(readable):
                return readable
    patterns = [(each.arg, True) for each in goal.wanted("pattern")]
    patterns += ((each.arg, False) for each in goal.unwanted("pattern"))
    exact = tuple(each for each in patterns if not read_pattern(each[0]).doubt)
    # Without the patterns that cannot be read exactly, more strings fit: a proof still holds.
    for excluded in dict.fromkeys([(), tuple(goal.excluded())]):
        strings = language(exact, excluded)
        text = strings.pick(least, most, goal.random, _LONGEST)
        if isinstance(text, Miss) or goal.fits(text):
            return text
        guesses, random = language(tuple(patterns), excluded), Random(len(goal.excluded()))
        for attempt in range(40):
            text = (guesses if attempt % 2 else strings).pick(least, most, random, _LONGEST)
            if not isinstance(text, Miss) and goal.fits(text):
                return text
    doubts = (read_pattern(pattern).doubt for pattern, _ in patterns)
    return Miss(next(filter(None, doubts), "a pattern could not be followed"))


def _readable(goal: Goal, least: int, most: float) -> Iterator[str]:
    formats = [each.arg for each in goal.wanted("format")]
    if any(":" in each.arg and "{4}-" in each.arg for each in goal.wanted("pattern")):
        formats.append("date-time")  # a walk through its pattern would give the year 0417
    taken = len(goal.excluded())
    for text in suggestions(goal.name, formats, goal.random):
        for each in (text, f"{text}{taken + 1}") if taken else (text,):
            if len(each) < least:
                each = each.ljust(least, "x")
            yield each if len(each) <= most else each[: int(most)]
