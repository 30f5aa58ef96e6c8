"""Making an object: first its keys are chosen, each with a formula, and then their values."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from math import inf
from typing import Any

from outcome_contract.project.values.formulas import TRUE
from outcome_contract.project.values.makers.counting import (
    FEW,
    MOST_COUNTED,
    MOST_SEARCHES,
    successor,
)
from outcome_contract.project.values.makers.goals import Goal
from outcome_contract.project.values.misses import NONE, Miss, first, too_large
from outcome_contract.project.words import NEW_KEY

#: A sample has this share of the optional keys, but about this many at most.
_OPTIONAL_SHARE, _MOST_OPTIONAL = 0.6, 40
#: The keys that an object will have, each with the formula that its value must fit.
_Members = dict[str, int]


def make_object(goal: Goal) -> Any:
    if not any(block.members for block in goal.blocks):
        return _Object(goal, with_tags=True).make()
    if not goal.random and (made := _patched(goal)) is not None:
        return made
    members = [part for block in goal.blocks for part in block.members]
    return _Object(replace(goal, literals=members + goal.literals), with_tags=False).make()


def _patched(goal: Goal) -> Any:
    """An object for a schema of many keys, with only the keys that the literals name made anew.

    Keys do not bear on each other, so the rest come from one base object, which the solver
    remembers from question to question. Gives None if the whole object must be made instead.
    """
    formulas = goal.formulas
    named = [formulas[n].arg for n in goal.literals if formulas[n].kind in ("property", "required")]
    if not named or goal.unwanted("keys"):
        return None
    literals = [n for n in goal.literals if formulas[n].kind not in ("least", "most")]
    literals += (part for key in named for block in goal.blocks for part in block.about(key))
    if (patch := _Object(replace(goal, literals=literals), with_tags=True).make()) is NONE:
        return NONE
    shared = [block.all_members for block in goal.blocks]
    shared += (n for n in goal.literals if formulas[n].kind == "keys")
    if (base := goal.plainest(formulas.all(formulas.typed("object"), *shared), "")) is NONE:
        return NONE
    if isinstance(patch, Miss) or isinstance(base, Miss):
        return None
    made = {**patch, **base, **patch}  # its keys come first, where a reader sees them
    for key in {*named} - patch.keys():
        made.pop(key, None)
    least, most = goal.sizes()
    return made if least <= len(made) <= most else None


class _Object:
    """Meets a goal's literals, which must include those of its blocks' members that count.

    `with_tags` adds each optional key that has only one value. Such a tag shows a reader, and the
    index of a long union, which alternative the object is meant for.
    """

    def __init__(self, goal: Goal, with_tags: bool) -> None:
        self._goal, self._formulas, self._with_tags = goal, goal.formulas, with_tags
        self._least, self._most = goal.sizes()
        #: What is asked of the value of each key by name.
        self._own: dict[str, list[int]] = defaultdict(list)
        for each in goal.wanted("property"):
            self._own[each.arg].append(each.parts[0])
        for each in goal.unwanted("property"):
            self._own[each.arg].append(-each.parts[0])
        # Keys that must break their schema come first, since that is where a proof usually ends.
        self._present = [
            each.arg for each in (*goal.unwanted("property"), *goal.wanted("required"))
        ]
        self._absent = dict.fromkeys(each.arg for each in goal.unwanted("required"))
        self._named = dict.fromkeys([*self._own, *self._present, *self._absent])
        #: Formulas for a key and for its value. Every key that fits the first must fit the second.
        self._every = [each.parts for each in goal.wanted("keys")]
        #: The same, but at least one key must fit both.
        self._some = [(each.parts[0], -each.parts[1]) for each in goal.unwanted("keys")]

    def make(self) -> Any:
        if self._least > self._most or any(key in self._absent for key in self._present):
            return NONE
        members, doubt = {}, None
        for key in self._present:
            members[key] = self._asked(key)
            if (value := self._goal.plainest(members[key], key)) is NONE:
                return NONE
            if isinstance(value, Miss):
                doubt = value
        if (chosen := self._completed(self._some, members)) is NONE:
            return NONE
        if doubt or isinstance(chosen, Miss):
            return doubt or chosen
        order = sorted(chosen, key=lambda key: self._formulas.key_order.get(key, inf))
        return {key: self._goal.solve(chosen[key], key) for key in order}

    def _asked(self, key: str) -> int:
        """The formula for a key's value."""
        general = (value for name, value in self._every if self._formulas.holds(name, key))
        return self._formulas.all(*self._own.get(key, ()), *general)

    def _completed(self, some: list[tuple[int, int]], members: _Members) -> Any:
        """`members`, with a key for each pair in `some`, and then enough keys; or a `Miss`."""
        if len(members) > self._most:
            return NONE
        return first(self._completions(some, members)) if some else self._padded(members)

    def _completions(self, some: list[tuple[int, int]], members: _Members) -> Iterator[Any]:
        """An attempt for each key that could serve the first pair."""
        (name, value), *rest = some
        formulas = self._formulas
        known = (key for key in self._named | members if key not in self._absent)
        for key in chain(
            (k for k in known if formulas.holds(name, k)), self._new_keys(name, members)
        ):
            if isinstance(key, Miss):
                yield key
                continue
            asked = formulas.all(members.get(key) or self._asked(key), value)
            found = self._goal.plainest(asked, key)
            yield (
                found if isinstance(found, Miss) else self._completed(rest, members | {key: asked})
            )

    def _new_keys(self, name: int, members: _Members) -> Iterator[str | Miss]:
        """Keys that fit `name` and that nothing names: one for each set of rules that can apply."""
        formulas = self._formulas
        new = formulas.all(formulas.typed("string"), name, -formulas.among(self._named | members))
        yield from self._one_of_each(new, [each[0] for each in (*self._every, *self._some)])

    def _one_of_each(self, name: int, tests: list[int]) -> Iterator[str | Miss]:
        """A key for each way to pass and fail `tests`. Another of its kind would do no better."""
        key = self._goal.plainest(name, NEW_KEY)
        if key is not NONE and tests:
            for test in (tests[0], -tests[0]):
                yield from self._one_of_each(self._formulas.all(name, test), tests[1:])
        elif key is not NONE:
            yield key

    def _padded(self, members: _Members) -> Any:
        """`members`, with the least number of keys, and for a sample, with some optional ones."""
        members, random, miss = dict(members), self._goal.random, NONE
        share = min(_OPTIONAL_SHARE, _MOST_OPTIONAL / (len(self._named) or 1))
        for key in self._named:
            is_drawn = random is not None and random.random() < share
            is_tag = self._with_tags and any(map(self._formulas.constant, self._own.get(key, ())))
            wanted = len(members) < self._least or is_tag or is_drawn
            if (
                wanted
                and len(members) < self._most
                and key not in members
                and key not in self._absent
            ):
                miss = self._add(key, members) or miss
        size = self._least
        if random and self._every and not self._own:  # a map, which should not be empty
            size = int(min(max(size, random.randint(1, 3)), self._most))
        searches = 0
        while (before := len(members)) < size:
            # Some keys are made even for too large an object, since running out of them is a proof.
            if size > MOST_COUNTED and before >= MOST_SEARCHES:
                return too_large(f"an object of {size:,} keys")
            if before >= FEW and self._add_successor(members):
                continue
            if (searches := searches + 1) > MOST_SEARCHES:
                return Miss(f"it takes an object of {size:,} keys, and too few were found")
            for new in self._new_keys(TRUE, members):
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
