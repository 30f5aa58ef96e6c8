"""What the solver asks of a maker."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import inf
from random import Random
from typing import Any

from outcome_contract.project.values.blocks import Block
from outcome_contract.project.values.formulas import Formula, Formulas


@dataclass
class Goal:
    """A value of the type `of` is wanted, for which each of `literals` holds."""

    formulas: Formulas
    of: str
    #: Plain clauses, and the opposites of plain clauses. There is no choice among them.
    literals: list[int]
    #: An object must also fit the `members` of these.
    blocks: list[Block]
    #: The key that the value is for, which suggests what it should look like.
    name: str
    #: Gives a part of the value, or a `Miss`, for a formula and a key.
    solve: Callable[[int, str], Any]
    #: The same, but always the plainest value, and so quicker.
    plainest: Callable[[int, str], Any]
    #: With it, the value is varied and has optional parts. Without it, it is the plainest.
    random: Random | None

    def __post_init__(self) -> None:
        self._by_kind: dict[tuple[str, bool], list[Formula]] = defaultdict(list)
        for literal in self.literals:
            formula = self.formulas[literal]
            self._by_kind[formula.kind, literal > 0].append(formula)

    def wanted(self, kind: str) -> Sequence[Formula]:
        """The clauses of one kind that must hold."""
        return self._by_kind.get((kind, True), ())

    def unwanted(self, kind: str) -> Sequence[Formula]:
        """The clauses of one kind that must fail."""
        return self._by_kind.get((kind, False), ())

    def excluded(self) -> list[Any]:
        """The values that it must not be."""
        enums = (n for n in self.literals if n < 0 and self.formulas[n].kind == "enum")
        return [value for enum in enums for value in self.formulas.listed(enum).values()]

    def sizes(self) -> tuple[int, float]:
        """The least and the most characters, items or keys."""
        least = [each.arg[1] for each in self.wanted("least")]
        least += (each.arg[1] + 1 for each in self.unwanted("most"))
        most = [each.arg[1] for each in self.wanted("most")]
        most += (each.arg[1] - 1 for each in self.unwanted("least"))
        return max(least, default=0), min(most, default=inf)

    def fits(self, value: Any) -> bool:
        return all(self.formulas.holds(literal, value) for literal in self.literals)
