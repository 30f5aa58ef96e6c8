"""Naming the edit behind a refusal, as its author would: "maximum lowered from 10 to 5"."""

from os.path import commonprefix
from typing import NamedTuple

from outcome_contract._text import located, show
from outcome_contract.project.diff.conditions import alternative, types, values
from outcome_contract.project.diff.routes import Route, pointer_of
from outcome_contract.project.diff.search import MOST_PLACES, Refusal, Search
from outcome_contract.project.values import FALSE, NONE, TYPES, Clause

_OTHER_PLACES = MOST_PLACES - 2
#: How many characters to show before the place where two long patterns part.
_LEAD_IN = 20
_BOUNDS = ("minimum", "maximum", "least", "most")


class Edit(NamedTuple):
    words: str
    #: The clause in the version that refuses the witness, and in the one that accepts it.
    refusing: Clause | None
    accepting: Clause | None


def name_edit(search: Search, refusal: Refusal, narrows: bool) -> Edit:
    """`narrows` says that the refusing version is the new one."""
    return _Wording(search, refusal, narrows).edit()


def in_context(words: str, routes: list[Route]) -> str:
    """The words, with the first place in the evidence that they apply to, and a few others."""
    first, *others = dict.fromkeys(map(pointer_of, routes))
    given = [
        (step.words, pointer_of(routes[0][:n])) for n, step in enumerate(routes[0]) if step.words
    ]
    several = len({place for _, place in given}) > 1
    conditions = (f"{said} at {place or 'the top'}" if several else said for said, place in given)
    message = ", ".join([located(first, words), *dict.fromkeys(conditions)])
    more = ", …" if others[_OTHER_PLACES:] else ""
    return f"{message} (also at {', '.join(others[:_OTHER_PLACES])}{more})" if others else message


class _Wording:
    def __init__(self, search: Search, refusal: Refusal, narrows: bool) -> None:
        self._search, self._formulas, self._refusal = search, search.formulas, refusal
        self._clause, self._spot, self._narrows = refusal.clause, refusal.spot, narrows

    def _say(self, narrows: str, widens: str, counterpart: Clause | None = None) -> Edit:
        """The words for each direction, of which one is used."""
        return Edit(narrows if self._narrows else widens, self._clause, counterpart)

    def _accepts(self, what: str, counterpart: Clause | None = None) -> Edit:
        return self._say(f"no longer accepts {what}", f"now accepts {what}", counterpart)

    def edit(self) -> Edit:
        clause, other = self._clause, self._refusal.counterpart
        match self._refusal.cause:
            case "key":
                key = show(clause.arg)
                return self._say(
                    f"the new optional key {key} could hold any value before",
                    f"the key {key} was removed, so it can now hold any value",
                )
            case "blank":
                return self._say(
                    "could be anything before, and now has a schema",
                    "its schema was removed, so it can now be anything",
                )
            case "closed" if other:
                key = f"the key {show(other.arg)} was"
                return self._say(f"{key} removed", f"{key} added", other)._replace(refusing=None)
            case "alternative" if other:
                what = f"the alternative for {alternative(self._formulas, self._number(other))} was"
                return self._say(f"{what} removed", f"{what} added", other)._replace(refusing=None)
            case "overlap":
                overlap = "fit several alternatives, which oneOf refuses"
                return self._say(
                    f"a value can now {overlap}", f"a value could {overlap}, and passes now"
                )
        return self._keyword()

    def _keyword(self) -> Edit:
        clause = self._clause
        match clause.kind:
            case "type":
                return self._type()
            case "enum":
                return self._enum()
            case "required":
                return self._required()
            case "unique":
                return self._accepts("two equal items")
            case "keys" if clause.keyword == "patternProperties":
                return self._accepts(f"keys that match {show(clause.parts[0].arg)}")
            case "keys" if clause.keyword != "propertyNames":
                return self._accepts("keys that it does not name", self._counterpart())
            case "any" | "not" if self._number(clause) == FALSE:
                return self._say("no longer accepts any value", "now accepts a value")
        return self._restated(self._counterpart())

    def _required(self) -> Edit:
        key, formulas = self._clause.arg, self._formulas
        named = any(each.arg == key for each in self._spot.other.about(key))
        own = (formulas[fact] for fact in formulas.facts_near(self._spot.refusing, key))
        shown = f"key {show(key)}"
        if not named and ("property", key) in (each[:2] for each in own):
            return self._say(f"the new {shown} is required", f"the required {shown} was removed")
        return self._say(f"the {shown} is now required", f"the {shown} is no longer required")

    def _type(self) -> Edit:
        own = [of for of in TYPES if of in self._clause.arg]
        lost = [of for of in TYPES if of not in own and self._breaks(self._formulas.typed(of))]
        counterpart = self._counterpart()
        if len(lost) + len(own) == len(TYPES):
            return self._say(f"must now be {types(own)}", f"need no longer be {types(own)}")
        edit = self._accepts(types(lost), counterpart)
        if counterpart and not counterpart.arg & self._clause.arg:
            instead = (
                f"; it must be {types(own)}" if self._narrows else f", in place of {types(own)}"
            )
            return edit._replace(words=edit.words + instead)
        return edit

    def _enum(self) -> Edit:
        formulas, own = self._formulas, self._number(self._clause)
        enums = self._spot.other.clauses("enum")
        listed = {k: v for each in enums for k, v in formulas.listed(self._number(each)).items()}
        if self._breaks(formulas.all(-own, -formulas.among(listed.values()))):
            allowed = values(formulas.listed(own).values())
            return self._say(f"must now be {allowed}", f"need no longer be {allowed}")
        gone = (value for text, value in listed.items() if text not in formulas.listed(own))
        lost = [value for value in gone if self._breaks(formulas.among([value]))]
        return self._accepts(values(lost), self._counterpart())

    def _restated(self, counterpart: Clause | None) -> Edit:
        """A keyword that was added, removed, or given another value."""
        clause = self._clause
        if counterpart is None:
            return self._say(f"{_stated(clause)} was added", f"{_stated(clause)} was removed")
        old, new = (counterpart, clause) if self._narrows else (clause, counterpart)
        if old.keyword != new.keyword or (old.stated == new.stated and old.kind in _BOUNDS):
            words = f"{_stated(old)} became {_stated(new)}"
        elif isinstance(new.stated, dict | list | bool):
            words = f"{show(new.keyword)} changed"
        else:
            verb = "changed"
            if new.kind in _BOUNDS:
                verb = "raised" if new.stated > old.stated else "lowered"
            before, after = _told_apart(old.stated, new.stated)
            words = f"{new.keyword} {verb} from {before} to {after}"
        return Edit(words, clause, counterpart)

    def _counterpart(self) -> Clause | None:
        """The other version's clause that this one replaced, or was replaced by."""
        clause, spot, states = self._clause, self._spot, self._formulas.states
        alike = [
            each
            for each in spot.other.clauses(clause.kind)
            if each.keyword == clause.keyword or clause.kind in ("minimum", "maximum", "enum")
            if not states(spot.refusing, self._number(each))
        ]
        in_place = (each for each in alike if each.place.pointer == clause.place.pointer)
        in_force = (each for each in alike if states(spot.accepting, self._number(each)))
        return next(in_place, None) or next(in_force, None)

    def _number(self, clause: Clause) -> int:
        return self._search.numbers[clause]

    def _breaks(self, formula: int) -> bool:
        """Whether the accepting version may have a value here that fits a formula."""
        return self._search.witness(self._spot, formula) is not NONE


def _stated(clause: Clause) -> str:
    keyword = clause.keyword
    if keyword in ("minimum", "maximum") and clause.arg[1]:  # as draft 4 says it
        keyword = f"exclusive {keyword}"
    if isinstance(clause.stated, dict | list | bool):
        return show(keyword)
    return f"{keyword} {show(clause.stated)}"


def _told_apart(old: object, new: object) -> tuple[str, str]:
    """Both values. Long texts that would be clipped to the same start are shown where they part."""
    if isinstance(old, str) and isinstance(new, str) and show(old) == show(new):
        start = len(commonprefix([old, new])) - _LEAD_IN  # noqa: RUF071
        old, new = f"…{old[start:]}", f"…{new[start:]}"
    return show(old), show(new)
