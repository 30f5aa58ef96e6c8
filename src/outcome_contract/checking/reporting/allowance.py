"""The problems that a baseline accepts in one file."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import Self, TypeAlias

#: A rule's code and a pointer's pattern. A baseline counts the problems of each kind.
Kind: TypeAlias = tuple[str, str]


@lru_cache(4096)
def kind_of_problem(code: str, pointer: str) -> Kind:
    """The pattern has a star for each index: `/children/3/id` gives `/children/*/id`."""
    return code, re.sub("/[0-9]+(?![^/])", "/*", pointer)


class Allowance:
    """Accepts the first problems of each kind, up to that kind's limit, and counts them.

    With None for `limits` it accepts every problem, which is how a baseline is recorded.
    """

    def __init__(self, limits: Mapping[Kind, int] | None) -> None:
        self.limits = limits
        self.used: Counter[Kind] = Counter()

    def take(self, kind: Kind) -> bool:
        """Whether one more problem is accepted."""
        if accepted := self.limits is None or self.used[kind] < self.limits.get(kind, 0):
            self.used[kind] += 1
        return accepted

    def rest(self) -> "Allowance":
        """What is left, for a later part of the file."""
        return Allowance(None if self.limits is None else Counter(self.limits) - self.used)

    def covers(self, later: Self) -> bool:
        """Whether enough is left for what a later part of the file used."""
        left = self.rest().limits
        return left is None or all(count <= left.get(kind, 0) for kind, count in later.used.items())
