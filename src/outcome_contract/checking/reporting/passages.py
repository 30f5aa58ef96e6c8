"""The text that a finding is about."""

from msgspec import Struct


class Passage(Struct, gc=False):
    """One document's text, and where in its source it starts."""

    data: bytes
    line: int = 1
    column: int = 1
    pointer: str = ""
    #: It is all of its source. A mere line could be a piece of anything, even of evidence.
    whole: bool = False
