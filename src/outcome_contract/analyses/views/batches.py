from outcome_contract.analyses.batches import batches_view

__all__ = ["batches_view"]
