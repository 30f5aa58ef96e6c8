"""Comparing two versions of one schema."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from outcome_contract._json.pointers import child
from outcome_contract._text import show
from outcome_contract.checking.evidence.loading import SchemaSource
from outcome_contract.checking.evidence.names import RESULTS, BrokenSchema
from outcome_contract.project.diff.changes import Change, undecided
from outcome_contract.project.diff.outlook import Outlook
from outcome_contract.project.diff.routes import pointer_of
from outcome_contract.project.diff.search import Refusal, Search, Spot
from outcome_contract.project.diff.versions import Version, confirmed
from outcome_contract.project.diff.wording import Edit, in_context, name_edit
from outcome_contract.project.values import (
    NONE,
    Clause,
    Formulas,
    Miss,
    Place,
    Solver,
    Undecided,
    number_clauses,
)

#: Finding a witness that shows only its own edit takes a look at every other edit.
_MOST_TOLD_APART = 50


class _Sighting(NamedTuple):
    """An edit, as it shows at one place in the evidence of one result."""

    edit: Edit
    refusal: Refusal
    result: str
    #: The clause is in that result's own definition.
    is_conditional: bool


def compare_schemas(name: str, old: SchemaSource, new: SchemaSource) -> list[Change]:
    """The changes from `old` to `new`, each a schema or a `Path`. Raises `BrokenSchema`."""
    try:
        versions, formulas = (Version(name, old), Version(name, new)), Formulas()
        numbers = number_clauses(formulas, (each for v in versions for each in v.parts.values()))
        solver = Solver(formulas)
        return [
            change
            for narrows in (True, False)
            for change in _Direction(name, *versions, narrows, solver, numbers).changes()
        ]
    except RecursionError:
        raise BrokenSchema(f"for {name}", "it is nested too deeply to compare") from None


class _Direction:
    """The changes that narrow, or those that widen."""

    def __init__(
        self,
        name: str,
        old: Version,
        new: Version,
        narrows: bool,
        solver: Solver,
        numbers: dict[Clause, int],
    ) -> None:
        self._name, self._old, self._new, self._narrows = name, old, new, narrows
        self._accepting, self._refusing = (old, new) if narrows else (new, old)
        self._solver, self._formulas, self._numbers = solver, solver.formulas, numbers
        #: By result, the `breach` of each refusal that was found.
        self._breaches: dict[str, list[int]] = defaultdict(list)

    def changes(self) -> Iterator[Change]:
        """One edit is one change, though it may show in several places and under every result."""
        edits: dict[object, list[_Sighting]] = defaultdict(list)
        has_definitions = len(self._old.parts) + len(self._new.parts) > 2
        for result in RESULTS if has_definitions else RESULTS[:1]:
            for sighting in self._under(result):
                edits[_identity(sighting)].append(sighting)
        tells_apart = len(edits) <= _MOST_TOLD_APART
        changes = (self._change(sightings, tells_apart) for sightings in edits.values())
        yield from {(each.pointer, each.message): each for each in changes}.values()

    def _under(self, result: str) -> Iterator[_Sighting]:
        accepting, refusing = self._accepting.clauses(result), self._refusing.clauses(result)
        accepted = self._all(accepting, self._numbers)
        search = Search(self._solver, self._numbers, accepted)
        other = Outlook(self._formulas, self._numbers, (*accepting,), self._accepting.top)
        top = Spot((), self._all(refusing, self._numbers), accepted, other)
        new_optional_keys, is_at_its_worst = set(), False
        for schema in refusing:
            for refusal in search.refusals(schema, top):
                self._breaches[result].append(refusal.breach)
                if refusal.cause == "key" and search.is_required(refusal.spot, refusal.clause.arg):
                    continue  # `required` speaks for it
                if self._narrows and refusal.cause == "key":
                    new_optional_keys.add(refusal.clause)
                else:
                    is_at_its_worst = True
                edit = name_edit(search, refusal, self._narrows)
                yield _Sighting(edit, refusal, result, schema is not refusing[0])
        if is_at_its_worst:
            return
        # The walk only names changes. That there is no other, or no worse one, is proved here.
        numbers = self._numbers
        if new_optional_keys:
            numbers = number_clauses(self._formulas, refusing, waived=new_optional_keys)
        breach = -self._all(refusing, numbers)
        if (witness := self._solver.find(self._formulas.all(accepted, breach))) is not NONE:
            edit = Edit("the schema changed", refusing[0], accepting[0])
            yield _Sighting(
                edit, Refusal("keyword", refusing[0], top, breach, witness), result, False
            )

    def _all(self, clauses: list[Clause], numbers: dict[Clause, int]) -> int:
        return self._formulas.all(*(numbers[clause] for clause in clauses))

    def _change(self, sightings: list[_Sighting], tells_apart: bool) -> Change:
        edit, refusal, result, is_conditional = sightings[0]
        old, new, around = self._places(edit, refusal)
        place, site = new or old or around, self._new.site(new or around)
        message = in_context(edit.words, [each.refusal.spot.route for each in sightings])
        if is_conditional or result != RESULTS[0]:
            message = f"when the result is {show(result)}, {message}"
        if place.address != (self._old if old and not new else self._new).top.address:
            message += f" (in {place.address.rpartition('/')[2]})"
        witness = self._telling_witness(sightings) if tells_apart else refusal.witness
        witness = confirmed(witness, result, self._accepting, self._refusing)
        change = Change(
            schema=self._name,
            pointer=place.pointer,
            kind="narrows" if self._narrows else "widens",
            severity="error" if self._narrows and refusal.cause != "key" else "warning",
            message=message,
            old=self._old.site(old) if old else None,
            new=site if new else None,
            site=site,
        )
        if isinstance(witness, Miss):
            return undecided(change, witness)
        explain = partial(self._refusing.explain, witness, result, near=_pointer(refusal))
        return replace(change, witness=witness, explain=explain)

    def _places(self, edit: Edit, refusal: Refusal) -> tuple[Place | None, Place | None, Place]:
        """The keyword's place in each version that has it, and what stands around it in the new."""
        refusing = edit.refusing.place if edit.refusing else None
        accepting = edit.accepting.place if edit.accepting else None
        if self._narrows:
            return accepting, refusing, refusal.clause.place
        around = refusal.spot.other.place
        holder = refusing.pointer.rpartition("/")[0] if refusing else ""
        if holder.startswith(f"{around.pointer}/"):  # such as the `required` that a key has left
            around = around._replace(pointer=holder)
        return refusing, accepting, around

    def _telling_witness(self, sightings: list[_Sighting]) -> Any:
        """A witness that avoids the other edits where it can, or else the one that was found."""
        formulas, (_, refusal, result, _) = self._formulas, sightings[0]
        own = {each.refusal.breach for each in sightings}
        others = [breach for breach in self._breaches[result] if breach not in own]
        with suppress(Undecided):
            if isinstance(refusal.witness, Miss) or not any(
                formulas.holds(other, refusal.witness) for other in others
            ):
                return refusal.witness
        accepted = self._all(self._accepting.clauses(result), self._numbers)
        find = self._solver.find
        avoidable = [each for each in others if find(formulas.all(accepted, -each)) is not NONE]
        alone = find(formulas.all(accepted, refusal.breach, -formulas.any(*avoidable)))
        return refusal.witness if isinstance(alone, Miss) else alone


def _identity(sighting: _Sighting) -> object:
    """What the sightings of one edit have in common."""
    (words, *clauses), refusal, result, is_conditional = sighting
    places = tuple(each and each.place for each in clauses)
    return words, places, isinstance(refusal.witness, Miss), is_conditional and result


def _pointer(refusal: Refusal) -> str:
    """The place in the evidence that a refusal is about."""
    pointer, clause = pointer_of(refusal.spot.route), refusal.clause
    return child(pointer, clause.arg) if clause.kind in ("property", "required") else pointer
