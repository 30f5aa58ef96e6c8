"""Made-up documents that keep a contract's rules as well as its shape, or break just one rule."""

from outcome_contract.project.sampling.breaking import BREAKABLE
from outcome_contract.project.sampling.documents import journal
from outcome_contract.project.sampling.samples import Samples

__all__ = ["BREAKABLE", "Samples", "journal"]
