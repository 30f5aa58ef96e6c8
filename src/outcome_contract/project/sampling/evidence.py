"""Evidence that fits a schema, or that just does not. Needs the `evidence` extra."""

from random import Random
from typing import Any

from outcome_contract._json import encode, load
from outcome_contract.checking.evidence.names import RESULTS
from outcome_contract.errors import needs_extra
from outcome_contract.project.sampling.documents import WEIGHTED_RESULTS
from outcome_contract.project.sampling.refusals import NoSample
from outcome_contract_generated.codes import OPERATION_EVIDENCE_BYTES
from outcome_contract_generated.limits import MAX_EVIDENCE_BYTES

with needs_extra("evidence"):
    from outcome_contract.checking.evidence.loading import SchemaSource, load_bundle
    from outcome_contract.project.values import (
        Formulas,
        Miss,
        Sampler,
        Solver,
        is_larger,
        number_clauses,
        read_clauses,
    )

#: How many of a schema's clauses are tried for evidence that breaks just one.
_NEAR_MISSES = 50


class Evidence:
    """Raises `NoSample` if no evidence fits, or with `fitting` off, if all does."""

    def __init__(self, operation: str, source: SchemaSource, fitting: bool = True) -> None:
        parts, formulas = read_clauses(load_bundle(operation, source).schemas), Formulas()
        numbers = number_clauses(formulas, parts.values())
        self._operation, self._solver = operation, Solver(formulas)
        #: For each result that can have such evidence, the formulas to choose among.
        self._wanted: dict[str, list[int]] = {}
        doubt = ""
        for result in RESULTS:
            fits = formulas.all(*(numbers[parts[key]] for key in (None, result) if key in parts))
            # Evidence that must not fit breaks just one clause, if any does.
            for wanted in [[fits]] if fitting else [self._near_misses(fits), [-fits]]:
                found = {each: self._plainest(each) for each in wanted}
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
        parts = formulas.facts(fits)
        breakable = [part for part in parts if formulas[part].kind != "type"][:_NEAR_MISSES]
        return [
            formulas.all(-broken, *(part for part in parts if part != broken))
            for broken in breakable
        ]

    def _plainest(self, formula: int) -> Any:
        value = self._solver.find(formula)
        if not isinstance(value, Miss) and is_larger(value, MAX_EVIDENCE_BYTES):
            return Miss(f"even the plainest would break {OPERATION_EVIDENCE_BYTES}")
        return value

    def work(self, random: Random) -> tuple[str, str, Any]:
        """The operation, a result, and evidence for that result."""
        result = random.choice([result for result in WEIGHTED_RESULTS if result in self._wanted])
        wanted = random.choice(self._wanted[result])
        text = encode(Sampler(self._solver, random).find(wanted))
        if len(text) > MAX_EVIDENCE_BYTES // 2:  # a varied value grew too large
            text = encode(self._solver.find(wanted))
        return self._operation, result, load(text)  # a copy, since the solver's values share parts
