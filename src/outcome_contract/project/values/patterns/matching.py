"""Following every way that a pattern could match at once, one character at a time."""

from bisect import bisect_right
from typing import Any, NamedTuple

from outcome_contract.project.values.patterns.trees import EVERY, WORD, Node, Ranges

#: The lookaheads that a match still waits for, each with whether it must succeed.
_Waiting = frozenset[tuple[bool, "Threads"]]
#: Matches in progress, each with its next step.
Threads = frozenset[tuple[int, _Waiting]]

MATCHED: tuple[int, _Waiting] = (0, frozenset())
#: A lookbehind's pattern ends just before this character.
_JUST_ENDED: tuple[int, _Waiting] = (-1, frozenset())
_MOST_STEPS = 30_000


class TooLarge(Exception):
    """Following the patterns would take too long."""


class Past(NamedTuple):
    """All that a pattern can ask about the characters so far."""

    #: "start", "word" or "other".
    last: str
    lookbehinds: tuple[Threads, ...]


def within(ranges: Ranges, code: int) -> bool:
    index = bisect_right(ranges, (code, 0x200000))
    return index > 0 and code < ranges[index - 1][1]


class Program:
    """Patterns as steps that name the steps after them. Step 0 is the end of a match.

    | Step | A thread goes on |
    |---|---|
    | ("set", ranges, next) | past a character in the ranges |
    | ("fork", nexts) | to each of them |
    | ("edge", which, next) | if it is at that edge |
    | ("ahead", (wanted, first step), next) | but waits on threads of its own for the lookahead |
    | ("behind", (wanted, index), next) | if that lookbehind, which runs all along, ends here |
    | ("end", None) | no further: a lookbehind ends here |
    """

    def __init__(self) -> None:
        self.steps: list[Node] = [("set", EVERY, 0)]
        #: How many steps have been followed, which callers limit.
        self.work = 0
        #: Whether a pattern has \b or \B, so that it matters if the last character was a word's.
        self.tells_words = False
        self._lookbehinds: dict[Node, Threads] = {}

    def search(self, tree: Node, end: int = 0) -> Threads:
        """Add a pattern that may match anywhere, and give its threads before any character."""
        start = self._add(("sequence", (("repeat", ("set", EVERY), 0, None), tree)), end)
        return frozenset([(start, frozenset())])

    def beginning(self) -> Past:
        return Past("start", (*self._lookbehinds.values(),))

    def past_after(self, past: Past, code: int) -> Past:
        lookbehinds = (self.advance(each, past, code) - {_JUST_ENDED} for each in past.lookbehinds)
        return Past("word" if self.tells_words and within(WORD, code) else "other", (*lookbehinds,))

    def _new(self, *step: Any) -> int:
        if len(self.steps) > _MOST_STEPS:
            raise TooLarge
        self.steps.append(step)
        return len(self.steps) - 1

    def _add(self, node: Node, then: int) -> int:
        """Add the steps of a node, which lead to the step `then`, and give the first of them."""
        match node:
            case ("sequence", nodes):
                for each in reversed(nodes):
                    then = self._add(each, then)
                return then
            case ("either", nodes):
                return self._new("fork", [self._add(each, then) for each in nodes])
            case ("ahead", inside, wanted):
                return self._new("ahead", (wanted, self._add(inside, 0)), then)
            case ("behind", inside, wanted):
                if inside not in self._lookbehinds:
                    self._lookbehinds[inside] = self.search(inside, self._new("end", None))
                return self._new("behind", (wanted, [*self._lookbehinds].index(inside)), then)
            case ("repeat", inside, least, most):
                if max(least, most or 0) > _MOST_STEPS:
                    raise TooLarge
                end = then
                if most is None:
                    then = self._new("fork", [end])
                    self.steps[then][1].append(self._add(inside, then))
                for _ in range((most or least) - least):
                    then = self._new("fork", [end, self._add(inside, then)])
                return self._add(("sequence", (inside,) * least), then)
            case ("edge", "b" | "B"):
                self.tells_words = True
        return self._new(*node, then)

    def advance(self, threads: Threads, past: Past, code: int | None) -> Threads:
        """The threads after one more character, or for None, those that match at the end."""
        boundary = self.tells_words and (past.last == "word") != within(WORD, code or 0)
        edges = {"^": past.last == "start", "$": code is None, "b": boundary, "B": not boundary}
        after, seen, queue = set(), set(threads), [*threads]
        for at, waiting in queue:
            kind, what, *then = self.steps[at]
            if kind == "set":
                goes_on = at == 0 if code is None else within(what, code)
                if goes_on and (left := self._still(waiting, past, code)) is not None:
                    after.add((then[0], left))
                continue
            if kind == "fork":
                then = what
            elif kind == "ahead":
                waiting |= {(what[0], frozenset([(what[1], frozenset())]))}
            elif kind == "behind":
                ended = _JUST_ENDED in self.advance(past.lookbehinds[what[1]], past, code)
                then = then if ended == what[0] else []
            elif kind == "end":
                after.add(_JUST_ENDED)
            elif not edges[what]:
                continue
            following = [(each, waiting) for each in then if (each, waiting) not in seen]
            queue += following
            seen.update(following)
        self.work += len(queue)
        return frozenset([MATCHED] if MATCHED in after else after)

    def _still(self, waiting: _Waiting, past: Past, code: int | None) -> _Waiting | None:
        """The lookaheads that are still open after a character, or None if one has failed."""
        left = set()
        for wanted, threads in waiting:
            after = self.advance(threads, past, code)
            if after and MATCHED not in after:
                left.add((wanted, after))
            elif bool(after) != wanted:
                return None
        return frozenset(left)
