"""A block is a long `all`, such as a schema of many keys, or "none of these many alternatives".

It stays one part of any formula that it joins, and is indexed once. A question about one key or
one alternative then reads only the few parts that bear on it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from outcome_contract.project.values.clauses import spelling

#: An `all` of this many parts is a block.
LEAST_PARTS = 64

#: A key of an object, with the spelling of its value, or with `PRESENT` for any value.
Sign = tuple[str, str]
PRESENT = "present"


class Block:
    """Each part is one of three sorts: a member, an exclusion, or one of the `rest`.

    A member is a `property` or `required` clause, and comes with that kind and its key. An
    exclusion says "not this alternative", and comes with the signs of an object that fits it.
    """

    def __init__(
        self,
        members: dict[int, tuple[str, str]],
        all_members: int,
        exclusions: dict[int, list[Sign]],
        rest: list[int],
    ) -> None:
        self.members, self.exclusions, self.rest = [*members], [*exclusions], rest
        #: The formula for the members alone.
        self.all_members = all_members
        self.parts = frozenset([*members, *exclusions, *rest])
        self._required = {key: part for part, (kind, key) in members.items() if kind == "required"}
        self._about: dict[str | None, list[int]] = defaultdict(list)
        for part, (_, key) in members.items():
            self._about[key].append(part)
        #: By key and then by what is seen there. Each is filed under the rarest of its signs.
        self._by_sign: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
        #: By key, those whose tag is optional, so that an object without it may fail them too.
        self._optional_tags: dict[str, list[int]] = defaultdict(list)
        uses = Counter(sign for signs in exclusions.values() for sign in signs)
        for exclusion, signs in exclusions.items():
            key, seen = min(signs, key=uses.__getitem__)
            self._by_sign[key][seen].append(exclusion)
            if (key, PRESENT) not in signs:
                self._optional_tags[key].append(exclusion)

    def about(self, key: str | None) -> Sequence[int]:
        """The members that name a key."""
        return self._about.get(key, ())

    def could_refuse(self, value: dict[str, Any]) -> Iterator[int]:
        """The parts that an object may fail. It fits all the others."""
        if not self._required.keys() <= value.keys():
            yield next(part for key, part in self._required.items() if key not in value)
        for key in value:
            yield from self.about(key)
        yield from self.suspects(value)
        yield from self.rest

    def suspects(self, value: dict[str, Any]) -> Iterator[int]:
        """The exclusions that an object may fail."""
        for key in sorted(value.keys() & self._by_sign.keys()):
            yield from self._by_sign[key].get(spelling(value[key]), ())
            yield from self._by_sign[key].get(PRESENT, ())
        for key, exclusions in self._optional_tags.items():
            if key not in value:
                yield from exclusions
