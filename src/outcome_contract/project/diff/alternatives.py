"""Telling the alternatives of a union apart, and pairing those of two versions."""

from outcome_contract.project.diff.outlook import within
from outcome_contract.project.values import FALSE, NONE, Clause, Formulas, Solver


def facts(formulas: Formulas, formula: int) -> list[int]:
    """The formulas that together make up this one, looking through loops."""
    found = []
    for each in formulas.conjuncts(formula):
        kind, _, parts = formulas[each]
        found += facts(formulas, parts[0]) if kind == "ref" and each > 0 else [each]
    return found


def tags(formulas: Formulas, formula: int) -> dict[str, int]:
    """The keys for which a formula allows one value only, each with the enum of that value."""
    return {
        formulas[fact].arg: inner
        for fact in facts(formulas, formula)
        if fact > 0 and formulas[fact].kind == "property"
        for inner in facts(formulas, formulas[fact].parts[0])
        if inner > 0 and formulas[inner].kind == "enum" and len(formulas[inner].arg) == 1
    }


def selector(formulas: Formulas, formula: int, rivals: list[int]) -> int:
    """What marks a value as meant for an alternative: its type, and among objects, its tags."""
    marks = [each for each in facts(formulas, formula) if formulas[each].kind == "type"]
    if any(formulas.for_type(rival, "object") != FALSE for rival in rivals):
        marks += (formulas.make("property", *tag) for tag in tags(formulas, formula).items())
    return formulas.all(*marks)


def pair(
    solver: Solver, numbers: dict[Clause, int], selectors: dict[Clause, int], others: list[Clause]
) -> dict[Clause, Clause]:
    """For those alternatives in `selectors` that are an edit of one of `others`, that one."""
    formulas = solver.formulas
    traits = {clause: _traits(clause, numbers) for clause in (*selectors, *others)}
    pairs = [
        (one, other)
        for one, marks in selectors.items()
        for other in others
        if solver.find(formulas.all(marks, numbers[other])) is not NONE
    ]
    paired: dict[Clause, Clause] = {}
    for one, other in sorted(pairs, key=lambda two: -len(traits[two[0]] & traits[two[1]])):
        is_constant = any(each.keyword == "const" for each in within([one], ("all",)))
        if one not in paired and other not in paired.values() and not is_constant:
            paired[one] = other
    return paired


def _traits(clause: Clause, numbers: dict[Clause, int]) -> set[object]:
    flat = within([clause], ("all",))
    return {numbers[each] for each in flat} | {(each.kind, each.arg) for each in flat}
