"""The clauses that the accepting version has at one place in a value.

The search walks the refusing version and carries this along: to pair alternatives, to tell whether
a key is new, and to find the keyword that a changed one replaced.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from outcome_contract.project.diff.routes import Step
from outcome_contract.project.values import TRUE, Clause, Formulas, Place

_IN_PLACE = ("all", "any", "one", "not", "if")


def within(clauses: Iterable[Clause], kinds: tuple[str, ...] = _IN_PLACE) -> list[Clause]:
    """The clauses, and those below them that are about the same value."""
    found, queue = dict[Clause, None](), [*clauses]
    for clause in queue:
        if clause not in found:
            found[clause] = None
            queue += clause.parts if clause.kind in kinds else ()
    return [*found]


def _target(clause: Clause) -> Clause:
    return _target(clause.parts[0]) if clause.kind == "all" and len(clause.parts) == 1 else clause


class Outlook:
    def __init__(
        self, formulas: Formulas, numbers: dict[Clause, int], near: tuple[Clause, ...], place: Place
    ) -> None:
        self._formulas, self._numbers = formulas, numbers
        #: The schemas that may apply here.
        self.near = near
        #: The last place at which this version had anything to say.
        self.place = place
        self._inside: dict[Step, Outlook] = {}

    @cached_property
    def targets(self) -> tuple[Clause, ...]:
        """`near`, with each bare $ref followed, so that all uses of a definition are alike."""
        return tuple(map(_target, self.near))

    def clauses(self, kind: str) -> Sequence[Clause]:
        return self._index.get((kind, None), ())

    def about(self, key: str) -> list[Clause]:
        """The clauses that name a key, or that restrict its value along with others'."""
        return [
            *self._index.get(("property", key), ()),
            *self._index.get(("required", key), ()),
            *(clause for clause in self.clauses("keys") if self._covers(clause, key)),
        ]

    @cached_property
    def union_of(self) -> dict[Clause, Clause]:
        """Each alternative of the unions that surely apply here, with its union."""
        unions = (each for each in self._unconditional if each.kind in ("any", "one"))
        return {part: union for union in unions for part in union.parts}

    def taking(self, alternative: Clause) -> "Outlook":
        """For a value that takes this one of the alternatives."""
        plain = (each for each in self._unconditional if each.kind != "all")
        others = (each for each in plain if each is not self.union_of[alternative])
        return Outlook(self._formulas, self._numbers, (alternative, *others), alternative.place)

    def inside(self, step: Step) -> "Outlook":
        if step not in self._inside:
            near = tuple(clause.parts[-1] for clause in self._reaching(step))
            place = near[0].place if near else self.place
            self._inside[step] = Outlook(self._formulas, self._numbers, near, place)
        return self._inside[step]

    @cached_property
    def _index(self) -> dict[tuple[str, str | None], list[Clause]]:
        """By kind and None, and those that name a key also by kind and that key."""
        index: dict[tuple[str, str | None], list[Clause]] = defaultdict(list)
        for clause in within(self.near):
            index[clause.kind, None].append(clause)
            if clause.kind in ("property", "required"):
                index[clause.kind, clause.arg].append(clause)
        return index

    @cached_property
    def _unconditional(self) -> list[Clause]:
        return within(self.near, ("all",))

    def _covers(self, keys: Clause, key: str) -> bool:
        restricts = self._numbers[keys] != TRUE
        return restricts and self._formulas.holds(self._numbers[keys.parts[0]], key)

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
