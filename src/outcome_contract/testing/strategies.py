"""Hypothesis strategies for documents that keep every rule. Needs the `testing` extra.

Each takes what `sample` does, gives plain values, and shrinks towards a smaller document.
"""

from typing import Any, Unpack

from outcome_contract.errors import needs_extra
from outcome_contract.models import Contract
from outcome_contract.testing.sampling import Wanted, samples_of

with needs_extra("testing"):
    from hypothesis import strategies as st

__all__ = ["action_outcomes", "analyses", "documents", "journals", "operation_outcomes", "segments"]

_MOST_ENTRIES = 8


def documents(contract: Contract, **wanted: Unpack[Wanted]) -> st.SearchStrategy[Any]:
    """Raises `ValueError` at once for what cannot be made."""
    entries = st.integers(1, _MOST_ENTRIES if contract == "journal" else 1)
    return st.builds(samples_of(contract, wanted).value, st.randoms(), entries)


def operation_outcomes(**wanted: Unpack[Wanted]) -> st.SearchStrategy[dict[str, Any]]:
    return documents("operation-outcome", **wanted)


def action_outcomes(**wanted: Unpack[Wanted]) -> st.SearchStrategy[dict[str, Any]]:
    return documents("action-outcome", **wanted)


def segments(**wanted: Unpack[Wanted]) -> st.SearchStrategy[dict[str, Any]]:
    return documents("segment", **wanted)


def analyses(**wanted: Unpack[Wanted]) -> st.SearchStrategy[dict[str, Any]]:
    return documents("analysis", **wanted)


def journals(**wanted: Unpack[Wanted]) -> st.SearchStrategy[list[dict[str, Any]]]:
    return documents("journal", **wanted)
