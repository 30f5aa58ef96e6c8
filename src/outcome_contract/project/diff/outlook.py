"""What the version that accepts a value says at one place in that value.

The search walks the version that refuses, and carries this along: to skip what has not changed, to
pair alternatives, and to find the keyword that a changed one replaced.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from outcome_contract.project.values import NONE, TRUE, Clause, Place, Solver

_IN_PLACE = ("all", "any", "one", "not", "if")


class Step(NamedTuple):
    """A way into a value, named after the kind of clause that takes it, or else `given`.

    `arg` is a key, an index, a formula for keys, or for `given`, a formula for the value itself.
    """

    kind: str
    arg: Any
    #: For `given`, the condition in words, if it can be put briefly.
    words: str = ""


def within(clauses: Iterable[Clause], kinds: tuple[str, ...] = _IN_PLACE) -> list[Clause]:
    """The clauses, and those below them that are about the same value."""
    found, queue = dict[Clause, None](), [*clauses]
    for clause in queue:
        if clause not in found:
            found[clause] = None
            queue += clause.parts if clause.kind in kinds else ()
    return [*found]


@dataclass(frozen=True)
class Outlook:
    solver: Solver
    numbers: dict[Clause, int]
    #: A formula that the value here surely fits.
    sure: int
    #: The clauses that may apply here.
    near: tuple[Clause, ...]
    #: The last place at which this version had anything to say.
    place: Place

    def clauses(self, *kinds: str) -> list[Clause]:
        return [clause for clause in within(self.near) if clause.kind in kinds]

    def about(self, key: str) -> list[Clause]:
        """The clauses that name a key, or that restrict its value along with others'."""
        return [
            *(clause for clause in self.clauses("property") if clause.arg == key),
            *(clause for clause in self.clauses("required") if clause.arg == key),
            *(clause for clause in self.clauses("keys") if self._covers(clause, key)),
        ]

    def alternatives(self) -> list[Clause]:
        unions = (each for each in within(self.near, ("all",)) if each.kind in ("any", "one"))
        return [part for union in unions for part in union.parts]

    def given(self, formula: int, alternative: Clause | None = None) -> "Outlook":
        """For a value that also fits `formula`, and so takes that one of the alternatives."""
        narrowed = replace(self, sure=self.solver.formulas.all(self.sure, formula))
        if alternative is None:
            return narrowed
        flat = within(self.near, ("all",))
        rest = (each for each in flat if each.kind != "all" and alternative not in each.parts)
        return replace(narrowed, near=(alternative, *rest), place=alternative.place)

    def inside(self, step: Step) -> "Outlook":
        near = tuple(clause.parts[-1] for clause in self._reaching(step))
        of = "object" if step.kind in ("property", "keys") else "array"
        sure = self._project(self.solver.formulas.for_type(self.sure, of), step)
        return replace(self, sure=sure, near=near, place=near[0].place if near else self.place)

    def _covers(self, keys: Clause, key: str) -> bool:
        restricts = self.numbers[keys] != TRUE
        return restricts and self.solver.formulas.holds(self.numbers[keys.parts[0]], key)

    def _reaching(self, step: Step) -> Iterator[Clause]:
        match step.kind:
            case "property":
                yield from (clause for clause in self.about(step.arg) if clause.parts)
            case "keys":
                yield from self.clauses("keys")
            case _:
                yield from (each for each in self.clauses("item") if each.arg == step.arg)
                yield from (each for each in self.clauses("items") if each.arg <= step.arg)
                yield from self.clauses("contains")

    def _project(self, formula: int, step: Step) -> int:
        """What a part of a value surely fits, if the value fits `formula`."""
        formulas = self.solver.formulas
        kind, arg, parts = formulas[formula]
        if kind == "all" and formula > 0:
            return formulas.all(*(self._project(part, step) for part in parts))
        if kind == "all":
            return formulas.any(*(self._project(-part, step) for part in parts))
        match kind, step.kind:
            case _ if formula < 0:
                applies = False
            case ("property", "property") | ("item", "item"):
                applies = arg == step.arg
            case "items", "item" | "items":
                applies = arg <= step.arg
            case "keys", "property":
                applies = formulas.holds(parts[0], step.arg)
            case "keys", "keys":
                outside = formulas.all(formulas.typed("string"), step.arg, -parts[0])
                applies = self.solver.find(outside) is NONE
            case _:
                applies = False
        return parts[-1] if applies else TRUE
