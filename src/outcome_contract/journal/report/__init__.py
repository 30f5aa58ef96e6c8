"""Reports on many journals, from the outcomes' envelopes alone."""

from outcome_contract.journal.report.building import Report, report

__all__ = ["Report", "report"]
