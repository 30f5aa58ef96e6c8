from outcome_contract.analyses.trees import save_analysis

__all__ = ["save_analysis"]
