"""What a format is given to write."""

from msgspec import Struct

from outcome_contract.checking import Verdict
from outcome_contract.checking.sources import FileResult


class Run(Struct):
    verdict: Verdict
    results: list[FileResult]
    #: What the summary says of the project file and the baseline.
    notes: list[str]
    #: There was no document to check, and that is not allowed.
    lacks_documents: bool
