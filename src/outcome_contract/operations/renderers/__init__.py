"""Each operation's answer as text for a person at a terminal.

A module is listed here so that mypy can follow `operations.deferred` to it.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from outcome_contract.operations.renderers import analyses as analyses
    from outcome_contract.operations.renderers import batches as batches
    from outcome_contract.operations.renderers import contract as contract
    from outcome_contract.operations.renderers import failures as failures
    from outcome_contract.operations.renderers import goal_checks as goal_checks
    from outcome_contract.operations.renderers import ledger as ledger
    from outcome_contract.operations.renderers import sessions as sessions
    from outcome_contract.operations.renderers import stats as stats
    from outcome_contract.operations.renderers import tools as tools
