"""Segment trees, and saving one as a session's analysis."""

from outcome_contract.analyses.trees.grounding import grounding_problems
from outcome_contract.analyses.trees.saving import Saved, save_analysis
from outcome_contract.analyses.trees.segments import walk

__all__ = ["Saved", "grounding_problems", "save_analysis", "walk"]
