"""Reports on many journals, from the outcomes' envelopes alone."""

from outcome_contract.journal.report.building import Report, report
from outcome_contract.journal.report.text import notes

__all__ = ["Report", "notes", "report"]
