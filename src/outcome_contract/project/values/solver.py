"""Finding a value for a formula, or proving that there is none.

For each type in turn, the clauses that must hold go to that type's maker. If its value also meets
every open choice, the search is over. If not, each way to meet one failed choice is tried.
"""

from collections import Counter
from collections.abc import Callable
from random import Random
from typing import Any

from outcome_contract.project.values.arrays import make_array
from outcome_contract.project.values.clauses import TYPES
from outcome_contract.project.values.formulas import FALSE, Formulas, Undecided
from outcome_contract.project.values.goals import NONE, Goal, Miss, first
from outcome_contract.project.values.numbers import make_number
from outcome_contract.project.values.objects import make_object
from outcome_contract.project.values.strings import make_string

#: How many sets of clauses one question may try. It is a count, so every machine answers alike.
MOST_STEPS = 20_000
#: Below this depth a sample holds only what it must, so that a recursive one ends.
_VARIED_DEPTH = 5
_MAKERS: dict[str, Callable[[Goal], Any]] = {
    "string": make_string,
    "integer": make_number,
    "fraction": make_number,
    "object": make_object,
    "array": make_array,
}


class _Search:
    """What a solver and a sampler share."""

    random: Random | None = None

    def __init__(self, formulas: Formulas) -> None:
        self.formulas = formulas
        self._steps = 0
        #: How often each choice had no way out. The worst is tried first, which ends a proof soon.
        self._failures: Counter[int] = Counter()

    def find(self, formula: int, name: str = "") -> Any:
        """A value, or a `Miss`. The value may share parts with others, so do not change it."""
        self._steps = 0
        try:
            return self._solve(formula, name)
        except Undecided as error:
            return Miss(str(error))
        except RecursionError:
            return Miss("the schema is nested too deeply")

    def _solve(self, formula: int, name: str) -> Any:
        raise NotImplementedError

    def _plainest(self, formula: int, name: str) -> Any:
        return self._solve(formula, name)

    def _of_type(self, formula: int, of: str, name: str) -> Any:
        narrowed = self.formulas.for_type(formula, of)
        return NONE if narrowed == FALSE else self._meet(narrowed, of, name)

    def _meet(self, formula: int, of: str, name: str) -> Any:
        self._steps += 1
        if self._steps > MOST_STEPS:
            raise Undecided("the schemas have too many alternatives to try")
        formulas = self.formulas
        if formula == FALSE:
            return NONE
        asked = formulas.conjuncts(formula)
        choices = [each for each in asked if formulas[each].kind == "all"]
        literals = [each for each in asked if formulas[each].kind != "all"]
        value = self._make(
            Goal(formulas, of, literals, name, self._solve, self._plainest, self.random)
        )
        if value is NONE:
            return NONE
        if not isinstance(value, Miss):
            choices = [choice for choice in choices if not formulas.holds(choice, value)]
        if not choices:
            return value
        known = {*asked}
        ways = {
            choice: [-part for part in formulas[choice].parts if not self._follows(part, known)]
            for choice in choices
        }
        if forced := {choice: left for choice, left in ways.items() if len(left) < 2}:
            rest = (each for each in asked if each not in forced)
            only = (left[0] if left else FALSE for left in forced.values())
            return self._meet(formulas.all(*rest, *only), of, name)
        choice = min(ways, key=lambda each: (-self._failures[each], len(ways[each])))
        if self.random:
            self.random.shuffle(ways[choice])
        others = [each for each in asked if each != choice]
        value = first(self._meet(formulas.all(*others, way), of, name) for way in ways[choice])
        self._failures[choice] += isinstance(value, Miss)
        return value

    def _follows(self, formula: int, known: set[int]) -> bool:
        """Whether a formula holds by its form alone, given those that are `known` to."""
        if formula in known:
            return True
        kind, _, parts = self.formulas[formula]
        if kind != "all":
            return False
        if formula > 0:
            return all(self._follows(part, known) for part in parts)
        return any(self._follows(-part, known) for part in parts)

    def _make(self, goal: Goal) -> Any:
        if goal.of == "null":
            values: list[Any] = [None]
        elif goal.of == "boolean":
            values = [True, False]
        else:
            enums = [n for n in goal.literals if n > 0 and self.formulas[n].kind == "enum"]
            if not enums:
                value = _MAKERS[goal.of](goal)
                opaque = [*goal.wanted("opaque"), *goal.unwanted("opaque")]
                return Miss(opaque[0].arg[0]) if opaque and value is not NONE else value
            values = [*min(map(self.formulas.choices, enums), key=len).values()]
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
            # A value that holds another of its own kind is not the smallest, so none is lost.
            self._open[formula] = True
            return NONE
        self._open[formula], proved = False, len(self._misses)
        value: Any = None
        try:
            value = first(self._of_type(formula, of, name) for of in TYPES)
        finally:
            if self._open.pop(formula) and value is not NONE:
                while len(self._misses) > proved:  # these took it that it has no value
                    self._misses.popitem()
        if isinstance(value, Miss):
            self._misses[formula] = value
        else:
            self._values[formula, name] = value
        return value


class Sampler(_Search):
    """Gives varied values, which depend only on the state of `random`."""

    random: Random

    def __init__(self, solver: Solver, random: Random) -> None:
        super().__init__(solver.formulas)
        self.random = random
        self._solver = solver
        self._depth = 0

    def _plainest(self, formula: int, name: str) -> Any:
        return self._solver.find(formula, name)

    def _solve(self, formula: int, name: str) -> Any:
        plain = self._plainest(formula, name)
        if isinstance(plain, Miss) or self._depth >= _VARIED_DEPTH or self._steps > 500:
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
        asked = {of: self.formulas.for_type(formula, of) for of in TYPES}
        untyped = FALSE not in asked.values()
        return sorted(
            TYPES, key=lambda of: self.random.random() + (untyped and asked[of] == -FALSE)
        )
