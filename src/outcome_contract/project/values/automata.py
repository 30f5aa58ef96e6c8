"""The strings that match some patterns and not others, as the paths through an automaton."""

from bisect import bisect_right
from collections import defaultdict
from functools import lru_cache
from itertools import pairwise
from random import Random
from string import ascii_lowercase, ascii_uppercase, digits, punctuation
from typing import Any

from outcome_contract.project.values.goals import NONE, Miss
from outcome_contract.project.values.regexes import EVERY, WORD, Node, Ranges, literal, read_pattern

#: A match in progress: its next step, and the lookaheads that it still waits for.
_Thread = tuple[int, frozenset[tuple[bool, "_Threads"]]]
_Threads = frozenset[_Thread]
#: What came before ("start", "word" or "other"), and the threads of each pattern.
_State = tuple[str, tuple[_Threads, ...]]

_MATCHED: _Thread = (0, frozenset())
_MOST_STEPS = 30_000
_MOST_WORK = 1_500_000
_READABLE = f"{ascii_lowercase}{digits}{ascii_uppercase}-_. {punctuation}é\n"


class _TooLarge(Exception):
    pass


class _Program:
    """Patterns as steps that name the steps after them. Step 0 is the end of a match."""

    def __init__(self) -> None:
        self.steps: list[Node] = [("set", EVERY, 0)]
        self.work = 0

    def search(self, tree: Node) -> _Threads:
        start = self._add(("sequence", (("repeat", ("set", EVERY), 0, None), tree)), 0)
        return frozenset([(start, frozenset())])

    def _new(self, *step: Any) -> int:
        if len(self.steps) > _MOST_STEPS:
            raise _TooLarge
        self.steps.append(step)
        return len(self.steps) - 1

    def _add(self, node: Node, then: int) -> int:
        match node:
            case ("sequence", nodes):
                for each in reversed(nodes):
                    then = self._add(each, then)
                return then
            case ("either", nodes):
                return self._new("fork", [self._add(each, then) for each in nodes])
            case ("ahead", inside, wanted):
                return self._new("ahead", (wanted, self._add(inside, 0)), then)
            case ("repeat", inside, least, most):
                if max(least, most or 0) > _MOST_STEPS:
                    raise _TooLarge
                end = then
                if most is None:
                    then = self._new("fork", [end])
                    self.steps[then][1].append(self._add(inside, then))
                for _ in range((most or least) - least):
                    then = self._new("fork", [end, self._add(inside, then)])
                return self._add(("sequence", (inside,) * least), then)
        return self._new(*node, then)

    def advance(self, threads: _Threads, before: str, code: int | None) -> _Threads:
        """The threads after one more character, or for None, those that match at the end."""
        boundary = (before == "word") != (code is not None and _within(WORD, code))
        edges = {"^": before == "start", "$": code is None, "b": boundary, "B": not boundary}
        after, seen, queue = set(), set(threads), [*threads]
        for at, waiting in queue:
            kind, what, *then = self.steps[at]
            following = []
            if kind == "fork":
                following = [(each, waiting) for each in what]
            elif kind == "edge":
                following = [(then[0], waiting)] if edges[what] else []
            elif kind == "ahead":
                following = [(then[0], waiting | {(what[0], frozenset([(what[1], frozenset())]))})]
            elif at == 0 if code is None else _within(what, code):
                if (left := self._still(waiting, before, code)) is not None:
                    after.add((then[0], left))
            queue += (each for each in following if each not in seen)
            seen.update(following)
        self.work += len(queue)
        return frozenset([_MATCHED] if _MATCHED in after else after)

    def _still(
        self, waiting: frozenset[tuple[bool, _Threads]], before: str, code: int | None
    ) -> frozenset[tuple[bool, _Threads]] | None:
        """The lookaheads that are still open after a character, or None if one has failed."""
        left = set()
        for wanted, threads in waiting:
            after = self.advance(threads, before, code)
            if after and _MATCHED not in after:
                left.add((wanted, after))
            elif bool(after) != wanted:
                return None
        return frozenset(left)


class Language:
    """`trees` are patterns, each with whether a string must match it or must not."""

    def __init__(self, trees: list[tuple[Node, bool]]) -> None:
        self._trees, self._program = trees, _Program()
        self._classes: list[str] = []
        self._states: list[_State] = []
        self._numbers: dict[_State, int] = {}
        self._final: list[bool] = []
        #: For each state that was expanded, the characters that lead to each state after it.
        self._moves: dict[int, dict[int, str]] = {}
        #: The states after each number of characters. From `_cycle` on, the layers repeat.
        self._layers: list[tuple[int, ...]] = []
        self._layer_at: dict[tuple[int, ...], int] = {}
        self._cycle: int | None = None

    def pick(self, least: int, most: float, random: Random | None, longest: int) -> str | Miss:
        """A string with a length from `least` to `most`, or a `Miss`."""
        try:
            liked = int(min(max(least, random.randint(4, 12) if random else 1), most))
            length = self._length(liked, most)
            if length is None:
                shorter = range(liked - 1, least - 1, -1)
                length = next((n for n in shorter if self._ends(n)), None)
        except _TooLarge:
            return Miss("the patterns are too large to compare")
        if length is None:
            return NONE
        if length > longest:
            return Miss(f"a string would need more than {longest:,} characters")
        return self._trace(length, random)

    def _length(self, least: int, most: float) -> int | None:
        length = least
        while length <= most:
            if self._ends(length):
                return length
            if self._cycle is not None and length >= least + len(self._layers):
                break
            length += 1
        return None

    def _ends(self, length: int) -> list[int]:
        return [state for state in self._layer(length) if self._final[state]]

    def _trace(self, length: int, random: Random | None) -> str:
        """Walk back from an end, by the most readable characters that lead there."""
        ends = self._ends(length)
        state, text = random.choice(ends) if random else ends[0], []
        for index in reversed(range(length)):
            ways = [
                (character, earlier)
                for earlier in self._layer(index)
                for character in self._moves[earlier].get(state, "")[: None if random else 1]
            ]
            if random:
                character, state = random.choice([w for w in ways if w[0].isalnum()] or ways)
            else:
                character, state = min(ways, key=lambda way: _rank(way[0]))
            text.append(character)
        return "".join(reversed(text))

    def _layer(self, length: int) -> tuple[int, ...]:
        if not self._layers:
            start = tuple(self._program.search(tree) for tree, _ in self._trees)
            self._classes = _classes([step[1] for step in self._program.steps if step[0] == "set"])
            self._layers.append((self._number(("start", start)),))
        while length >= len(self._layers) and self._cycle is None:
            self._program.work += len(self._layers[-1])
            layer = tuple(sorted({to for state in self._layers[-1] for to in self._expand(state)}))
            self._cycle = self._layer_at.get(layer)
            if self._cycle is None:
                self._layer_at[layer] = len(self._layers)
                self._layers.append(layer)
        if length >= len(self._layers) and self._cycle is not None:
            length = self._cycle + (length - self._cycle) % (len(self._layers) - self._cycle)
        return self._layers[length]

    def _expand(self, state: int) -> dict[int, str]:
        if self._program.work > _MOST_WORK:
            raise _TooLarge
        if state not in self._moves:
            before, each = self._states[state]
            moves: dict[int, str] = defaultdict(str)
            for characters in self._classes:
                code, after = ord(characters[0]), []
                for threads, (_, wanted) in zip(each, self._trees, strict=True):
                    after.append(threads := self._program.advance(threads, before, code))
                    if not wanted and _MATCHED in threads:
                        break
                    if wanted and not threads:
                        break
                else:
                    kind = "word" if _within(WORD, code) else "other"
                    moves[self._number((kind, tuple(after)))] += characters
            self._moves[state] = dict(moves)
        return self._moves[state]

    def _number(self, state: _State) -> int:
        if state not in self._numbers:
            self._numbers[state] = len(self._states)
            self._states.append(state)
            ends = (bool(self._program.advance(each, state[0], None)) for each in state[1])
            self._final.append([*ends] == [wanted for _, wanted in self._trees])
        return self._numbers[state]


@lru_cache(256)
def language(patterns: tuple[tuple[str, bool], ...], excluded: tuple[str, ...]) -> Language:
    trees = [(read_pattern(pattern).tree, wanted) for pattern, wanted in patterns]
    if excluded:
        listed = ("either", tuple(map(literal, excluded)))
        trees.append((("sequence", (("edge", "^"), listed, ("edge", "$"))), False))
    return Language(trees)


def _within(ranges: Ranges, code: int) -> bool:
    index = bisect_right(ranges, (code, 0x200000))
    return index > 0 and code < ranges[index - 1][1]


def _rank(character: str) -> tuple[int, bool, str]:
    return _READABLE.find(character) % 1000, not character.isprintable(), character


def _classes(sets: list[Ranges]) -> list[str]:
    """Groups of characters that no pattern tells apart, each by its most readable members."""
    sets = [*dict.fromkeys([WORD, *sets])]
    cuts = {cut for ranges in sets for run in ranges for cut in run} | {*map(ord, _READABLE)}
    groups = defaultdict(list)
    for code, _ in pairwise(sorted(cuts | {ord(each) + 1 for each in _READABLE})):
        if _within(EVERY, code):
            groups[tuple(_within(ranges, code) for ranges in sets)].append(chr(code))
    ranked = (sorted(group, key=_rank) for group in groups.values())
    classes = ["".join(c for c in group if c in _READABLE[:65]) or group[0] for group in ranked]
    return sorted(classes, key=lambda characters: _rank(characters[0]))
