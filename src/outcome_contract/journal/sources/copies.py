"""Journals that are copies of one another, as after `cp`, an export or a restored backup."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from outcome_contract.journal.sources.kinds import Block, FileSource, Source


def families(sources: Iterable[Source]) -> list[list[Source]]:
    """The sources, grouped by the id in their headers. The likeliest original comes first."""
    grouped: dict[object, list[Source]] = defaultdict(list)
    for source in sources:
        journal_id = None if source.omitted else source.journal_id()
        grouped[source if journal_id is None else journal_id].append(source)
    return [sorted(family, key=_seniority) for family in grouped.values()]


def _seniority(source: Source) -> tuple[bool, int, int, str]:
    return isinstance(source, FileSource), -source.size, source.modified, source.label


class Seen:
    """The records that one family has given so far."""

    def __init__(self) -> None:
        self._holders: dict[str, str] = {}
        #: How many records of the last source read each earlier one had given.
        self.repeats: Counter[str] = Counter()

    def unseen(self, source: Source) -> Iterator[Block]:
        """`source.read()`, without the records already given. If it raises, it has given none."""
        holders, ids = self._holders, list[str]()
        self.repeats = Counter()
        for journal_id, outcomes in source.read():
            self.repeats.update(holders[each.id] for each in outcomes if each.id in holders)
            new = [each for each in outcomes if each.id not in holders]
            ids += [each.id for each in new]
            yield journal_id, new
        holders.update(dict.fromkeys(ids, source.label))
