from outcome_contract.analyses.trees import walk

__all__ = ["walk"]
