"""The conformance suite: golden fixtures, and runners that test validators and producers."""

from outcome_contract.conformance.adapter import adapter_replies
from outcome_contract.conformance.export import export_suite
from outcome_contract.conformance.fixtures import Case, Expected, load_cases, suite_version
from outcome_contract.conformance.printing import as_junit, as_text
from outcome_contract.conformance.producers import check_producer
from outcome_contract.conformance.scoring import Scorecard
from outcome_contract.conformance.selection import read_known_failures, select, unmatched
from outcome_contract.conformance.showing import case_as_json, case_as_text, find_case
from outcome_contract.conformance.validators import Level, run_validator

__all__ = [
    "Case",
    "Expected",
    "Level",
    "Scorecard",
    "adapter_replies",
    "as_junit",
    "as_text",
    "case_as_json",
    "case_as_text",
    "check_producer",
    "export_suite",
    "find_case",
    "load_cases",
    "read_known_failures",
    "run_validator",
    "select",
    "suite_version",
    "unmatched",
]
