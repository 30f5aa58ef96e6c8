"""Every operation there is."""

from functools import cache

from outcome_contract.operations.declarations import (
    analyses,
    analyze,
    contract,
    export,
    journal,
    sessions,
)
from outcome_contract.operations.operation import Operation


@cache
def operations() -> tuple[Operation, ...]:
    """The declarations, in the order in which the surfaces list them."""
    return (
        *contract.OPERATIONS,
        *journal.OPERATIONS,
        *sessions.OPERATIONS,
        *analyses.OPERATIONS,
        *analyze.OPERATIONS,
        *export.OPERATIONS,
    )
