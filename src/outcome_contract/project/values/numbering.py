"""From clauses to formulas."""

from collections.abc import Container, Iterable

from outcome_contract.project.values.clauses import Clause
from outcome_contract.project.values.formulas import TRUE, Formulas
from outcome_contract.project.values.patterns.trees import as_length


def number_clauses(
    formulas: Formulas, roots: Iterable[Clause], waived: Container[Clause] = ()
) -> dict[Clause, int]:
    """The formula of each clause in `roots` and below. Those in `waived` count as true.

    A recursive schema cannot be numbered from its parts, since it is among them. It becomes a ref.
    All such schemas first share one ref, and each round splits those whose bodies then differ,
    until none do. So two versions of a recursive schema that say the same still get one number.
    """
    reached = _reached(roots)
    groups: dict[Clause, object] = {clause: 0 for clause in reached if clause.recurs}
    while True:
        refs = {group: formulas.make_unique("ref") for group in dict.fromkeys(groups.values())}
        numbering = _Numbering(formulas, {each: refs[groups[each]] for each in groups}, waived)
        bodies = {each: numbering.from_parts(each) for each in groups}
        groups = {each: (numbering.of(each), body) for each, body in bodies.items()}
        if len({*groups.values()}) == len(refs):
            break
    for clause, body in bodies.items():
        formulas.define(numbering.of(clause), body)
    return {clause: numbering.of(clause) for clause in reached}


def _reached(roots: Iterable[Clause]) -> list[Clause]:
    queue = [*dict.fromkeys(roots)]
    seen = {*queue}
    for clause in queue:
        for part in clause.parts:
            if part not in seen:
                seen.add(part)
                queue.append(part)
    return queue


class _Numbering:
    def __init__(
        self, formulas: Formulas, refs: dict[Clause, int], waived: Container[Clause]
    ) -> None:
        self._formulas, self._numbers, self._waived = formulas, refs, waived

    def of(self, clause: Clause) -> int:
        if clause not in self._numbers:
            self._numbers[clause] = TRUE if clause in self._waived else self.from_parts(clause)
        return self._numbers[clause]

    def from_parts(self, clause: Clause) -> int:
        formulas, parts = self._formulas, [*map(self.of, clause.parts)]
        match clause.kind:
            case "all":
                return formulas.all(*parts)
            case "any":
                return formulas.any(*parts)
            case "not":
                return -parts[0]
            case "if":
                test, then, otherwise = parts
                return formulas.all(formulas.any(-test, then), formulas.any(test, otherwise))
            case "one":
                return formulas.make("one", None, *sorted(parts))
            case "pattern" if run := as_length(clause.arg):  # which spares a large automaton
                pattern, least, most = run
                sizes = (
                    formulas.make("least", ("string", least)),
                    formulas.make("most", ("string", most)),
                )
                return formulas.all(formulas.make("pattern", pattern), *sizes)
            case "opaque":  # what it depends on is not known
                return formulas.make_unique("opaque", clause.arg)
        return formulas.make(clause.kind, clause.arg, *parts)
