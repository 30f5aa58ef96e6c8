"""Making an object."""

from collections import defaultdict
from collections.abc import Iterator
from math import inf
from typing import Any

from outcome_contract.project.values.counting import FEW, MOST_SEARCHES, successor
from outcome_contract.project.values.goals import NONE, Goal, Miss, first

_MOST_KEYS = 200_000
#: The keys that an object will have, each with the formula that its value must fit.
_Members = dict[str, int]


def make_object(goal: Goal) -> Any:
    return _Object(goal).make()


class _Object:
    def __init__(self, goal: Goal) -> None:
        self._goal, self._formulas = goal, goal.formulas
        self._least, self._most = goal.sizes()
        self._own: dict[str, list[int]] = defaultdict(list)
        for each in goal.wanted("property"):
            self._own[each.arg].append(each.parts[0])
        # What must be broken comes first, since that is where a proof usually ends.
        self._present = [each.arg for each in goal.unwanted("property")]
        for each in goal.unwanted("property"):
            self._own[each.arg].append(-each.parts[0])
        self._present += (each.arg for each in goal.wanted("required"))
        self._absent = dict.fromkeys(each.arg for each in goal.unwanted("required"))
        self._named = [*dict.fromkeys([*self._own, *self._present, *self._absent])]
        #: Pairs of formulas, for a key and its value: for every key, and for at least one.
        self._every = [each.parts for each in goal.wanted("keys")]
        self._some = [(each.parts[0], -each.parts[1]) for each in goal.unwanted("keys")]

    def make(self) -> Any:
        if self._least > self._most or any(key in self._absent for key in self._present):
            return NONE
        members, miss = {}, NONE
        for key in self._present:
            members[key] = self._asked(key)
            if (value := self._goal.plainest(members[key], key)) is NONE:
                return NONE
            if isinstance(value, Miss):
                miss = value
        made = self._place(self._some, members)
        if isinstance(made, Miss) or miss is not NONE:
            return made if made is NONE or miss is NONE else miss
        order = sorted(made, key=lambda key: self._formulas.key_order.get(key, inf))
        return {key: self._goal.solve(made[key], key) for key in order}

    def _asked(self, key: str) -> int:
        general = (value for name, value in self._every if self._formulas.holds(name, key))
        return self._formulas.all(*self._own.get(key, ()), *general)

    def _place(self, demands: list[tuple[int, int]], members: _Members) -> Any:
        """`members`, with a key for each of `demands`, and then enough keys."""
        if len(members) > self._most:
            return NONE
        if not demands:
            return self._pad(members)
        return first(self._placings(demands, members))

    def _placings(self, demands: list[tuple[int, int]], members: _Members) -> Iterator[Any]:
        (name, value), *rest = demands
        formulas = self._formulas
        for key in self._keys(name, members, [*dict.fromkeys([*self._named, *members])]):
            if isinstance(key, Miss):
                yield key
                continue
            asked = formulas.all(members.get(key) or self._asked(key), value)
            found = self._goal.plainest(asked, key)
            yield found if isinstance(found, Miss) else self._place(rest, members | {key: asked})

    def _keys(self, name: int, members: _Members, known: list[str]) -> Iterator[str | Miss]:
        """Those of the `known` keys that fit `name`, then a new key of each kind that does."""
        formulas = self._formulas
        yield from (key for key in known if key not in self._absent and formulas.holds(name, key))
        new = formulas.all(
            formulas.typed("string"), name, -formulas.among([*self._named, *members])
        )
        yield from self._kinds(new, [each[0] for each in (*self._every, *self._some)])

    def _kinds(self, name: int, tests: list[int]) -> Iterator[str | Miss]:
        """A key for each way to pass and fail `tests`. Others of its kind would do no better."""
        key = self._goal.plainest(name, "(key)")
        if key is not NONE and tests:
            for test in (tests[0], -tests[0]):
                yield from self._kinds(self._formulas.all(name, test), tests[1:])
        elif key is not NONE:
            yield key

    def _pad(self, members: _Members) -> Any:
        members, random, miss = dict(members), self._goal.random, NONE
        for key in self._named:
            wanted = len(members) < self._least or (random and random.random() < 0.6)
            if wanted and len(members) < self._most and key not in (*members, *self._absent):
                miss = self._add(key, members) or miss
        is_map = random and self._every and not self._own
        size = min(max(self._least, random.randint(1, 3) if random and is_map else 0), self._most)
        searches = 0
        while (before := len(members)) < size:
            # Even then some keys are made, since running out of them is a proof.
            if size > _MOST_KEYS and before >= MOST_SEARCHES:
                return Miss(f"an object would need more than {_MOST_KEYS:,} keys")
            if before >= FEW and self._add_successor(members):
                continue
            if (searches := searches + 1) > MOST_SEARCHES:
                return Miss(f"an object would need more than {MOST_SEARCHES:,} keys")
            for new in self._keys(self._formulas.all(), members, []):
                miss = (new if isinstance(new, Miss) else self._add(new, members)) or miss
                if len(members) > before:
                    break
            else:
                return members if before >= self._least else miss
        return members

    def _add_successor(self, members: _Members) -> bool:
        key = successor(next(reversed(members)))
        if key is NONE or key in members or key in self._named:
            return False
        self._add(key, members)
        return key in members

    def _add(self, key: str, members: _Members) -> Miss | None:
        """Add a key if it can have a value. Gives the doubt, if that could not be decided."""
        value = self._goal.plainest(asked := self._asked(key), key)
        if not isinstance(value, Miss):
            members[key] = asked
        return value if isinstance(value, Miss) and value is not NONE else None
