"""One checked contract for what really happened when an agent did something."""

from importlib import import_module
from typing import TYPE_CHECKING

from outcome_contract._version import __version__

__all__ = [
    "ActionOutcome",
    "Analysis",
    "Checker",
    "InvalidDocument",
    "JournalFile",
    "OperationOutcome",
    "Problem",
    "Segment",
    "Validation",
    "__version__",
    "dumps",
    "parse",
    "parse_json",
    "validate",
    "validate_file",
    "validate_json",
]

if TYPE_CHECKING:
    from outcome_contract._json.values import dumps
    from outcome_contract.checking import (
        Checker,
        InvalidDocument,
        parse,
        parse_json,
        validate,
        validate_file,
        validate_json,
    )
    from outcome_contract.models import (
        ActionOutcome,
        Analysis,
        JournalFile,
        OperationOutcome,
        Problem,
        Segment,
        Validation,
    )
else:

    def __getattr__(name: str) -> object:
        """Load a name on first use, so that a command pays only for the parts that it runs."""
        if name == "models":
            return import_module(f"{__name__}.models")
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        parts = (import_module(f"{__name__}.{p}") for p in ("models", "checking", "_json.values"))
        globals()[name] = next(getattr(part, name) for part in parts if hasattr(part, name))
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
