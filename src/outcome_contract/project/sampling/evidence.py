"""Evidence that fits a schema, or that just does not. Needs the `evidence` extra."""

from random import Random
from typing import Any

from outcome_contract._json import encode, load
from outcome_contract.errors import needs_extra
from outcome_contract.project.sampling.documents import RESULTS
from outcome_contract.project.sampling.refusals import NoSample
from outcome_contract_generated.limits import MAX_EVIDENCE_BYTES

with needs_extra("evidence"):
    from outcome_contract.checking.evidence.loading import SchemaSource, load_bundle
    from outcome_contract.project.values import Formulas, Miss, Sampler, Solver, read_clauses


class Evidence:
    """Raises `NoSample` if no evidence fits, or with `fitting` off, if all does."""

    def __init__(self, operation: str, source: SchemaSource, fitting: bool = True) -> None:
        self._operation, self._solver = operation, Solver(formulas := Formulas())
        parts = read_clauses(load_bundle(operation, source).schemas)
        numbers = formulas.number(parts.values())
        #: For each result that can have such evidence, the formulas to choose among.
        self._wanted: dict[str, list[int]] = {}
        doubt = ""
        for result in dict.fromkeys(RESULTS):
            fits = formulas.all(*(numbers[parts[key]] for key in (None, result) if key in parts))
            for wanted in [[fits]] if fitting else [self._near_misses(fits), [-fits]]:
                found = {each: self._solver.find(each) for each in wanted}
                doubts = (each.doubt for each in found.values() if isinstance(each, Miss))
                doubt = next(filter(None, doubts), doubt)
                if usable := [each for each in wanted if not isinstance(found[each], Miss)]:
                    self._wanted[result] = usable
                    break
        if not self._wanted:
            problem = "no value fits it" if fitting else "every value fits it"
            problem = f"no value was found for it, since {doubt}" if doubt else problem
            thing, fix = f"the evidence schema of {operation}", "name another with --operation"
            raise NoSample(thing, problem, fix)

    def _near_misses(self, fits: int) -> list[int]:
        """Formulas for values that break one of the schema's top clauses, and keep the others."""
        formulas = self._solver.formulas
        parts = formulas.conjuncts(fits)
        kinds = {part: formulas[part].kind for part in parts}
        return [
            formulas.all(-broken, *(part for part in parts if part != broken))
            for broken in [part for part in parts if kinds[part] != "type"][:50]
        ]

    def work(self, random: Random) -> tuple[str, str, Any]:
        result = random.choice([result for result in RESULTS if result in self._wanted])
        wanted = random.choice(self._wanted[result])
        text = encode(Sampler(self._solver, random).find(wanted))
        if len(text) > MAX_EVIDENCE_BYTES // 2:
            text = encode(self._solver.find(wanted))
        return self._operation, result, load(text)  # a copy, since the solver's values share parts
