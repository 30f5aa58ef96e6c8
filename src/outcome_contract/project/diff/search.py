"""Finding each clause of one version of a schema that refuses a value which the other accepts.

A schema holds if each of its clauses does, so the walk splits it down to single keywords, and asks
the solver for a value that fits the other version and breaks that keyword. A part for which it is
proved that there is none is not entered.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from outcome_contract.project.diff.alternatives import facts, pair, selector
from outcome_contract.project.diff.conditions import condition
from outcome_contract.project.diff.outlook import Outlook, Step
from outcome_contract.project.values import FALSE, NONE, TRUE, Clause, Solver

#: keyword: `clause` itself. key: a key that only the refusing version describes. blank: any other
#: such part. closed: a key that only the accepting version allows. alternative: one that the
#: refusing union lacks. overlap: the value fits several alternatives of a oneOf.
Cause = Literal["keyword", "key", "blank", "closed", "alternative", "overlap"]

_WORTH_LISTING = 3


@dataclass(frozen=True)
class Spot:
    """A place in a value, and what both versions say there."""

    route: tuple[Step, ...]
    #: The formula of the refusing version's whole schema for this place.
    here: int
    other: Outlook
    #: The recursive schemas that were entered on the way.
    loops: tuple[Clause, ...] = ()


class Refusal(NamedTuple):
    cause: Cause
    clause: Clause
    spot: Spot
    #: A whole value, or a `Miss` with the reason that none could be found or ruled out.
    witness: Any
    #: The accepting version's clause for that key or alternative.
    counterpart: Clause | None = None


class Search:
    """`accepted` is the formula of the version that the witnesses fit."""

    def __init__(self, solver: Solver, numbers: dict[Clause, int], accepted: int) -> None:
        self.solver, self.formulas, self.numbers = solver, solver.formulas, numbers
        self._accepted = accepted
        self._seen: set[object] = set()
        self._deeper: deque[tuple[Clause, Spot]] = deque()

    def witness(self, spot: Spot, fitting: int, whole: int = TRUE) -> Any:
        """An accepted value that fits `whole`, and at that spot `fitting`; or a `Miss`."""
        formulas = self.formulas
        if self.solver.find(formulas.all(spot.other.sure, fitting)) is NONE:
            return NONE
        for kind, arg, _ in reversed(spot.route):
            if kind == "given":
                fitting = formulas.all(arg, fitting)
            elif kind == "keys":
                fitting = -formulas.make(kind, None, arg, -fitting)
            else:
                fitting = -formulas.make(kind, arg, -fitting)
        return self.solver.find(formulas.all(self._accepted, fitting, whole))

    def is_required(self, spot: Spot, key: str) -> bool:
        """Whether the refusing version wants this key wherever it describes it."""
        without = self.formulas.all(spot.here, -self.formulas.make("required", key))
        return self.solver.find(without) is NONE

    def refusals(self, schema: Clause, spot: Spot) -> Iterator[Refusal]:
        """One level of the value at a time, so that each is met where its witness is smallest."""
        self._deeper.append((schema, spot))
        while self._deeper:
            yield from self._walk(*self._deeper.popleft())

    def _walk(self, clause: Clause, spot: Spot) -> Iterator[Refusal]:
        visit = (clause, spot.other.sure, spot.other.near)
        if visit in self._seen or spot.loops.count(clause) > 1:
            return
        if (witness := self.witness(spot, -self.numbers[clause])) is NONE:
            return
        self._seen.add(visit)
        if clause.recurs:
            spot = replace(spot, loops=(*spot.loops, clause))
        match clause.kind:
            case "all" if self._is_all_new(clause, spot):
                yield Refusal("blank", clause, spot, witness)
            case "all":
                yield from self._each(clause, spot)
            case "any" | "one" if clause.parts:
                yield from self._union(clause, spot)
            case "if":
                test = self.numbers[clause.parts[0]]
                for sign, part in zip((1, -1), clause.parts[1:], strict=True):
                    words = condition(self.formulas, test, holds=sign > 0)
                    yield from self._walk(part, self._given(spot, sign * test, words))
            case "property" if self._is_only_here(clause, spot):
                yield Refusal("key", clause, spot, witness)
            case "property" | "item":
                self._into(clause.parts[0], spot, Step(clause.kind, clause.arg))
            case "items":
                self._items(clause, spot)
            case "keys" if clause.keyword != "propertyNames":
                yield from self._keys(clause, spot)
            case _:
                yield Refusal("keyword", clause, spot, witness)

    def _given(self, spot: Spot, formula: int, words: str = "", twin: Clause | None = None) -> Spot:
        route = (*spot.route, Step("given", formula, words))
        return replace(spot, route=route, other=spot.other.given(formula, twin))

    def _into(self, clause: Clause, spot: Spot, step: Step) -> None:
        route, other = (*spot.route, step), spot.other.inside(step)
        self._deeper.append((clause, Spot(route, self.numbers[clause], other, spot.loops)))

    def _each(self, clause: Clause, spot: Spot) -> Iterator[Refusal]:
        """A value of the wrong type is put down to `type`, and not to its neighbours too."""
        types = [part for part in clause.parts if part.kind == "type"]
        typed = self._given(spot, self.numbers[types[0]]) if types else spot
        same = {*self.formulas.conjuncts(spot.other.sure)}
        for part in clause.parts:
            if self.numbers[part] not in same:
                yield from self._walk(part, spot if part in types else typed)

    def _is_all_new(self, clause: Clause, spot: Spot) -> bool:
        """Whether a part that could be anything has more rules than are worth listing."""
        other = spot.other
        if not spot.route or spot.route[-1].kind == "given":
            return False
        blank = {other.sure, *(self.numbers[each] for each in other.near)} == {TRUE}
        return blank and len(facts(self.formulas, self.numbers[clause])) > _WORTH_LISTING

    def _is_only_here(self, clause: Clause, spot: Spot) -> bool:
        """Whether it describes a key that the other version says nothing about."""
        if self.numbers[clause.parts[0]] == FALSE or spot.other.about(clause.arg):
            return False
        # An enum of objects restricts a key without naming it.
        return spot.other.inside(Step("property", clause.arg)).sure == TRUE

    def _items(self, clause: Clause, spot: Spot) -> None:
        starts = [each.arg + (each.kind == "item") for each in spot.other.clauses("item", "items")]
        tail = max([clause.arg, *starts])
        for index in range(clause.arg, tail):
            self._into(clause.parts[0], spot, Step("item", index))
        self._into(clause.parts[0], spot, Step("items", tail))

    def _keys(self, clause: Clause, spot: Spot) -> Iterator[Refusal]:
        """Each key that the other version names is a change of its own."""
        formulas, schema = self.formulas, clause.parts[1]
        name = self.numbers[clause.parts[0]]
        named = {each.arg: each for each in reversed(spot.other.clauses("property"))}
        named = {key: named[key] for key in reversed(named) if formulas.holds(name, key)}
        for key, counterpart in named.items():
            if self.numbers[schema] != FALSE:
                self._into(schema, spot, Step("property", key))
            elif (found := self.witness(spot, -formulas.make("property", key, FALSE))) is not NONE:
                yield Refusal("closed", clause, spot, found, counterpart)
        rest = formulas.all(name, -formulas.among(named))
        if self.numbers[schema] != FALSE:
            self._into(schema, spot, Step("keys", rest))
        elif (found := self.witness(spot, -formulas.make("keys", None, rest, FALSE))) is not NONE:
            yield Refusal("keyword", clause, spot, found)

    def _union(self, clause: Clause, spot: Spot) -> Iterator[Refusal]:
        """Enter each alternative that was edited, with the values that were meant for it."""
        formulas, numbers = self.formulas, self.numbers
        own, others = [numbers[part] for part in clause.parts], spot.other.alternatives()
        kept = {numbers[other] for other in others}
        rivals = {part: own[:index] + own[index + 1 :] for index, part in enumerate(clause.parts)}
        selectors = {
            part: selector(formulas, numbers[part], rivals[part])
            for part in clause.parts
            if numbers[part] not in kept
        }
        unpaired = [other for other in others if numbers[other] not in own]
        twins = pair(self.solver, numbers, selectors, unpaired)
        left = -formulas.any(*own)
        for part, marks in selectors.items():
            if (twin := twins.get(part)) or not others:
                meant = formulas.all(marks, numbers[twin] if twin else TRUE)
                only = formulas.all(meant, -formulas.any(*rivals[part]))
                given = self._given(spot, only, condition(formulas, marks, otherwise=""), twin)
                here = formulas.all(spot.here, numbers[part])
                yield from self._walk(part, replace(given, here=here))
                left = formulas.all(left, -meant)
        for other in unpaired:
            if (found := self.witness(spot, formulas.all(left, numbers[other]))) is not NONE:
                yield Refusal("alternative", clause, spot, found, other)
                left = formulas.all(left, -numbers[other])
        if (found := self.witness(spot, left)) is not NONE:
            yield Refusal("keyword", clause, spot, found)
        if clause.kind == "one":
            several = formulas.all(formulas.any(*own), -numbers[clause])
            if (found := self.witness(spot, several)) is not NONE:
                yield Refusal("overlap", clause, spot, found)
