"""Making a value that fits some schemas and not others, or showing that there is none.

`clauses` reads a schema of any draft into a few kinds of clause, `formulas` numbers those so that
equal ones are one, and `solver` finds a value for a formula. A diff asks it for a witness, and a
sample for a varied value.
"""

from outcome_contract.project.values.clauses import TYPES, Clause, Place
from outcome_contract.project.values.formulas import FALSE, TRUE, Formulas
from outcome_contract.project.values.goals import NONE, Miss
from outcome_contract.project.values.reading import Parts, read_clauses
from outcome_contract.project.values.solver import Sampler, Solver

__all__ = [
    "FALSE",
    "NONE",
    "TRUE",
    "TYPES",
    "Clause",
    "Formulas",
    "Miss",
    "Parts",
    "Place",
    "Sampler",
    "Solver",
    "read_clauses",
]
