"""Formulas are clauses as integers, with no place in any file.

Those that say the same in the same way get one number, however they were worded, ordered or split
over files. A number's negative says the opposite. "Any of a and b" is spelled -all(-a, -b), so a
negative `all` is a choice.
"""

import json
from collections.abc import Iterable
from typing import Any, NamedTuple

from outcome_contract.project.values import blocks
from outcome_contract.project.values.blocks import PRESENT, Block, Sign
from outcome_contract.project.values.clauses import ABOUT, exactly, spelling, type_of
from outcome_contract.project.values.misses import Miss, Undecided
from outcome_contract.project.values.patterns.trees import matcher

TRUE, FALSE = 1, -1


class Formula(NamedTuple):
    """As a `Clause`, but any, not and if are spelled with all, and a recursive schema is a ref."""

    kind: str
    arg: Any
    parts: tuple[int, ...]


class Formulas:
    """The table of all formulas. It only grows, and each is made once."""

    def __init__(self) -> None:
        nothing_asked = Formula("all", None, ())
        self._table = [nothing_asked, nothing_asked]  # 0 is unused, since it has no negative
        self._numbers = {nothing_asked: TRUE}
        self._listed: dict[int, dict[str, Any]] = {}
        self._blocks: dict[int, Block] = {}
        #: What `for_type` has found, by formula and type.
        self.narrowed: dict[tuple[int, str], int] = {}
        #: The order in which keys were first described, which made-up objects keep.
        self.key_order: dict[str, int] = {}

    def __getitem__(self, formula: int) -> Formula:
        """What a number, or its negative, stands for."""
        return self._table[abs(formula)]

    def __len__(self) -> int:
        return len(self._table)

    def make(self, kind: str, arg: Any = None, *parts: int) -> int:
        if kind in ("item", "items", "keys") and parts[-1] == TRUE:
            return TRUE
        if (number := self._numbers.get(formula := Formula(kind, arg, parts))) is None:
            number = self._numbers[formula] = len(self._table)
            self._table.append(formula)
            if kind == "property":
                self.key_order.setdefault(arg, number)
        return number

    def make_unique(self, kind: str, arg: Any = None) -> int:
        """A formula that equals no other."""
        self._table.append(Formula(kind, arg, ()))
        return len(self._table) - 1

    def define(self, ref: int, body: int) -> None:
        """Give a ref its meaning, which may mention the ref itself."""
        self._table[ref] = Formula("ref", None, (body,))

    def all(self, *parts: int) -> int:
        """An `all` among the parts is spliced in, unless it is long enough to be a block."""
        flat: set[int] = set()
        for part in parts:
            kind, _, inner = self[part]
            if part > 0 and kind == "all" and len(inner) < blocks.LEAST_PARTS:
                flat.update(inner)
            else:
                flat.add(part)
        if FALSE in flat or any(-each in flat for each in flat):
            return FALSE
        return flat.pop() if len(flat) == 1 else self.make("all", None, *sorted(flat, key=abs))

    def any(self, *parts: int) -> int:
        return -self.all(*(-part for part in parts))

    def typed(self, *types: str) -> int:
        return self.make("type", frozenset(types))

    def among(self, values: Iterable[Any]) -> int:
        """The enum of these values."""
        spelled = tuple(sorted({*map(spelling, values)}))
        return self.make("enum", spelled) if spelled else FALSE

    def listed(self, enum: int) -> dict[str, Any]:
        """An enum's values, by their spelling."""
        if (enum := abs(enum)) not in self._listed:
            self._listed[enum] = {text: json.loads(text) for text in self[enum].arg}
        return self._listed[enum]

    def block(self, formula: int) -> Block | None:
        """The index of a formula, if it is a long `all`."""
        if formula < 0 or len((entry := self._table[formula]).parts) < blocks.LEAST_PARTS:
            return None
        if entry.kind == "all" and formula not in self._blocks:
            self._blocks[formula] = self._indexed(entry.parts)
        return self._blocks.get(formula)

    def _indexed(self, parts: tuple[int, ...]) -> Block:
        members, exclusions, rest = {}, {}, []
        for part in parts:
            kind, key, _ = self[part]
            if part > 0 and kind in ("property", "required"):
                members[part] = kind, key
            elif part < 0 and kind in ("all", "ref") and (signs := self._signs(-part)):
                exclusions[part] = signs
            else:
                rest.append(part)
        return Block(members, self.all(*members), exclusions, rest)

    def _signs(self, alternative: int) -> list[Sign]:
        tags = ((key, self[enum].arg[0]) for key, enum in self.tags(alternative).items())
        return [*tags, *((key, PRESENT) for key in self.required(alternative))]

    def facts(self, formula: int) -> list[int]:
        """The formulas that together make up this one, looking through each all and ref."""
        kind, _, parts = self[formula]
        if formula < 0 or kind not in ("all", "ref"):
            return [formula]
        return [fact for part in parts for fact in self.facts(part)]

    def facts_near(self, formula: int, key: str | None = None) -> list[int]:
        """The same, but quick: of what a block has filed by key, only the clauses about `key`."""
        kind, _, parts = self[formula]
        if formula < 0 or kind not in ("all", "ref"):
            return [formula]
        if block := self.block(formula):
            parts = (*block.about(key), *block.rest)
        return [fact for part in parts for fact in self.facts_near(part, key)]

    def states(self, formula: int, part: int) -> bool:
        """Whether `part` is the formula, or is one of those that make it up."""
        kind, _, parts = self[formula]
        if formula == part or formula < 0 or kind not in ("all", "ref"):
            return formula == part
        if block := self.block(formula):
            return part in block.parts or any(self.states(each, part) for each in block.rest)
        return any(self.states(each, part) for each in parts)

    def constant(self, formula: int) -> int | None:
        """The enum of the one value that a formula allows, if it has such an enum."""
        enums = (n for n in self.facts_near(formula) if n > 0 and self[n].kind == "enum")
        return next((enum for enum in enums if len(self[enum].arg) == 1), None)

    def tags(self, formula: int) -> dict[str, int]:
        """The keys for which a formula allows one value only, each with the enum of that value."""
        members = (self[n] for n in self.facts(formula) if n > 0 and self[n].kind == "property")
        return {key: enum for _, key, [value] in members if (enum := self.constant(value))}

    def required(self, formula: int) -> list[str]:
        """The keys that a formula plainly requires."""
        return [self[n].arg for n in self.facts(formula) if n > 0 and self[n].kind == "required"]

    def holds(self, formula: int, value: Any) -> bool:
        """Whether a value fits. Raises `Undecided` if that depends on an opaque clause."""
        if formula < 0:
            return not self.holds(-formula, value)
        kind, arg, parts = self._table[formula]
        if kind in ABOUT and type_of(value) not in ABOUT[kind]:
            return True
        holds = self.holds
        match kind:
            case "all" if type(value) is dict and (block := self.block(formula)):
                return all(holds(part, value) for part in block.could_refuse(value))
            case "all" | "ref":
                return all(holds(part, value) for part in parts)
            case "required":
                return arg in value
            case "property":
                return arg not in value or holds(parts[0], value[arg])
            case "type":
                return type_of(value) in arg
            case "enum":
                return spelling(value) in self.listed(formula)
            case "one":
                return sum(holds(part, value) for part in parts) == 1
            case "keys":
                return all(holds(parts[1], value[key]) for key in value if holds(parts[0], key))
            case "least":
                return type_of(value) != arg[0] or len(value) >= int(arg[1])
            case "most":
                return type_of(value) != arg[0] or len(value) <= int(arg[1])
            case "minimum" | "maximum":
                bound, is_left_out = arg
                room = (exactly(value) - bound) * (1 if kind == "minimum" else -1)
                return bool(room > 0 if is_left_out else room >= 0)
            case "multiple":
                return not exactly(value) % arg
            case "pattern":
                return matcher(arg)(value)
            case "item":
                return len(value) <= arg or holds(parts[0], value[arg])
            case "items":
                return all(holds(parts[0], item) for item in value[arg:])
            case "contains":
                return bool(sum(holds(parts[0], item) for item in value) >= arg)
            case "unique":
                return len({*map(spelling, value)}) == len(value)
            case "format":
                return True
        raise Undecided(Miss(arg))
