"""The text that a finding is about."""

from msgspec import Struct


class Passage(Struct, gc=False):
    """One document's text, and where in its source it starts."""

    data: bytes
    line: int = 1
    column: int = 1
    #: Where it is in the document around it, if `--at` or `--each` selected it.
    pointer: str = ""
    #: Whether it is all of its source. If not, and it does not parse, it may be a piece of
    #: evidence, and an excerpt must hide its words.
    whole: bool = False
