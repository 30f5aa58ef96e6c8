"""Making an array: first a formula is planned for each item, and then their values are made.

Most rules are about one index, or about every item from an index on. Those that count items, as
`contains` does, are tallies. The plan is a breadth-first search over the tallies' counts.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, count, product
from math import inf
from typing import Any, NamedTuple

from outcome_contract.project.values.clauses import spelling
from outcome_contract.project.values.formulas import TRUE
from outcome_contract.project.values.makers.counting import (
    FEW,
    MOST_COUNTED,
    MOST_SEARCHES,
    successor,
)
from outcome_contract.project.values.makers.goals import Goal
from outcome_contract.project.values.misses import NONE, Miss, first, too_large

#: The longest array whose last item is only repeated.
_MOST_REPEATED = 2_000_000
_MOST_TALLIES = 8
#: How many items count towards each tally.
_Counts = tuple[int, ...]


class _Tally(NamedTuple):
    """From the index `start` on, between `least` and `most` items fit `formula`."""

    formula: int
    start: int
    least: int
    most: float


def make_array(goal: Goal) -> Any:
    array = _Array(goal)
    if array.least > array.most:
        return NONE
    if not goal.unwanted("unique"):
        return array.make({})
    if goal.wanted("unique"):
        return NONE
    return first(array.with_twins())


class _Array:
    def __init__(self, goal: Goal) -> None:
        self._goal, self._formulas = goal, goal.formulas
        self._name = goal.name.removesuffix("s")
        self.least, self.most = goal.sizes()
        #: What is asked of the item at each index.
        self._at: dict[int, list[int]] = defaultdict(list)
        for each in goal.wanted("item"):
            self._at[each.arg].append(each.parts[0])
        for each in goal.unwanted("item"):
            self._at[each.arg].append(-each.parts[0])
            self.least = max(self.least, each.arg + 1)
        #: Pairs of an index, and what is asked of each item from there on.
        self._from = [(each.arg, each.parts[0]) for each in goal.wanted("items")]
        self._tallies = [
            *(_Tally(-each.parts[0], each.arg, 1, inf) for each in goal.unwanted("items")),
            *(_Tally(each.parts[0], 0, each.arg, inf) for each in goal.wanted("contains")),
            *(_Tally(each.parts[0], 0, 0, each.arg - 1) for each in goal.unwanted("contains")),
        ]
        starts = [start for start, _ in self._from] + [tally.start for tally in self._tallies]
        #: From this index on, the same is asked of every item.
        self._tail = max([0, *starts, *(index + 1 for index in self._at)])

    def make(self, fixed: dict[int, int]) -> Any:
        """An array whose items at some indexes also fit the formulas in `fixed`."""
        goal, least = self._goal, max([self.least, *(index + 1 for index in fixed)])
        if goal.random:
            fuller = min(max(least, self._tail, goal.random.choice((0, 1, 1, 2, 2, 3))), self.most)
            if not isinstance(array := self._fill(self._plan(int(fuller), fixed)), Miss):
                return array
        return self._fill(self._plan(least, fixed))

    def with_twins(self) -> Iterator[Any]:
        """Attempts at an array in which two items are equal."""
        for pair in combinations(range(int(min(self._tail + 2, self.most))), 2):
            both = self._formulas.all(*map(self._asked, pair))
            # Values that count towards the same tallies can stand in for each other.
            for signs in product((1, -1), repeat=min(len(self._tallies), _MOST_TALLIES)):
                kind = (
                    sign * tally.formula for sign, tally in zip(signs, self._tallies, strict=False)
                )
                twin = self._goal.plainest(self._formulas.all(both, *kind), self._name)
                if isinstance(twin, Miss):
                    yield twin
                else:
                    yield self.make(dict.fromkeys(pair, self._formulas.among([twin])))

    def _asked(self, index: int) -> int:
        """The formula for the item at an index, apart from the tallies."""
        own = self._at.get(index, ())
        return self._formulas.all(*own, *(each for start, each in self._from if start <= index))

    def _plan(self, least: int, fixed: dict[int, int]) -> list[int] | Miss:
        """A formula for each item of the shortest array, found one index at a time."""
        tallies, miss = self._tallies, NONE
        if len(tallies) > _MOST_TALLIES:
            return Miss("too many conditions apply to one array's items")
        if any(tally.least > min(tally.most, self.most) or tally.most < 0 for tally in tallies):
            return NONE
        tail = max([self._tail, *(index + 1 for index in fixed)])
        if not tallies and least > tail + 1:  # all the items after the tail's first are like it
            if isinstance(start := self._plan(tail + 1, fixed), Miss):
                return start
            if least > (MOST_COUNTED if self._goal.wanted("unique") else _MOST_REPEATED):
                return too_large(f"an array of {least:,} items")
            return start + start[-1:] * (least - len(start))
        # For the counts that the items so far can reach, those items: (the last, the earlier ones).
        states: dict[_Counts, Any] = {(0,) * len(tallies): None}
        seen: set[_Counts] = set()
        kinds: list[tuple[_Counts, int]] = []
        for index in count():
            for counts, chain in states.items() if index >= least else ():
                if all(n >= tally.least for n, tally in zip(counts, tallies, strict=True)):
                    return _unchained(chain)
            if index >= max(least, tail):  # from here on, reaching the same counts later is no use
                states = {counts: chain for counts, chain in states.items() if counts not in seen}
                seen.update(states)
            if not states or index >= self.most:
                break
            if index > (MOST_COUNTED if least <= MOST_COUNTED else tail):
                return too_large(f"an array of at least {max(least, index):,} items")
            if index <= tail:
                kinds = []
                for added, formula in self._kinds(index, fixed.get(index, TRUE)):
                    if not isinstance(item := self._goal.plainest(formula, self._name), Miss):
                        kinds.append((added, formula))
                    elif item is not NONE:
                        miss = item
            states = {
                after: (formula, chain)
                for counts, chain in states.items()
                for added, formula in kinds
                if (after := self._counted(counts, added)) is not None
            }
        return miss

    def _kinds(self, index: int, fixed: int) -> Iterator[tuple[_Counts, int]]:
        """Each set of tallies that an item may count towards, and what it must then fit."""
        asked = self._asked(index)
        ways = [
            [(1, each.formula), (0, TRUE if each.most == inf else -each.formula)]
            if index >= each.start
            else [(0, TRUE)]
            for each in self._tallies
        ]
        for way in product(*ways):
            yield tuple(n for n, _ in way), self._formulas.all(asked, fixed, *(f for _, f in way))

    def _counted(self, counts: _Counts, added: _Counts) -> _Counts | None:
        """The counts after one more item, or None if that is too many. Enough is not exceeded."""
        after = []
        for before, more, tally in zip(counts, added, self._tallies, strict=True):
            if before + more > tally.most:
                return None
            after.append(min(before + more, tally.least) if tally.most == inf else before + more)
        return tuple(after)

    def _fill(self, plan: list[int] | Miss) -> Any:
        if isinstance(plan, Miss):
            return plan
        goal = self._goal
        if goal.wanted("unique"):
            return self._different_items(plan)
        if goal.random:
            return [goal.solve(formula, self._name) for formula in plan]
        items = {formula: goal.plainest(formula, self._name) for formula in dict.fromkeys(plan)}
        return [*map(items.get, plan)]

    def _different_items(self, plan: list[int]) -> Any:
        goal, formulas = self._goal, self._formulas
        made: dict[str, Any] = {}
        item, searches = None, 0
        for formula in plan:
            item = successor(item) if len(made) >= FEW else NONE
            if item is NONE or spelling(item) in made or not formulas.holds(formula, item):
                if (searches := searches + 1) > MOST_SEARCHES:
                    return Miss(f"it takes {len(plan):,} different items, and too few were found")
                item = goal.solve(formulas.all(formula, -formulas.among(made.values())), self._name)
            if isinstance(item, Miss):
                too_few = self._too_few_values([*made.values()])
                return (
                    NONE if too_few else Miss("too few different items were found for uniqueItems")
                )
            made[spelling(item)] = item
        return [*made.values()]

    def _too_few_values(self, items: list[Any]) -> bool:
        """Whether `items` are all the values that any item can be, and are too few."""
        formulas = self._formulas
        needed = [(TRUE, self.least), *((each.formula, each.least) for each in self._tallies)]
        anywhere = formulas.any(*map(self._asked, range(self._tail + 1)))
        return any(
            sum(formulas.holds(formula, item) for item in items) < least
            and self._goal.plainest(formulas.all(anywhere, formula, -formulas.among(items)), "")
            is NONE
            for formula, least in needed
        )


def _unchained(chain: Any) -> list[int]:
    formulas = []
    while chain:
        formula, chain = chain
        formulas.append(formula)
    return formulas[::-1]
