"""Reports on many journals, from the outcomes' envelopes alone."""

from outcome_contract.journal.report._report import Report, report

__all__ = ["Report", "report"]
