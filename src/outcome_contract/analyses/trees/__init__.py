"""Segment trees, and saving one as a session's analysis."""

from outcome_contract.analyses.trees.saving import INVALID_TREE, Saved, save_analysis
from outcome_contract.analyses.trees.segments import walk

__all__ = ["INVALID_TREE", "Saved", "save_analysis", "walk"]
