"""Pairing each edited alternative of a union with the one that it was, in the other version."""

from collections.abc import Iterator

from outcome_contract.project.diff.outlook import within
from outcome_contract.project.values import FALSE, NONE, Clause, Formulas, Solver, for_type


def selectors(
    formulas: Formulas, numbers: dict[Clause, int], union: Clause, edited: list[Clause]
) -> dict[Clause, int]:
    """What marks a value as meant for each alternative: its type, and among objects, its tags."""
    objects = {p for p in union.parts if for_type(formulas, numbers[p], "object") != FALSE}
    found = {}
    for part in edited:
        marks = [each for each in formulas.facts(numbers[part]) if formulas[each].kind == "type"]
        if len(objects) > (part in objects):
            marks += (
                formulas.make("property", *tag) for tag in formulas.tags(numbers[part]).items()
            )
        found[part] = formulas.all(*marks)
    return found


def twins(
    solver: Solver, numbers: dict[Clause, int], selectors: dict[Clause, int], others: list[Clause]
) -> dict[Clause, Clause]:
    """For each alternative in `selectors`, the most alike of `others` that shares its values."""
    formulas = solver.formulas
    pairs = [*_candidates(formulas, numbers, selectors, others)]
    traits = {
        clause: _traits(clause, numbers) for clause in {each for two in pairs for each in two}
    }
    paired: dict[Clause, Clause] = {}
    taken: set[Clause] = set()
    for one, other in sorted(pairs, key=lambda two: -len(traits[two[0]] & traits[two[1]])):
        if one in paired or other in taken:
            continue
        if solver.find(formulas.all(selectors[one], numbers[other])) is not NONE:
            paired[one] = other
            taken.add(other)
    return paired


def _candidates(
    formulas: Formulas,
    numbers: dict[Clause, int],
    selectors: dict[Clause, int],
    others: list[Clause],
) -> Iterator[tuple[Clause, Clause]]:
    """The pairs in which no tag differs. A constant is added or removed, and never edited."""
    tagged = {other: formulas.tags(numbers[other]) for other in others}
    for one, selector in selectors.items():
        if not any(each.keyword == "const" for each in within([one], ("all",))):
            alike = others
            for key, tag in formulas.tags(selector).items():
                alike = [other for other in alike if tagged[other].get(key, tag) == tag]
            yield from ((one, other) for other in alike)


def _traits(clause: Clause, numbers: dict[Clause, int]) -> set[object]:
    flat = within([clause], ("all",))
    return {numbers[each] for each in flat} | {(each.kind, each.arg) for each in flat}
