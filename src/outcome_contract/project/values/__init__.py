"""Making a value that fits some schemas and not others, or showing that there is none.

A diff asks for a witness, and a sample for a varied value. Either takes these steps:

1. `reading` turns a schema of any draft into a few kinds of `clauses`, which know their place.
2. `numbering` turns clauses into `formulas`: integers that can be negated and combined, such as
   `formulas.all(old, -new)` for "fits the old schema and not the new".
3. The `solver` tries each type in turn. `narrowing` drops what is about other types, `demands`
   sorts the rest into plain clauses and choices, and that type's maker, in `makers`, builds a value
   for the plain clauses. If the value fails a choice, each way to meet that choice is tried.

A diff asks about each edit, so a question must not cost a pass over the whole schema. `blocks`
indexes a schema's long lists once for all questions.
"""

from outcome_contract.project.values.clauses import TYPES, Clause, Place, is_larger
from outcome_contract.project.values.formulas import FALSE, TRUE, Formulas
from outcome_contract.project.values.misses import NONE, Miss, Undecided, too_large
from outcome_contract.project.values.narrowing import for_type
from outcome_contract.project.values.numbering import number_clauses
from outcome_contract.project.values.reading.reader import Parts, read_clauses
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
    "Undecided",
    "for_type",
    "is_larger",
    "number_clauses",
    "read_clauses",
    "too_large",
]
