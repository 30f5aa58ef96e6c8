"""Making a string: a readable one if one fits, and otherwise one from its patterns."""

from collections.abc import Iterator
from random import Random
from typing import Any

from outcome_contract.project.values.makers.goals import Goal
from outcome_contract.project.values.misses import NONE, Miss
from outcome_contract.project.values.patterns.automata import Language, language
from outcome_contract.project.values.patterns.trees import matcher, read_pattern
from outcome_contract.project.words import suggestions

#: The longest readable string, which is only padded. That is past a database's 16 MiB text.
_LONGEST = 20_000_000
_GUESSES = 40
_FEW_PATTERNS = 4


def make_string(goal: Goal) -> Any:
    least, most = goal.sizes()
    if least > most or goal.unwanted("format"):
        return NONE
    if least <= _LONGEST:
        for readable in _readable(goal, least, most):
            if goal.fits(readable):
                return readable
    patterns = [(each.arg, True) for each in goal.wanted("pattern")]
    patterns += ((each.arg, False) for each in goal.unwanted("pattern"))
    # Without the patterns that cannot be read exactly, more strings fit, so a proof still holds.
    exact = tuple(each for each in patterns if not read_pattern(each[0]).doubt)
    # The strings to avoid enlarge the automaton, and are seldom met, so it is first built without.
    for excluded in dict.fromkeys([(), tuple(goal.excluded())]):
        strings, text = _picked(goal, exact, excluded)
        if isinstance(text, Miss) or goal.fits(text):
            return text
        guesses, random = language(tuple(patterns), excluded), Random(len(goal.excluded()))
        for attempt in range(_GUESSES):
            text = (guesses if attempt % 2 else strings).pick(least, most, random)
            if not isinstance(text, Miss) and goal.fits(text):
                return text
    doubts = (read_pattern(pattern).doubt for pattern, _ in patterns)
    doubt = next(filter(None, doubts), "a pattern could not be followed")
    return Miss(doubt, "write the pattern without that, or judge this change yourself")


def _picked(
    goal: Goal, patterns: tuple[tuple[str, bool], ...], excluded: tuple[str, ...]
) -> tuple[Language, Any]:
    """A string or a `Miss`, and its automaton, which leaves out what it can of many patterns."""
    used = (
        patterns if len(patterns) <= _FEW_PATTERNS else tuple(each for each in patterns if each[1])
    )
    while True:
        text = (strings := language(used, excluded)).pick(*goal.sizes(), goal.random)
        if isinstance(text, Miss):
            return strings, text
        failed = (each for each in patterns if each not in used and matcher(each[0])(text))
        if not (more := tuple(failed)):
            return strings, text
        used += more


def _readable(goal: Goal, least: int, most: float) -> Iterator[str]:
    """Words that suit the key and the format, cut or padded to a length in range."""
    formats = [each.arg for each in goal.wanted("format")]
    if any(":" in each.arg and "{4}-" in each.arg for each in goal.wanted("pattern")):
        formats.append("date-time")  # a walk through its pattern would give the year 0417
    taken = len(goal.excluded())
    for text in suggestions(goal.name, formats, goal.random):
        for each in (text, f"{text}{taken + 1}") if taken else (text,):
            if len(each) < least:
                each = each.ljust(least, "x")
            yield each if len(each) <= most else each[: int(most)]
