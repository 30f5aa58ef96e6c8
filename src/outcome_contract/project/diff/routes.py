"""Routes into a value, and carrying a formula along one: inwards to a part, or out to the whole."""

from functools import cache, reduce
from typing import Any, NamedTuple

from outcome_contract._json.pointers import child
from outcome_contract.project.values import NONE, TRUE, Formulas, Solver, for_type


class Step(NamedTuple):
    """A way into a value, named after the kind of clause that takes it.

    | Kind | `arg` | Leads to |
    |---|---|---|
    | property, item | a key, or an index | that member |
    | keys | a formula for keys | the value of some key that fits it |
    | items | an index | some item from there on |
    | given | a formula | the same value, if it fits that |
    """

    kind: str
    arg: Any
    #: For `given`, the condition in words, if it can be put briefly.
    words: str = ""


Route = tuple[Step, ...]


def pointer_of(route: Route) -> str:
    """The place in the evidence, with * for some item or some key."""
    steps = (step for step in route if step.kind != "given")
    return reduce(child, (s.arg if s.kind in ("property", "item") else "*" for s in steps), "")


def lifted(formulas: Formulas, route: Route, formula: int) -> int:
    """The formula for a whole value whose part at the end of the route fits `formula`."""
    for kind, arg, _ in reversed(route):
        if kind == "given":
            formula = formulas.all(arg, formula)
        elif kind == "keys":
            formula = -formulas.make(kind, None, arg, -formula)
        else:  # it is not so that the part, where there is one, fails
            formula = -formulas.make(kind, arg, -formula)
    return formula


class Projector:
    """Finds what a part of a value surely fits, from a formula that the value fits."""

    def __init__(self, solver: Solver) -> None:
        self._solver, self._formulas = solver, solver.formulas
        self._projected = cache(self._project)

    def inside(self, formula: int, step: Step) -> int:
        of = "object" if step.kind in ("property", "keys") else "array"
        return self._projected(for_type(self._formulas, formula, of), step)

    def _project(self, formula: int, step: Step) -> int:
        formulas = self._formulas
        kind, _, parts = formulas[formula]
        if kind != "all":
            return parts[-1] if formula > 0 and self._governs(formula, step) else TRUE
        if formula > 0:
            near = formulas.facts_near(formula, step.arg if step.kind == "property" else None)
            return formulas.all(*(self._projected(part, step) for part in near))
        ways = []
        for part in parts:
            if (way := self._projected(-part, step)) == TRUE:
                return TRUE
            ways.append(way)
        return formulas.any(*ways)

    def _governs(self, clause: int, step: Step) -> bool:
        """Whether a clause applies its subschema to every part that the step may lead to."""
        formulas = self._formulas
        kind, arg, parts = formulas[clause]
        match kind, step.kind:
            case ("property", "property") | ("item", "item"):
                return bool(arg == step.arg)
            case "items", "item" | "items":
                return bool(arg <= step.arg)
            case "keys", "property":
                return formulas.holds(parts[0], step.arg)
            case "keys", "keys":
                outside = formulas.all(formulas.typed("string"), step.arg, -parts[0])
                return self._solver.find(outside) is NONE
        return False
