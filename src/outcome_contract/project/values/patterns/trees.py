"""Reading a pattern into a tree, from the portable spelling that the evidence engine runs.

A node is ("set", ranges), ("sequence", nodes), ("either", nodes), ("repeat", node, least, most),
("edge", one of ^ $ b B) or ("ahead" or "behind", node, whether it must match).
"""

import re
from array import array
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from sys import byteorder
from typing import Any, NamedTuple

from outcome_contract._text import show
from outcome_contract.checking.evidence import patterns
from outcome_contract.checking.evidence.runnable import compile_pattern

Node = tuple[Any, ...]
#: Runs of code points, in order, each from its first to just past its last.
Ranges = tuple[tuple[int, int], ...]

#: Every character. A lone surrogate is none, and no string is made with one.
EVERY: Ranges = ((0, 0xD800), (0xE000, 0x110000))
WORD: Ranges = ((48, 58), (65, 91), (95, 96), (97, 123))
NOTHING: Node = ("sequence", ())
_MOST_GUESSES = 4
_MOST_REPEATS = 10_000
_PROPERTY = re.compile(r"(\\[pP]\{[^}]*\})|\\.", re.DOTALL)
_COUNT = r"(?:([*+?])|\{([0-9]+)(,([0-9]*))?\})\??"

#: A whole text of one class of characters, with a count of four digits or more.
_LONG_RUN = re.compile(r"(\^(?:\[(?:\\.|[^\]\\])*\]|\\[dDsSwW]|\.))\{([0-9]+),([0-9]{4,})\}\$")


class Pattern(NamedTuple):
    tree: Node
    #: Why the tree is only a guess at the pattern, if it is.
    doubt: str = ""


@lru_cache(1024)
def matcher(pattern: str) -> Callable[[str], bool]:
    """Whether a string matches, by the engine's own reading."""
    return compile_pattern(patterns.for_rust(pattern)).is_valid


@lru_cache(1024)
def read_pattern(pattern: str) -> Pattern:
    """A part that no automaton can follow, such as a backreference, is guessed at."""
    guess, doubt = pattern, ""
    for _ in range(_MOST_GUESSES):
        try:
            parser = _Parser(guess)
        except patterns.Unportable as error:
            doubt = doubt or f"the pattern {show(pattern)} has {show(str(error))}"
            guess = guess.replace(str(error), "[^]")  # it most often stands for one character
            continue
        tree = parser.either()
        if parser.obstacle:
            doubt = f"the pattern {show(pattern)} has {parser.obstacle}"
        return Pattern(tree, doubt)
    return Pattern(NOTHING, doubt)


def as_length(pattern: str) -> tuple[str, int, int] | None:
    """For a pattern such as `^[a-z]{1,5000}$`: `^[a-z]*$`, and the least and most length."""
    match = _LONG_RUN.fullmatch(pattern)
    return (f"{match[1]}*$", int(match[2]), int(match[3])) if match else None


def literal(text: str) -> Node:
    return ("sequence", tuple(("set", _one(ord(character))) for character in text))


class _Parser:
    """Raises `Unportable`."""

    def __init__(self, pattern: str) -> None:
        # Few Unicode properties have a portable spelling, so one stands in for each, in order.
        self._properties = filter(None, _PROPERTY.findall(pattern))
        plain = _PROPERTY.sub(lambda escape: r"\p{L}" if escape[1] else escape[0], pattern)
        self._text, self._at = patterns.read_pattern(plain).portable, 0
        #: What it holds that an automaton cannot follow exactly, in words.
        self.obstacle = ""

    def _take(self, pattern: str) -> re.Match[str] | None:
        if match := re.compile(pattern, re.DOTALL).match(self._text, self._at):
            self._at = match.end()
        return match

    def _next(self) -> str:
        self._at += 1
        return self._text[self._at - 1]

    def either(self) -> Node:
        ways = [self._sequence()]
        while self._take(r"\|"):
            ways.append(self._sequence())
        return ("either", tuple(ways))

    def _sequence(self) -> Node:
        nodes = []
        while self._at < len(self._text) and self._text[self._at] not in "|)":
            node = self._atom()
            if count := self._take(_COUNT):
                sign, least, comma, most = count.groups()
                if sign:
                    node = ("repeat", node, int(sign == "+"), 1 if sign == "?" else None)
                else:
                    node = self._counted(node, int(least), most if comma else least)
            nodes.append(node)
        return ("sequence", tuple(nodes))

    def _counted(self, node: Node, least: int, most: str) -> Node:
        if most and int(most) > _MOST_REPEATS:
            self.obstacle = f"a count of over {_MOST_REPEATS:,}"
            return ("repeat", node, least, None)
        return ("repeat", node, least, int(most) if most else None)

    def _atom(self) -> Node:
        if edge := self._take(r"[$^]|\\[bB]"):
            return ("edge", edge[0][-1])
        if opening := self._take(r"\(\?(:|<?[=!])"):
            return self._group(opening[1])
        if not self._take(r"\["):
            return ("set", self._member())
        negated, runs = self._take(r"\^"), list[tuple[int, int]]()
        while not self._take(r"\]"):
            member = self._member()
            runs += [(member[0][0], self._member()[0][1])] if self._take("-") else member
        return ("set", _complement(runs) if negated else _merged(runs))

    def _group(self, kind: str) -> Node:
        start, inside = self._at, self.either()
        self._next()
        if kind == ":":
            return inside
        if kind.startswith("<") and re.search(r"\(\?[=!]", self._text[start : self._at]):
            self.obstacle = "a lookahead inside a lookbehind"
        return ("behind" if kind.startswith("<") else "ahead", inside, kind.endswith("="))

    def _member(self) -> Ranges:
        if self._take(r"\\p\{L\}"):
            return _characters_of(next(self._properties))
        code = self._take(r"\\x(..)")
        return _one(int(code[1], 16) if code else ord(self._next()))


def _one(code: int) -> Ranges:
    return ((code, code + 1),)


def _merged(runs: Iterable[tuple[int, int]]) -> Ranges:
    return _complement(_complement(runs))


def _complement(runs: Iterable[tuple[int, int]]) -> Ranges:
    gaps, reached = [], 0
    for start, end in [*sorted(runs), (0x110000, 0x110000)]:
        if start > reached:
            gaps.append((reached, start))
        reached = max(reached, end)
    return tuple(gaps)


@cache
def _characters_of(atom: str) -> Ranges:
    """The characters of a Unicode property, found by halving runs until each is in it or out.

    Asking the engine keeps to its version of Unicode.
    """
    some, every = matcher(atom), matcher(f"^{atom}*$")
    runs, left = [], [*EVERY]
    while left:
        start, end = left.pop()
        text = _characters()[start:end]
        if not some(text):
            continue
        if every(text):
            runs.append((start, end))
        else:
            left += (start, (start + end) // 2), ((start + end) // 2, end)
    return _merged(runs)


@cache
def _characters() -> str:
    codes = array("I", range(0x110000)).tobytes()
    return codes.decode(f"utf-32-{byteorder[0]}e", "surrogatepass")
