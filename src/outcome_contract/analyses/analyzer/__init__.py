"""The operator's analyzer: its command, what it is sent, and what it prints."""

from outcome_contract.analyses.analyzer.command import banners
from outcome_contract.analyses.analyzer.preview import prompt_for

__all__ = ["banners", "prompt_for"]
