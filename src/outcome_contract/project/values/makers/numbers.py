"""Making a number: a multiple of some step, between two bounds.

The arithmetic is in fractions, so it is exact. Candidates only come near what is asked, and each
is checked.
"""

from collections.abc import Iterator
from fractions import Fraction
from functools import reduce
from itertools import count, islice
from math import ceil, floor, gcd, inf, lcm
from typing import Any

from outcome_contract.project.values.clauses import exactly
from outcome_contract.project.values.makers.goals import Goal
from outcome_contract.project.values.misses import NONE, Miss

#: From here on, every double is whole.
_ONLY_WHOLE = 2**52
_TRIES = 2000


def make_number(goal: Goal) -> Any:
    # A bound that must fail is a bound from the other side.
    lows = (*goal.wanted("minimum"), *goal.unwanted("maximum"))
    highs = (*goal.wanted("maximum"), *goal.unwanted("minimum"))
    low = max((each.arg[0] for each in lows), default=-inf)
    high = min((each.arg[0] for each in highs), default=inf)
    steps = [each.arg for each in goal.wanted("multiple")]
    avoided = [each.arg for each in goal.unwanted("multiple")]
    if goal.of == "integer":
        steps.append(Fraction(1))
    else:
        avoided.append(Fraction(1))
        low, high = max(low, -_ONLY_WHOLE), min(high, _ONLY_WHOLE)
    if low > high:
        return NONE
    target = _target(goal, low, high)
    tries = _TRIES + len(goal.excluded())
    if steps:
        step = reduce(_common_multiple, steps)
        if any(not step % each for each in avoided):
            return NONE
        return _pick(goal, _multiples(step, low, high, target), tries)
    if low == high:
        return _pick(goal, iter([Fraction(low)]), 2)
    # A fraction that need be no multiple: try halves, then twentieths, and ever finer steps.
    for digits in (*range(20), 50, 100, 200, 323):
        step = Fraction(1, 2 * 10**digits)
        value = _pick(goal, _multiples(step, low, high, target), tries // 100 + 10)
        if not isinstance(value, Miss):
            return value
    return Miss("no double was found between two bounds")


def _target(goal: Goal, low: Any, high: Any) -> Fraction:
    """The number to stay near. For a witness that is 1, so that it lies right beside a bound."""
    if not goal.random:
        return Fraction(min(max(1, low), high))
    spread = 5000 if goal.name.lower().endswith(("ms", "bytes", "size", "tokens")) else 20
    start = Fraction(max(low, min(0, high - spread)))
    return start + Fraction(min(high - start, spread)) * Fraction(goal.random.randrange(1001), 1000)


def _common_multiple(one: Fraction, other: Fraction) -> Fraction:
    return Fraction(lcm(one.numerator, other.numerator), gcd(one.denominator, other.denominator))


def _multiples(step: Fraction, low: Any, high: Any, target: Fraction) -> Iterator[Fraction]:
    """Every multiple of `step` from `low` to `high`, the nearest to `target` first."""
    least = low if low == -inf else ceil(low / step)
    most = high if high == inf else floor(high / step)
    start = min(max(round(target / step), least), most)
    for distance in count():
        both_sides = dict.fromkeys([start + distance, start - distance])
        within = [n for n in both_sides if least <= n <= most]
        if not within:
            return
        yield from (n * step for n in within)


def _pick(goal: Goal, candidates: Iterator[Fraction], tries: int) -> Any:
    """The first candidate that fits. There is none only if they all were tried."""
    miss = NONE
    for candidate in islice(candidates, tries):
        whole = candidate.denominator == 1
        if whole != (goal.of == "integer"):
            continue
        value = int(candidate) if whole else float(candidate)
        if exactly(value) != candidate:
            miss = Miss("a number would need more digits than a double has")
        elif goal.fits(value):
            return value
    return (
        miss if next(candidates, None) is None else Miss("too many numbers would have to be tried")
    )
