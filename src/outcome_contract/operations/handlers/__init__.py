"""What each operation does.

A module is listed here so that mypy can follow `operations.deferred` to it.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from outcome_contract.operations.handlers import analyses as analyses
    from outcome_contract.operations.handlers import analyze as analyze
    from outcome_contract.operations.handlers import analyze_outcomes as analyze_outcomes
    from outcome_contract.operations.handlers import contract as contract
    from outcome_contract.operations.handlers import export as export
    from outcome_contract.operations.handlers import importing as importing
    from outcome_contract.operations.handlers import journal as journal
    from outcome_contract.operations.handlers import page_data as page_data
    from outcome_contract.operations.handlers import report as report
    from outcome_contract.operations.handlers import run_views as run_views
    from outcome_contract.operations.handlers import sessions as sessions
    from outcome_contract.operations.handlers import sign_outs as sign_outs
    from outcome_contract.operations.handlers import views as views
