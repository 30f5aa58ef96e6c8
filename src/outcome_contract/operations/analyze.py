from outcome_contract.operations.declarations.analyze import ACT

__all__ = ["ACT"]
