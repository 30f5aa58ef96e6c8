"""Linking many entries to a journal's chain in one step, here or from another process.

These steps can only accept. When one refuses, `Chain.link` takes the entries one at a time, and
says what is wrong.
"""

from typing import NamedTuple

from msgspec import UNSET, UnsetType, msgpack

from outcome_contract.checking.rules.journal import Chain
from outcome_contract.findings import Finding


class Stretch(NamedTuple):
    """Consecutive entries, whose parents have been judged but for the first one's."""

    first_parent: str | UnsetType | None
    last_id: str | UnsetType | None
    ids: list[str]
    operation_ids: list[str]


class PackedStretch(NamedTuple):
    """A `Stretch` on its way between processes. Pickling its lists would take ten times longer."""

    first_parent: str | UnsetType | None
    last_id: str | UnsetType | None
    lists: bytes

    def unpacked(self) -> Stretch:
        return Stretch(self.first_parent, self.last_id, *msgpack.decode(self.lists))


class WholeChain(Chain):
    """The chain of a journal that is read in order."""

    __slots__ = ()

    def __init__(self, last_id: str | UnsetType | None = UNSET) -> None:
        super().__init__()
        self.last_id = last_id

    def extend(self, stretch: Stretch) -> bool:
        """Add a stretch, unless it does not follow on or repeats an id. Says whether it did."""
        if not self._follows(stretch) or not _add_new(self.ids, stretch.ids):
            return False
        if not _add_new(self.operation_ids, stretch.operation_ids):
            self.ids.difference_update(stretch.ids)
            return False
        self.last_id = stretch.last_id
        return True

    def _follows(self, stretch: Stretch) -> bool:
        return stretch.first_parent == self.last_id or UNSET in (stretch.first_parent, self.last_id)


class PartialChain(WholeChain):
    """The chain of a range that is checked apart from the rest of its journal.

    It does not look for repeats among the ids of its stretches, since the whole chain must do so
    anyway. So the range's findings hold only if the whole chain then accepts `packed()`.
    """

    __slots__ = ("_first_parents", "_ids", "_operation_ids")

    def __init__(self) -> None:
        super().__init__()
        self._first_parents: list[str | UnsetType | None] = []
        self._ids: list[str] = []
        self._operation_ids: list[str] = []

    def link(
        self, entry_id: str | UnsetType, parent: str | UnsetType | None, operation: str | UnsetType
    ) -> list[Finding]:
        self._first_parents = self._first_parents or [parent]
        return Chain.link(self, entry_id, parent, operation)

    def extend(self, stretch: Stretch) -> bool:
        if not self._follows(stretch):
            return False
        self._first_parents = self._first_parents or [stretch.first_parent]
        self._ids += stretch.ids
        self._operation_ids += stretch.operation_ids
        self.last_id = stretch.last_id
        return True

    def packed(self) -> PackedStretch | None:
        """All of the range's entries; None if it has none, or if an id has a lone surrogate."""
        lists = [*self._ids, *self.ids], [*self._operation_ids, *self.operation_ids]
        try:
            return PackedStretch(self._first_parents[0], self.last_id, msgpack.encode(lists))
        except (IndexError, UnicodeError):
            return None


def _add_new(known: set[str], names: list[str]) -> bool:
    """Add all of `names` if each is new and is there only once, and otherwise none."""
    if not known.isdisjoint(names):
        return False
    expected = len(known) + len(names)
    known.update(names)
    if len(known) != expected:
        known.difference_update(names)
        return False
    return True
