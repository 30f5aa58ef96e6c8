"""From bytes or a value to a verdict or a model.

`checker` is the way in, and `documents` holds the two paths that every document takes. Other parts
import from here, and from `sources` for files, journals and workers.
"""

from typing import TYPE_CHECKING, Any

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
from outcome_contract.checking.options import (
    CONTRACTS,
    MAX_PROBLEMS,
    Options,
    Settings,
    options_from,
)
from outcome_contract.checking.reporting.verdict import Passage, Verdict, no_documents
from outcome_contract.checking.rules.action import is_generic_audience

__all__ = [
    "CONTRACTS",
    "MAX_PROBLEMS",
    "Checker",
    "InvalidDocument",
    "Options",
    "Passage",
    "Settings",
    "Verdict",
    "is_generic_audience",
    "no_documents",
    "options_from",
    "parse",
    "parse_json",
    "shape_checker",
    "shape_problems",
    "validate",
    "validate_file",
    "validate_json",
    "validate_text",
]

if TYPE_CHECKING:
    from outcome_contract.checking.shape import shape_checker, shape_problems
else:

    def __getattr__(name: str) -> Any:
        """Load `shape` on first use: it is slow to import, and a valid document never needs it."""
        if name not in ("shape_checker", "shape_problems"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from outcome_contract.checking import shape

        return getattr(shape, name)
