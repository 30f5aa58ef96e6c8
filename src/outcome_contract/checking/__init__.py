"""From bytes or a value to a verdict or a model.

`checker` is the way in, and `documents` holds the two paths that every document takes. Other parts
import from here, and from `sources` for files, journals and workers.
"""

from typing import TYPE_CHECKING

from outcome_contract.checking.lazy import on_first_use
from outcome_contract.checking.options import (
    CONTRACTS,
    MAX_PROBLEMS,
    Options,
    Settings,
    options_from,
)
from outcome_contract.checking.reporting.allowance import Allowance, Kind, kind_of_problem
from outcome_contract.checking.reporting.passages import Passage
from outcome_contract.checking.reporting.verdict import Verdict, no_documents
from outcome_contract.checking.rules.action import is_generic_audience

__all__ = [
    "CONTRACTS",
    "MAX_PROBLEMS",
    "Allowance",
    "Checker",
    "InvalidDocument",
    "Kind",
    "Options",
    "Passage",
    "Project",
    "Settings",
    "Verdict",
    "describe",
    "is_generic_audience",
    "kind_of_problem",
    "no_documents",
    "options_from",
    "parse",
    "parse_json",
    "read_project",
    "shape_checker",
    "shape_problems",
    "validate",
    "validate_file",
    "validate_json",
    "validate_text",
]

if TYPE_CHECKING:
    from outcome_contract.checking.checker import Checker
    from outcome_contract.checking.invalid import InvalidDocument
    from outcome_contract.checking.library import (
        parse,
        parse_json,
        validate,
        validate_file,
        validate_json,
        validate_text,
    )
    from outcome_contract.checking.project_file import Project, read_project
    from outcome_contract.checking.reporting.text import describe
    from outcome_contract.checking.shape import shape_checker, shape_problems
else:  # what `outcomes validate` does not need to find a document valid
    __getattr__ = on_first_use(
        __name__,
        {
            "checker": ("Checker",),
            "invalid": ("InvalidDocument",),
            "library": (
                "parse",
                "parse_json",
                "validate",
                "validate_file",
                "validate_json",
                "validate_text",
            ),
            "project_file": ("Project", "read_project"),
            "reporting.text": ("describe",),
            "shape": ("shape_checker", "shape_problems"),
        },
    )
