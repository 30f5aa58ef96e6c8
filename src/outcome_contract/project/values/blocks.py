"""A block is a long `all`, such as a schema of many keys, or "none of these many alternatives".

It stays one part of any formula that it joins, and is indexed once. A question about one key or
one alternative then reads only the few parts that bear on it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from outcome_contract.project.values.clauses import spelling

if TYPE_CHECKING:
    from outcome_contract.project.values.formulas import Formulas

#: An `all` of this many parts is a block.
LEAST_PARTS = 64

#: A key of an object, with the spelling of its value, or with `_PRESENT` for any value.
_Sign = tuple[str, str]
_PRESENT = "present"


class Block:
    """Each part is one of three sorts: a member, an exclusion, or one of the `rest`.

    A member is a `property` or `required` clause. An exclusion says "not this alternative", of one
    that an object fits only if it shows some sign: it has a certain key, or a certain tag.
    """

    def __init__(self, formulas: "Formulas", parts: Sequence[int]) -> None:
        self._formulas = formulas
        self.parts = frozenset(parts)
        self.members: list[int] = []
        self.rest: list[int] = []
        self._about: dict[str | None, list[int]] = defaultdict(list)
        signs: dict[int, list[_Sign]] = {}
        for part in parts:
            kind, key, _ = formulas[part]
            if part > 0 and kind in ("property", "required"):
                self.members.append(part)
                self._about[key].append(part)
            elif part < 0 and kind in ("all", "ref") and (shown := _signs(formulas, -part)):
                signs[part] = shown
            else:
                self.rest.append(part)
        self.exclusions = [*signs]
        self._required = {
            formulas[n].arg: n for n in self.members if formulas[n].kind == "required"
        }
        #: By key and then by what is seen there. Each is filed under the rarest of its signs.
        self._by_sign: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
        #: By key, those whose tag is optional, so that an object without it may fail them too.
        self._optional_tags: dict[str, list[int]] = defaultdict(list)
        uses = Counter(sign for shown in signs.values() for sign in shown)
        for exclusion, shown in signs.items():
            key, seen = min(shown, key=uses.__getitem__)
            self._by_sign[key][seen].append(exclusion)
            if (key, _PRESENT) not in shown:
                self._optional_tags[key].append(exclusion)

    @cached_property
    def all_members(self) -> int:
        return self._formulas.all(*self.members)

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
            yield from self._by_sign[key].get(_PRESENT, ())
        for key, exclusions in self._optional_tags.items():
            if key not in value:
                yield from exclusions


def _signs(formulas: "Formulas", alternative: int) -> list[_Sign]:
    tags = ((key, formulas[enum].arg[0]) for key, enum in formulas.tags(alternative).items())
    return [*tags, *((key, _PRESENT) for key in formulas.required(alternative))]
