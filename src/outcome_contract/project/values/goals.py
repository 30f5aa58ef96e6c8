"""What the solver asks of the maker of each type, and what it can be told."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

from outcome_contract.project.values.formulas import Formula, Formulas


@dataclass(frozen=True)
class Miss:
    """No value was found. With no `doubt`, it is proved that there is none."""

    doubt: str = ""


NONE = Miss()


def first(attempts: Iterable[Any]) -> Any:
    """The first value among `attempts`. There is none only if each of them proved that."""
    miss = NONE
    for attempt in attempts:
        if not isinstance(attempt, Miss):
            return attempt
        if miss is NONE:
            miss = attempt
    return miss


@dataclass
class Goal:
    """A value of one type is wanted, for which each of `literals` holds. None of them is an all."""

    formulas: Formulas
    of: str
    literals: list[int]
    #: The key that the value is for, which suggests what it should look like.
    name: str
    #: Gives a value, or a `Miss`, for a formula and a key.
    solve: Callable[[int, str], Any]
    #: The same, but always the plainest value, and so quicker.
    plainest: Callable[[int, str], Any]
    #: With it, the value is varied and has optional parts. Without it, it is the plainest.
    random: Random | None

    def wanted(self, kind: str) -> Iterator[Formula]:
        return (each for n in self.literals if n > 0 and (each := self.formulas[n]).kind == kind)

    def unwanted(self, kind: str) -> Iterator[Formula]:
        return (each for n in self.literals if n < 0 and (each := self.formulas[n]).kind == kind)

    def excluded(self) -> list[Any]:
        enums = (n for n in self.literals if n < 0 and self.formulas[n].kind == "enum")
        return [value for enum in enums for value in self.formulas.choices(enum).values()]

    def sizes(self) -> tuple[int, float]:
        """The least and the most characters, items or keys."""
        least = [each.arg[1] for each in self.wanted("least")]
        least += (each.arg[1] + 1 for each in self.unwanted("most"))
        most = [each.arg[1] for each in self.wanted("most")]
        most += (each.arg[1] - 1 for each in self.unwanted("least"))
        return max(least, default=0), min(most, default=float("inf"))

    def fits(self, value: Any) -> bool:
        return all(self.formulas.holds(literal, value) for literal in self.literals)
