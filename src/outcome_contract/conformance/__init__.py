"""The conformance suite: golden fixtures, and runners that test validators and producers."""

from outcome_contract.conformance.fixtures import Case, load_cases, suite_version

__all__ = ["Case", "load_cases", "suite_version"]
