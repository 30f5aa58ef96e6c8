"""Finding a value for a formula, or proving that there is none.

For each type in turn, the clauses that must hold go to that type's maker. If its value also meets
every open choice, the search is over. If not, each way to meet one failed choice is tried.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable
from random import Random
from typing import Any

from outcome_contract.project.values.clauses import TYPES
from outcome_contract.project.values.demands import Demands
from outcome_contract.project.values.formulas import FALSE, TRUE, Formulas
from outcome_contract.project.values.makers.arrays import make_array
from outcome_contract.project.values.makers.goals import Goal
from outcome_contract.project.values.makers.numbers import make_number
from outcome_contract.project.values.makers.objects import make_object
from outcome_contract.project.values.makers.strings import make_string
from outcome_contract.project.values.misses import NONE, Miss, Undecided, first
from outcome_contract.project.values.narrowing import for_type

#: How many values one question may try, beyond one for each formula of the schemas. It is a count
#: and not a time, so every machine answers alike.
_MOST_TRIES = 20_000
_TOO_MANY_TRIES = Miss(
    "the schemas have too many alternatives to try",
    "give each alternative a required key with its own const, or make one edit at a time",
)
#: Past this depth, or this many varied parts, a sample holds only what it must, and so ends.
_VARIED_DEPTH, _VARIED_PARTS = 5, 500
_MAKERS: dict[str, Callable[[Goal], Any]] = {
    "string": make_string,
    "integer": make_number,
    "fraction": make_number,
    "object": make_object,
    "array": make_array,
}


class _Search(ABC):
    """What a solver and a sampler share. A `name` is the key that a value is for."""

    random: Random | None = None

    def __init__(self, formulas: Formulas) -> None:
        self.formulas = formulas
        self._tries, self._most_tries = 0, _MOST_TRIES + len(formulas)
        #: How often each choice had no way out. The worst is tried first, which ends a proof soon.
        self._failures: Counter[int] = Counter()

    def find(self, formula: int, name: str = "") -> Any:
        """A value, or a `Miss`. The value may share parts with others, so do not change it."""
        self._tries = 0
        try:
            return self._solve(formula, name)
        except Undecided as error:
            return error.miss
        except RecursionError:
            return Miss("the schema is nested too deeply")

    @abstractmethod
    def _solve(self, formula: int, name: str) -> Any:
        """The whole value or a part of it, within one question."""

    def _plainest(self, formula: int, name: str) -> Any:
        return self._solve(formula, name)

    def _of_type(self, formula: int, of: str, name: str) -> Any:
        narrowed = for_type(self.formulas, formula, of)
        if narrowed == FALSE:
            return NONE
        return self._meet(Demands(self.formulas).plus([narrowed]), of, name)

    def _meet(self, demands: Demands | None, of: str, name: str) -> Any:
        if demands is None:
            return NONE
        self._tries += 1
        if self._tries > self._most_tries:
            raise Undecided(_TOO_MANY_TRIES)
        value = self._make(demands, of, name)
        if value is NONE or not (unmet := demands.unmet(value)):
            return value
        ways = {choice: demands.ways(choice) for choice in unmet}
        if forced := {choice: left for choice, left in ways.items() if len(left) < 2}:
            only_ways = (left[0] if left else FALSE for left in forced.values())
            return self._meet(demands.plus(only_ways, settling=forced), of, name)
        choice = min(ways, key=lambda each: (-self._failures[each], len(ways[each])))
        if self.random:
            self.random.shuffle(ways[choice])
        attempts = (demands.plus([way], settling=[choice]) for way in ways[choice])
        value = first(self._meet(attempt, of, name) for attempt in attempts)
        self._failures[choice] += isinstance(value, Miss)
        return value

    def _make(self, demands: Demands, of: str, name: str) -> Any:
        """A value for all the demands but the choices."""
        formulas, literals = self.formulas, sorted(demands.literals, key=abs)
        solvers = self._solve, self._plainest
        goal = Goal(formulas, of, literals, demands.blocks, name, *solvers, self.random)
        if enums := [n for n in literals if n > 0 and formulas[n].kind == "enum"]:
            values = [*min(map(formulas.listed, enums), key=len).values()]
        elif of in _MAKERS:
            value = _MAKERS[of](goal)
            opaque = [*goal.wanted("opaque"), *goal.unwanted("opaque")]
            return Miss(opaque[0].arg) if opaque and value is not NONE else value
        else:
            values = [None] if of == "null" else [True, False]
        if self.random:
            self.random.shuffle(values)
        return next(filter(goal.fits, values), NONE)


class Solver(_Search):
    """Gives the plainest value, and remembers its answers."""

    def __init__(self, formulas: Formulas) -> None:
        super().__init__(formulas)
        self._values: dict[tuple[int, str], Any] = {}
        self._misses: dict[int, Miss] = {}
        #: The formulas being solved, and whether a part of the value has come back to each.
        self._open: dict[int, bool] = {}

    def _solve(self, formula: int, name: str) -> Any:
        if formula in self._misses:
            return self._misses[formula]
        if (formula, name) in self._values:
            return self._values[formula, name]
        if formula in self._open:
            # A recursive schema. If it has any value, it has one with no such value inside.
            self._open[formula] = True
            return NONE
        self._open[formula], misses_before = False, len(self._misses)
        value: Any = None
        try:
            value = first(self._of_type(formula, of, name) for of in TYPES)
        finally:
            if self._open.pop(formula) and value is not NONE:
                # The misses since then assumed that this formula has no value.
                while len(self._misses) > misses_before:
                    self._misses.popitem()
        if isinstance(value, Miss):
            self._misses[formula] = value
        else:
            self._values[formula, name] = value
        return value


class Sampler(_Search):
    """Gives one varied value, which depends only on the state of `random`."""

    random: Random

    def __init__(self, solver: Solver, random: Random) -> None:
        super().__init__(solver.formulas)
        self.random = random
        self._solver = solver
        self._depth = self._parts = 0

    def _plainest(self, formula: int, name: str) -> Any:
        return self._solver.find(formula, name)

    def _solve(self, formula: int, name: str) -> Any:
        plain = self._plainest(formula, name)
        self._parts += 1
        if isinstance(plain, Miss) or self._depth >= _VARIED_DEPTH or self._parts > _VARIED_PARTS:
            return plain
        self._depth += 1
        try:
            value = first(self._of_type(formula, of, name) for of in self._types(formula))
        except Undecided:
            return plain
        finally:
            self._depth -= 1
        return plain if isinstance(value, Miss) else value

    def _types(self, formula: int) -> list[str]:
        """Shuffled, but a schema that names no type gets the one that its keywords are about."""
        asked = {of: for_type(self.formulas, formula, of) for of in TYPES}
        untyped = FALSE not in asked.values()
        return sorted(TYPES, key=lambda of: self.random.random() + (untyped and asked[of] == TRUE))
