"""What changed between two versions of a schema, or of a folder of them, and whom it breaks.

Each direction is found alike. One version is taken as *accepting* and the other as *refusing*: the
new one refuses in a change that narrows, and the old one in a change that widens. `search` finds
the clauses of the refusing version that refuse a value of the other, `wording` names the edit
behind each, and `schemas` has the evidence engine confirm its witness.

Needs the `evidence` extra.
"""

from outcome_contract.errors import needs_extra

with needs_extra("evidence"):
    from outcome_contract.project.diff.changes import Change, Comparison, Site
    from outcome_contract.project.diff.folders import compare_paths
    from outcome_contract.project.diff.history import compare_with_ref
    from outcome_contract.project.diff.schemas import compare_schemas

__all__ = ["Change", "Comparison", "Site", "compare_paths", "compare_schemas", "compare_with_ref"]
