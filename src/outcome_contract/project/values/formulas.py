"""Clauses as numbers. Those that say the same in the same way get one number, however they were
worded, ordered or split over files, and a number's negative says the opposite.
"""

import json
from collections.abc import Callable, Container, Iterable
from itertools import count
from typing import Any, NamedTuple

from outcome_contract.project.values.clauses import Clause, exactly, spelling, type_of
from outcome_contract.project.values.regexes import matcher

TRUE, FALSE = 1, -1

_NUMBERS = ("integer", "fraction")
#: The types that a kind of clause is about. It holds for a value of any other.
_ABOUT = {
    **dict.fromkeys(("minimum", "maximum", "multiple"), _NUMBERS),
    **dict.fromkeys(("pattern", "format"), ("string",)),
    **dict.fromkeys(("item", "items", "contains", "unique"), ("array",)),
    **dict.fromkeys(("required", "property", "keys"), ("object",)),
}


class Formula(NamedTuple):
    """As a `Clause`, but any, one, not and if are spelled with all, and a loop is a `ref`."""

    kind: str
    arg: Any
    parts: tuple[int, ...]


class Undecided(Exception):
    """Whether a value fits depends on an opaque clause. The one argument says why."""


class Formulas:
    def __init__(self) -> None:
        self._table = [Formula("all", None, ())] * 2
        self._numbers = {self._table[TRUE]: TRUE}
        self._for_type: dict[tuple[int, str], int] = {}
        self._choices: dict[int, dict[str, Any]] = {}
        self._serial = count()
        #: The order in which keys were first described, which made-up objects keep.
        self.key_order: dict[str, int] = {}

    def __getitem__(self, formula: int) -> Formula:
        return self._table[abs(formula)]

    def make(self, kind: str, arg: Any = None, *parts: int) -> int:
        if kind in ("item", "items", "keys") and parts[-1] == TRUE:
            return TRUE
        if (number := self._numbers.get(formula := Formula(kind, arg, parts))) is None:
            number = self._numbers[formula] = len(self._table)
            self._table.append(formula)
            if kind == "property":
                self.key_order.setdefault(arg, number)
        return number

    def all(self, *parts: int) -> int:
        flat = {each for part in parts for each in self.conjuncts(part)}
        if FALSE in flat or any(-each in flat for each in flat):
            return FALSE
        return flat.pop() if len(flat) == 1 else self.make("all", None, *sorted(flat, key=abs))

    def any(self, *parts: int) -> int:
        return -self.all(*(-part for part in parts))

    def conjuncts(self, formula: int) -> tuple[int, ...]:
        is_all = formula > 0 and self._table[formula].kind == "all"
        return self._table[formula].parts if is_all else (formula,)

    def typed(self, *types: str) -> int:
        return self.make("type", frozenset(types))

    def among(self, values: Iterable[Any]) -> int:
        spelled = tuple(sorted({*map(spelling, values)}))
        return self.make("enum", spelled) if spelled else FALSE

    def choices(self, enum: int) -> dict[str, Any]:
        """An enum's values, by their spelling."""
        if (enum := abs(enum)) not in self._choices:
            self._choices[enum] = {text: json.loads(text) for text in self[enum].arg}
        return self._choices[enum]

    def number(self, roots: Iterable[Clause], waived: Container[Clause] = ()) -> dict[Clause, int]:
        """The formula of each clause in `roots` and below. Those in `waived` count as true.

        Loops are first taken to be all alike, and then told apart until no more differ.
        """
        reached = dict.fromkeys(roots)
        for clause in (queue := [*reached]):
            fresh = [part for part in dict.fromkeys(clause.parts) if part not in reached]
            reached |= dict.fromkeys(fresh)
            queue += fresh
        groups: dict[Clause, object] = {clause: 0 for clause in reached if clause.recurs}
        while True:
            refs = {g: self.make("ref", next(self._serial)) for g in dict.fromkeys(groups.values())}
            numbers = {loop: refs[group] for loop, group in groups.items()}
            number = self._numbering(numbers, waived)
            bodies = {loop: self._translate(loop, [*map(number, loop.parts)]) for loop in groups}
            groups = {loop: (numbers[loop], body) for loop, body in bodies.items()}
            if len({*groups.values()}) == len(refs):
                break
        for loop, body in bodies.items():
            self._table[numbers[loop]] = Formula("ref", None, (body,))
        return {clause: number(clause) for clause in reached}

    def _numbering(
        self, numbers: dict[Clause, int], waived: Container[Clause]
    ) -> Callable[[Clause], int]:
        def number(clause: Clause) -> int:
            if clause not in numbers:
                parts = [*map(number, clause.parts)]
                numbers[clause] = TRUE if clause in waived else self._translate(clause, parts)
            return numbers[clause]

        return number

    def _translate(self, clause: Clause, parts: list[int]) -> int:
        match clause.kind:
            case "all":
                return self.all(*parts)
            case "any":
                return self.any(*parts)
            case "not":
                return -parts[0]
            case "if":
                return self.all(self.any(-parts[0], parts[1]), self.any(parts[0], parts[2]))
            case "one":
                return self.make("one", None, *sorted(parts))
            case "opaque":  # what it depends on is not known, so it equals no other
                return self.make("opaque", (clause.arg, next(self._serial)))
        return self.make(clause.kind, clause.arg, *parts)

    def for_type(self, formula: int, of: str) -> int:
        """What a formula asks of a value of one type, in terms of all and plain clauses."""
        if formula < 0:
            return -self.for_type(-formula, of)
        if (known := self._for_type.get((formula, of))) is None:
            known = self._for_type[formula, of] = self._narrow(formula, of)
        return known

    def _narrow(self, formula: int, of: str) -> int:
        kind, arg, parts = self[formula]
        match kind:
            case "all" | "ref":
                return self.all(*(self.for_type(part, of) for part in parts))
            case "one":
                ways = [way for part in parts if (way := self.for_type(part, of)) != FALSE]
                alone = (
                    self.all(way, *(-other for other in ways[:index] + ways[index + 1 :]))
                    for index, way in enumerate(ways)
                )
                return self.any(*alone)
            case "type":
                return TRUE if of in arg else FALSE
            case "enum":
                values = [value for value in self.choices(formula).values() if type_of(value) == of]
                if of in ("array", "object"):
                    return self.any(*map(self._spelled_out, values))
                return self.among(values)
            case "least" | "most":
                return formula if arg[0] == of else TRUE
        return formula if of in _ABOUT.get(kind, (of,)) else TRUE

    def _spelled_out(self, value: list[Any] | dict[str, Any]) -> int:
        size = (type_of(value), len(value))
        if isinstance(value, list):
            members = [self.make("item", i, self.among([item])) for i, item in enumerate(value)]
        else:
            members = [self.make("property", key, self.among([value[key]])) for key in value]
            members += (self.make("required", key) for key in value)
        return self.all(self.make("least", size), self.make("most", size), *members)

    def holds(self, formula: int, value: Any) -> bool:
        """Whether a value fits. Raises `Undecided`."""
        if formula < 0:
            return not self.holds(-formula, value)
        kind, arg, parts = self._table[formula]
        if kind in _ABOUT and type_of(value) not in _ABOUT[kind]:
            return True
        holds = self.holds
        match kind:
            case "all" | "ref":
                return all(holds(part, value) for part in parts)
            case "required":
                return arg in value
            case "property":
                return arg not in value or holds(parts[0], value[arg])
            case "type":
                return type_of(value) in arg
            case "enum":
                return spelling(value) in self.choices(formula)
            case "one":
                return sum(holds(part, value) for part in parts) == 1
            case "keys":
                return all(holds(parts[1], value[key]) for key in value if holds(parts[0], key))
            case "least":
                return type_of(value) != arg[0] or len(value) >= int(arg[1])
            case "most":
                return type_of(value) != arg[0] or len(value) <= int(arg[1])
            case "minimum" | "maximum":
                room = (exactly(value) - arg[0]) * (1 if kind == "minimum" else -1)
                return bool(room > 0 if arg[1] else room >= 0)
            case "multiple":
                return not exactly(value) % arg
            case "pattern":
                return matcher(arg)(value)
            case "item":
                return len(value) <= arg or holds(parts[0], value[arg])
            case "items":
                return all(holds(parts[0], item) for item in value[arg:])
            case "contains":
                return bool(sum(holds(parts[0], item) for item in value) >= arg)
            case "unique":
                return len({*map(spelling, value)}) == len(value)
            case "format":
                return True
        raise Undecided(arg[0])
