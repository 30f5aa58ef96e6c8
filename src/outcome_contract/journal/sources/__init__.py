"""Reading through many journals, wherever they are kept, with each record once."""

from outcome_contract.journal.sources.choosing import Named, chosen
from outcome_contract.journal.sources.copies import Seen, families
from outcome_contract.journal.sources.kinds import Block, Omitted, Source, StoredSource
from outcome_contract.journal.sources.outcomes import Recorded, read_outcomes

__all__ = [
    "Block",
    "Named",
    "Omitted",
    "Recorded",
    "Seen",
    "Source",
    "StoredSource",
    "chosen",
    "families",
    "read_outcomes",
]
