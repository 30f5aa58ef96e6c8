"""All that the solver asks of one value, at one point in its search."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from outcome_contract.project.values import blocks
from outcome_contract.project.values.blocks import Block
from outcome_contract.project.values.formulas import FALSE, Formulas
from outcome_contract.project.values.misses import Miss


@dataclass
class Demands:
    """Formulas that were narrowed to one type, sorted by who meets them."""

    formulas: Formulas
    #: Plain clauses and their opposites, which the type's maker meets.
    literals: list[int] = field(default_factory=list)
    #: The choices for which no way has been taken yet.
    choices: list[int] = field(default_factory=list)
    #: Their members go to the maker, and their exclusions are choices.
    blocks: list[Block] = field(default_factory=list)
    #: Every formula that was asked for, apart from those that are filed in a block.
    known: set[int] = field(default_factory=set)

    def plus(self, asked: Iterable[int], settling: Iterable[int] = ()) -> "Demands | None":
        """These and more, which settle some choices. It is None if they plainly contradict."""
        settled = {*settling}
        choices = [choice for choice in self.choices if choice not in settled]
        more = Demands(
            self.formulas, [*self.literals], choices, [*self.blocks], self.known | settled
        )
        return more if all(map(more._add, asked)) else None

    def _add(self, formula: int) -> bool:
        if formula == FALSE or self._has(-formula):
            return False
        if formula in self.known:
            return True
        self.known.add(formula)
        kind, _, parts = self.formulas[formula]
        if block := self.formulas.block(formula):
            self.blocks.append(block)
            agrees = not any(-each in block.parts for each in self.known)
            return agrees and all(map(self._add, block.rest))
        if kind == "all" and formula > 0:
            return all(map(self._add, parts))
        (self.choices if kind == "all" else self.literals).append(formula)
        return True

    def _has(self, formula: int) -> bool:
        return formula in self.known or any(formula in block.parts for block in self.blocks)

    def unmet(self, value: Any) -> list[int]:
        """Some choices that a value fails, if it fails any. For a `Miss`, all that are open."""
        if isinstance(value, Miss):
            exclusions = (each for block in self.blocks for each in block.exclusions)
            return self.choices + [each for each in exclusions if each not in self.known]
        holds = self.formulas.holds
        if failed := [c for c in self.choices if not (self._is_met(c) or holds(c, value))]:
            return failed
        if not isinstance(value, dict):
            return []
        suspects = (each for block in self.blocks for each in block.suspects(value))
        unsettled = (each for each in suspects if each not in self.known)
        return [*islice((each for each in unsettled if not holds(each, value)), blocks.LEAST_PARTS)]

    def ways(self, choice: int) -> list[int]:
        """The ways to meet a choice, without those that are plainly ruled out."""
        return [-part for part in self.formulas[choice].parts if not self._follows(part)]

    def _follows(self, formula: int) -> bool:
        """Whether the demands imply a formula by its form alone."""
        if self._has(formula):
            return True
        kind, _, parts = self.formulas[formula]
        if kind != "all":
            return False
        return all(map(self._follows, parts)) if formula > 0 else self._is_met(formula)

    def _is_met(self, choice: int) -> bool:
        """Whether a way to meet a short choice follows from the demands."""
        parts = self.formulas[choice].parts
        return len(parts) < blocks.LEAST_PARTS and any(self._follows(-part) for part in parts)
