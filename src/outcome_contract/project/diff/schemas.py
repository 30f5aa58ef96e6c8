"""Comparing two versions of one schema."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple, get_args

from msgspec import UNSET

from outcome_contract._text import show
from outcome_contract.checking.evidence.loading import SchemaSource
from outcome_contract.checking.evidence.names import BrokenSchema
from outcome_contract.models import Result
from outcome_contract.project.diff.changes import Change
from outcome_contract.project.diff.outlook import Outlook
from outcome_contract.project.diff.search import Refusal, Search, Spot
from outcome_contract.project.diff.versions import Version
from outcome_contract.project.diff.wording import Edit, in_context, name_edit
from outcome_contract.project.values import NONE, Clause, Formulas, Miss, Place, Solver

RESULTS: tuple[str, ...] = get_args(Result)
#: Breaking one of these could show another edit than the one that was named.
_SHARED_BY_EDITS = ("keys", "any", "one")
#: Finding a witness that breaks only its own edit takes a pass over the whole schema for each.
_MOST_TOLD_APART = 50


class _Found(NamedTuple):
    edit: Edit
    refusal: Refusal
    result: str
    #: The clause is in that result's own definition.
    is_conditional: bool
    search: Search


def compare_schemas(name: str, old: SchemaSource, new: SchemaSource) -> list[Change]:
    """The changes from `old` to `new`, each a schema or a `Path`. Raises `BrokenSchema`."""
    try:
        versions = Version(name, old), Version(name, new)
        solver = Solver(Formulas())
        numbers = solver.formulas.number(each for v in versions for each in v.parts.values())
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

    def changes(self) -> Iterator[Change]:
        """One edit is one change, though it may show in several places and under every result."""
        edits: dict[object, list[_Found]] = defaultdict(list)
        by_result = len(self._old.parts) + len(self._new.parts) > 2
        for result in RESULTS if by_result else RESULTS[:1]:
            for found in self._under(result):
                (words, *clauses), refusal = found.edit, found.refusal
                places = tuple(each and each.place for each in clauses)
                decided = not isinstance(refusal.witness, Miss)
                edits[words, places, decided, found.is_conditional and result].append(found)
        tells_apart = 1 < len(edits) <= _MOST_TOLD_APART
        changes = (self._change(sightings, tells_apart) for sightings in edits.values())
        yield from {each.message: each for each in changes}.values()

    def _under(self, result: str) -> Iterator[_Found]:
        accepting, refusing = self._accepting.clauses(result), self._refusing.clauses(result)
        accepted, here = (self._all(side, self._numbers) for side in (accepting, refusing))
        search = Search(self._solver, self._numbers, accepted)
        other = Outlook(self._solver, self._numbers, accepted, (*accepting,), self._accepting.top)
        top, waived, settled = Spot((), here, other), set(), False
        for clause in refusing:
            for refusal in search.refusals(clause, top):
                if refusal.cause == "key" and search.is_required(refusal.spot, refusal.clause.arg):
                    continue  # `required` speaks for it
                if self._narrows and refusal.cause == "key":
                    waived.add(refusal.clause)
                else:
                    settled = True
                edit = name_edit(search, refusal, self._narrows)
                yield _Found(edit, refusal, result, clause is not refusing[0], search)
        if not settled:
            # The walk only names changes. That there is no other, or no worse one, is proved here.
            numbers = self._formulas.number(refusing, waived) if waived else self._numbers
            witness = self._solver.find(self._formulas.all(accepted, -self._all(refusing, numbers)))
            if witness is not NONE:
                edit = Edit("the schema changed", refusing[0], accepting[0])
                refusal = Refusal("keyword", refusing[0], top, witness)
                yield _Found(edit, refusal, result, False, search)

    def _all(self, clauses: list[Clause], numbers: dict[Clause, int]) -> int:
        return self._formulas.all(*(numbers[clause] for clause in clauses))

    def _change(self, sightings: list[_Found], tells_apart: bool) -> Change:
        edit, refusal, result, is_conditional, _ = sightings[0]
        clauses = edit.refusing, edit.accepting
        refusing, accepting = (each.place if each else None for each in clauses)
        old, new = (accepting, refusing) if self._narrows else (refusing, accepting)
        around = refusal.clause.place if self._narrows else refusal.spot.other.place
        holder = old.pointer.rpartition("/")[0] if old and not self._narrows else ""
        if holder.startswith(f"{around.pointer}/"):  # such as the `required` that a key has left
            around = around._replace(pointer=holder)
        site = self._new.site(new or around)
        place: Place = new or old or around
        message = in_context(edit.words, [each.refusal.spot.route for each in sightings])
        if is_conditional or result != RESULTS[0]:
            message = f"when the result is {show(result)}, {message}"
        version = self._old if old and not new else self._new
        if place.address != version.top.address:
            message += f" (in {place.address.rpartition('/')[2]})"
        witness = self._telling(sightings[0]) if tells_apart else refusal.witness
        witness, said = self._confirmed(witness, result)
        if isinstance(witness, Miss):
            effect = "narrows" if self._narrows else "widens"
            message = f"cannot tell whether this {effect}, since {witness.doubt}: {message}"
        decided = not isinstance(witness, Miss)
        mild = decided and (refusal.cause == "key" or not self._narrows)
        return Change(
            schema=self._name,
            pointer=place.pointer,
            kind=("narrows" if self._narrows else "widens") if decided else "unknown",
            severity="warning" if mild else "error",
            message=message,
            witness=witness if decided else UNSET,
            refusal=said,
            old=self._old.site(old) if old else None,
            new=site if new else None,
            site=site,
        )

    def _telling(self, found: _Found) -> Any:
        """A witness that no other edit refuses, if there is one, or else the one that was found."""
        clause, witness = found.refusal.clause, found.refusal.witness
        if isinstance(witness, Miss) or clause.kind in _SHARED_BY_EDITS:
            return witness
        refusing = self._refusing.clauses(found.result)
        rest = self._all(refusing, self._formulas.number(refusing, {clause}))
        alone = found.search.witness(found.refusal.spot, -self._numbers[clause], rest)
        return witness if isinstance(alone, Miss) else alone

    def _confirmed(self, witness: Any, result: str) -> tuple[Any, str]:
        """The witness and why it is refused, if the engine agrees that one version takes it."""
        if isinstance(witness, Miss):
            return witness, ""
        said = self._refusing.refusal(witness, result)
        if not said or self._accepting.refusal(witness, result):
            return Miss("the evidence engine does not confirm the witness that was found"), ""
        return witness, said
