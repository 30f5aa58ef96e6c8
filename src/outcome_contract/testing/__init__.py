"""Helpers for your own tests: `assert_valid`, `sample`, and in `strategies`, Hypothesis's."""

from outcome_contract.testing.asserting import assert_valid
from outcome_contract.testing.sampling import sample

__all__ = ["assert_valid", "sample"]
