"""The strings that match some patterns and not others, as the paths through an automaton.

A state holds where each pattern's match has got to. Layer n is the set of states that strings of n
characters lead to, so a string of that length exists if the layer has a final state. There are only
so many sets, so the layers come to repeat, and any length can be answered without walking to it.
"""

from collections import defaultdict
from functools import cache, lru_cache, partial
from itertools import pairwise
from random import Random
from string import ascii_lowercase, ascii_uppercase, digits, punctuation

from outcome_contract.project.values.misses import NONE, Miss, too_large
from outcome_contract.project.values.patterns.matching import (
    MATCHED,
    Past,
    Program,
    Threads,
    TooLarge,
    within,
)
from outcome_contract.project.values.patterns.trees import (
    EVERY,
    WORD,
    Node,
    Ranges,
    literal,
    read_pattern,
)

#: What came before, and the threads of each pattern.
_State = tuple[Past, tuple[Threads, ...]]

_MOST_WORK = 1_500_000
_FEWER_REPEATS = "state a length with maxLength, and not with a count such as {1,50000}"
#: The longest string that is built one character at a time.
_LONGEST = 2_000_000
#: Characters in order of preference. The first `_PLAIN` of them suit a sample.
_READABLE = f"{ascii_lowercase}{digits}{ascii_uppercase}-_. {punctuation}é\n"
_PLAIN = _READABLE.index(" ")


class Language:
    """`trees` are patterns, each with whether a string must match it or must not."""

    def __init__(self, trees: list[tuple[Node, bool]]) -> None:
        self._trees, self._program = trees, Program()
        #: Groups of characters that no pattern tells apart. Any one stands for its group.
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

    def pick(self, least: int, most: float, random: Random | None) -> str | Miss:
        """A string with a length from `least` to `most`, or a `Miss`."""
        try:
            liked = int(min(max(least, random.randint(4, 12) if random else 1), most))
            length = self._length(liked, most)
            if length is None:
                shorter = range(liked - 1, least - 1, -1)
                length = next((n for n in shorter if self._ends(n)), None)
        except TooLarge:
            return Miss("the patterns are too large to compare", _FEWER_REPEATS)
        if length is None:
            return NONE
        if length > _LONGEST:
            return too_large(f"a string of {length:,} characters")
        return self._trace(length, random)

    def _length(self, least: int, most: float) -> int | None:
        """The least length in that range that a string can have."""
        length = least
        while length <= most:
            if self._ends(length):
                return length
            if self._cycle is not None and length >= least + len(self._layers):
                break
            length += 1
        return None

    def _ends(self, length: int) -> list[int]:
        """The final states after that many characters."""
        return [state for state in self._layer(length) if self._final[state]]

    def _trace(self, length: int, random: Random | None) -> str:
        """Walk back from an end, by the most readable characters that lead there."""
        ends = self._ends(length)
        state, text = random.choice(ends) if random else ends[0], []
        varied = partial(self._step_back, random)
        step_back = varied if random else cache(varied)
        for index in reversed(range(length)):
            character, state = step_back(self._layer(index), state)
            text.append(character)
        return "".join(reversed(text))

    def _step_back(
        self, random: Random | None, layer: tuple[int, ...], state: int
    ) -> tuple[str, int]:
        """A character that leads to a state, and the state in `layer` that it leads from."""
        ways = [(each, before) for before in layer for each in self._moves[before].get(state, "")]
        if random:
            return random.choice([way for way in ways if way[0].isalnum()] or ways)
        return min(ways, key=lambda way: _rank(way[0]))

    def _layer(self, length: int) -> tuple[int, ...]:
        if not self._layers:
            start = tuple(self._program.search(tree) for tree, _ in self._trees)
            sets = [step[1] for step in self._program.steps if step[0] == "set"]
            self._classes = _classes([WORD, *sets] if self._program.tells_words else sets)
            self._layers.append((self._number((self._program.beginning(), start)),))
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
        """The states after one more character, but none in which a pattern is already lost."""
        if self._program.work > _MOST_WORK:
            raise TooLarge
        if state not in self._moves:
            before, each = self._states[state]
            moves: dict[int, str] = defaultdict(str)
            for characters in self._classes:
                code, after = ord(characters[0]), []
                for threads, (_, wanted) in zip(each, self._trees, strict=True):
                    after.append(threads := self._program.advance(threads, before, code))
                    if (not threads) if wanted else (MATCHED in threads):
                        break
                else:
                    past = self._program.past_after(before, code)
                    moves[self._number((past, tuple(after)))] += characters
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
    """Each pattern comes with whether a string must match it. No string is one of `excluded`."""
    trees = [(read_pattern(pattern).tree, wanted) for pattern, wanted in patterns]
    if excluded:
        listed = ("either", tuple(map(literal, excluded)))
        trees.append((("sequence", (("edge", "^"), listed, ("edge", "$"))), False))
    return Language(trees)


def _rank(character: str) -> tuple[int, bool, str]:
    """Sorts the most readable characters first."""
    preference = _READABLE.index(character) if character in _READABLE else len(_READABLE)
    return preference, not character.isprintable(), character


def _classes(sets: list[Ranges]) -> list[str]:
    """Groups of characters that no pattern tells apart, each by its most readable members."""
    sets = [*dict.fromkeys(sets)]
    cuts = {cut for ranges in sets for run in ranges for cut in run} | {*map(ord, _READABLE)}
    groups = defaultdict(list)
    for code, _ in pairwise(sorted(cuts | {ord(each) + 1 for each in _READABLE})):
        if within(EVERY, code):
            groups[tuple(within(ranges, code) for ranges in sets)].append(chr(code))
    ranked = (sorted(group, key=_rank) for group in groups.values())
    classes = ["".join(c for c in group if c in _READABLE[:_PLAIN]) or group[0] for group in ranked]
    return sorted(classes, key=lambda characters: _rank(characters[0]))
