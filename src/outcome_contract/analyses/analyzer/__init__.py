"""The operator's analyzer: its command, what it is sent, and what it prints."""

from outcome_contract.analyses.analyzer.command import Analyzer, banners
from outcome_contract.analyses.analyzer.preview import prompt_for
from outcome_contract.analyses.analyzer.saving import save_answer

__all__ = ["Analyzer", "banners", "prompt_for", "save_answer"]
