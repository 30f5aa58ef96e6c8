"""Finding each clause of one version of a schema that refuses a value which the other accepts.

A schema holds if each of its clauses does, so the walk splits it down to single keywords, and asks
the solver for a value that fits the other version and breaks that keyword. A part for which it is
proved that there is none is not entered.
"""

from collections import Counter, deque
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from outcome_contract.project.diff.alternatives import selectors, twins
from outcome_contract.project.diff.conditions import condition
from outcome_contract.project.diff.outlook import Outlook
from outcome_contract.project.diff.routes import Projector, Route, Step, lifted
from outcome_contract.project.values import FALSE, NONE, TRUE, TYPES, Clause, Solver, for_type

Cause = Literal[
    "keyword",  # the clause itself
    "key",  # a key that only the refusing version describes
    "blank",  # any other part that only the refusing version describes
    "closed",  # a key that only the accepting version allows
    "alternative",  # one that only the accepting version's union has
    "overlap",  # the value fits several alternatives of a oneOf
]

#: A part that had no schema, and now has more rules than this, is one change and not one for each.
_WORTH_LISTING = 3
#: An edit is followed to this many places. A message names all but the last, which stands for more.
MOST_PLACES = 5


class Spot(NamedTuple):
    """A place in a value, and what both versions say there."""

    route: Route
    #: The formula of the refusing version's whole schema for this place.
    refusing: int
    #: A formula that the accepting version makes the value here fit. It may ask for more.
    accepting: int
    #: The accepting version's clauses.
    other: Outlook
    #: The recursive schemas that were entered on the way.
    loops: tuple[Clause, ...] = ()


class Refusal(NamedTuple):
    cause: Cause
    clause: Clause
    spot: Spot
    #: The formula for a whole value that is refused in this way.
    breach: int
    #: An accepted value that fits `breach`, or a `Miss` with a doubt.
    witness: Any
    #: The accepting version's clause for that key or alternative.
    counterpart: Clause | None = None


class Search:
    """`accepted` is the formula of the version that the witnesses fit."""

    def __init__(self, solver: Solver, numbers: dict[Clause, int], accepted: int) -> None:
        self.solver, self.formulas, self.numbers = solver, solver.formulas, numbers
        self.accepted = accepted
        self._projector = Projector(solver)
        self._seen: set[object] = set()
        #: How often each part of a shared definition has been entered, from different places.
        self._uses: Counter[object] = Counter()
        self._deeper: deque[tuple[Clause, Spot]] = deque()

    def witness(self, spot: Spot, fitting: int) -> Any:
        """An accepted value whose part at that spot fits a formula; or a `Miss`."""
        formulas = self.formulas
        if self.solver.find(formulas.all(spot.accepting, fitting)) is NONE:  # the quicker question
            return NONE
        return self.solver.find(formulas.all(self.accepted, lifted(formulas, spot.route, fitting)))

    def is_required(self, spot: Spot, key: str) -> bool:
        """Whether the refusing version wants this key wherever it describes it."""
        without = self.formulas.all(spot.refusing, -self.formulas.make("required", key))
        return self.solver.find(without) is NONE

    def refusals(self, schema: Clause, spot: Spot) -> Iterator[Refusal]:
        """One level of the value at a time, so that each is met where its witness is smallest."""
        self._deeper.append((schema, spot))
        while self._deeper:
            yield from self._walk(*self._deeper.popleft())

    def _walk(self, clause: Clause, spot: Spot) -> Iterator[Refusal]:
        visit, broken = (clause, spot.accepting, spot.other.near), -self.numbers[clause]
        if visit in self._seen or spot.loops.count(clause) > 1:
            return
        use = clause, spot.accepting, spot.other.targets
        if self._uses[use] >= MOST_PLACES or self.witness(spot, broken) is NONE:
            return
        self._seen.add(visit)
        self._uses[use] += 1
        if clause.recurs:
            spot = spot._replace(loops=(*spot.loops, clause))
        match clause.kind:
            case "all" if self._is_all_new(clause, spot):
                yield from self._refusal("blank", clause, spot, broken)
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
                yield from self._refusal("key", clause, spot, broken)
            case "property" | "item":
                self._enter_later(clause.parts[0], spot, Step(clause.kind, clause.arg))
            case "items":
                self._items(clause, spot)
            case "keys" if clause.keyword != "propertyNames":
                yield from self._keys(clause, spot)
            case _:
                yield from self._refusal("keyword", clause, spot, broken)

    def _refusal(
        self, cause: Cause, clause: Clause, spot: Spot, fitting: int, other: Clause | None = None
    ) -> Iterator[Refusal]:
        """One, unless it is proved that no accepted value fits the formula at that spot."""
        if (witness := self.witness(spot, fitting)) is not NONE:
            breach = lifted(self.formulas, spot.route, fitting)
            yield Refusal(cause, clause, spot, breach, witness, other)

    def _given(self, spot: Spot, formula: int, words: str = "") -> Spot:
        """The same spot, for a value that also fits a formula."""
        route = (*spot.route, Step("given", formula, words))
        return spot._replace(route=route, accepting=self.formulas.all(spot.accepting, formula))

    def _taking(self, spot: Spot, alternative: Clause) -> Spot:
        """The same spot, with one alternative of the accepting version in place of its union."""
        formulas, union = self.formulas, self.numbers[spot.other.union_of[alternative]]
        rest = (fact for fact in formulas.facts(spot.accepting) if fact != union)
        accepting = formulas.all(self.numbers[alternative], *rest)
        return spot._replace(accepting=accepting, other=spot.other.taking(alternative))

    def _enter_later(self, clause: Clause, spot: Spot, step: Step) -> None:
        route, other = (*spot.route, step), spot.other.inside(step)
        accepting = self._projector.inside(spot.accepting, step)
        self._deeper.append(
            (clause, Spot(route, self.numbers[clause], accepting, other, spot.loops))
        )

    def _each(self, clause: Clause, spot: Spot) -> Iterator[Refusal]:
        """A value of the wrong type is put down to `type`, and not to its neighbours too."""
        types = [part for part in clause.parts if part.kind == "type"]
        typed = self._given(spot, self.numbers[types[0]]) if types else spot
        for part in clause.parts:
            if not self.formulas.states(spot.accepting, self.numbers[part]):
                yield from self._walk(part, spot if part in types else typed)

    def _is_all_new(self, clause: Clause, spot: Spot) -> bool:
        """Whether a part that could be anything has more rules than are worth listing."""
        if not spot.route or spot.route[-1].kind == "given" or spot.accepting != TRUE:
            return False
        blank = all(self.numbers[each] == TRUE for each in spot.other.near)
        return blank and len({*self.formulas.facts(self.numbers[clause])}) > _WORTH_LISTING

    def _is_only_here(self, clause: Clause, spot: Spot) -> bool:
        """Whether it describes a key that the other version says nothing about."""
        if self.numbers[clause.parts[0]] == FALSE or spot.other.about(clause.arg):
            return False
        # An enum of objects restricts a key without naming it.
        return self._projector.inside(spot.accepting, Step("property", clause.arg)) == TRUE

    def _items(self, clause: Clause, spot: Spot) -> None:
        """Each index that the other version treats apart is entered apart."""
        starts = [each.arg + 1 for each in spot.other.clauses("item")]
        tail = max([clause.arg, *starts, *(each.arg for each in spot.other.clauses("items"))])
        for index in range(clause.arg, tail):
            self._enter_later(clause.parts[0], spot, Step("item", index))
        self._enter_later(clause.parts[0], spot, Step("items", tail))

    def _keys(self, clause: Clause, spot: Spot) -> Iterator[Refusal]:
        """Each key that the other version names is a change of its own."""
        formulas, covered, schema = self.formulas, self.numbers[clause.parts[0]], clause.parts[1]
        named: dict[str, Clause] = {}
        for each in spot.other.clauses("property"):
            if formulas.holds(covered, each.arg):
                named.setdefault(each.arg, each)
        unnamed = formulas.all(covered, -formulas.among(named))
        if self.numbers[schema] != FALSE:
            for step in (*(Step("property", key) for key in named), Step("keys", unnamed)):
                self._enter_later(schema, spot, step)
            return
        for key, counterpart in named.items():
            has_key = -formulas.make("property", key, FALSE)
            yield from self._refusal("closed", clause, spot, has_key, counterpart)
        has_unnamed = -formulas.make("keys", None, unnamed, FALSE)
        yield from self._refusal("keyword", clause, spot, has_unnamed)

    def _union(self, clause: Clause, spot: Spot) -> Iterator[Refusal]:
        """A value that fits no alternative is put down to an edited one, or else a lost one."""
        formulas, numbers = self.formulas, self.numbers
        others = spot.other.union_of
        shared = {numbers[part] for part in clause.parts} & {numbers[other] for other in others}
        edited = [part for part in clause.parts if numbers[part] not in shared]
        lost = [other for other in others if numbers[other] not in shared]
        marks = selectors(formulas, numbers, clause, edited)
        twin_of = twins(self.solver, numbers, marks, lost)
        fits_none = -formulas.any(*(numbers[part] for part in clause.parts))

        explained = []
        for part in edited:
            if (twin := twin_of.get(part)) or not others:
                meant = formulas.all(marks[part], numbers[twin] if twin else TRUE)
                explained.append(meant)
                words = condition(formulas, marks[part], otherwise="")
                inner = self._taking(spot, twin) if twin else spot
                inner = inner._replace(refusing=formulas.all(spot.refusing, numbers[part]))
                inner = self._given(inner, formulas.all(meant, fits_none), words)
                yield from self._walk(part, inner)
        unexplained = formulas.all(fits_none, -formulas.any(*explained))
        for other in lost:
            fitting = formulas.all(unexplained, numbers[other])
            yield from self._refusal("alternative", clause, spot, fitting, other)
        rest = formulas.all(unexplained, -formulas.any(*(numbers[other] for other in lost)))
        yield from self._refusal("keyword", clause, spot, rest)
        if clause.kind == "one":
            yield from self._refusal("overlap", clause, spot, self._overlap(clause, spot))

    def _overlap(self, one: Clause, spot: Spot) -> int:
        """The formula for an accepted value that fits several alternatives of a oneOf."""
        formulas, own = self.formulas, [self.numbers[part] for part in one.parts]
        several = formulas.all(formulas.any(*own), -self.numbers[one])
        if all(for_type(formulas, several, of) == FALSE for of in TYPES):
            return FALSE  # their marks tell them all apart
        for other in spot.other.clauses("one"):
            if formulas.states(spot.accepting, self.numbers[other]):
                # It fits just one alternative of the accepting oneOf, so it fits a new one too.
                extra = Counter(own) - Counter(self.numbers[part] for part in other.parts)
                besides = {each: Counter(own) - Counter([each]) for each in extra}
                return formulas.any(*(formulas.all(n, formulas.any(*besides[n])) for n in extra))
        return several
