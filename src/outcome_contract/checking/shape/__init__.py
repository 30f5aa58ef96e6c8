"""What is wrong with a value's shape, against a contract or against any other schema of ours."""

from outcome_contract.checking.shape.contracts import Decide, decider
from outcome_contract.checking.shape.schemas import shape_checker, shape_problems

__all__ = ["Decide", "decider", "shape_checker", "shape_problems"]
