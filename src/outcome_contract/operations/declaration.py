from outcome_contract.operations.operation import API_PREFIX

__all__ = ["API_PREFIX"]
