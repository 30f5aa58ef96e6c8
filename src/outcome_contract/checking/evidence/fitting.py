"""From the engine's faults to findings, as docs/evidence.md states it for every language."""

import json
import re
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import Any

from jsonschema_rs import ReferencingError
from jsonschema_rs import ValidationErrorKind as Kind

from outcome_contract._json import encode, load
from outcome_contract._json.pointers import child
from outcome_contract.checking.evidence.drafts import DRAFTS
from outcome_contract.checking.evidence.engine import Engine, Fault
from outcome_contract.checking.evidence.names import RESULTS, SECTIONS, definition_for
from outcome_contract.checking.evidence.paths import Steps, path_to
from outcome_contract.checking.evidence.runnable import Runnable
from outcome_contract.checking.evidence.wording import Wording
from outcome_contract.findings import Finding
from outcome_contract_generated import messages
from outcome_contract_generated.codes import OPERATION_EVIDENCE_SCHEMA as CODE

#: Stands for the result of a record that has a faulty one.
ANY_RESULT = ""
_RESTS_ON = ("/capability", "/operation")
_RESTS_ON_RESULT = (*_RESTS_ON, "/result")
_CHOICES = {Kind.AnyOf, Kind.OneOfNotValid, Kind.Custom}
#: From a surrogate to a private character that can stand for it.
_TO_PRIVATE_USE = 0x10F000 - 0xD800


class Fit:
    """What evidence must fit when its record has one result.

    That is the schema, and the result's own definitions, which are at `pointers` in it.
    """

    def __init__(self, schema: Runnable, engine: Engine, pointers: list[str], result: str) -> None:
        self._engine, self._is_recursive = engine, schema.recursive
        #: Each one's address, with the result that it is for, if any.
        self._parts = [(f"{engine.address}#", ANY_RESULT)]
        self._parts += ((f"{engine.address}#{pointer}", result) for pointer in pointers)
        self._wording = Wording(engine, schema.patterns)
        self._pointer = lru_cache(256)(partial(_pointer, frozenset(schema.keys)))
        decide = engine.decider(*(address for address, _ in self._parts))
        self.accepts: Callable[[Any], bool] = decide
        self._is_draft_4 = any(DRAFTS.get(each["$schema"]) == 4 for each in schema.schemas.values())
        if self._is_draft_4:
            self.accepts = lambda value: decide(_with_integers(value))

    def findings(self, evidence: Any) -> list[Finding]:
        """One for each pointer at which the evidence has a fault."""
        try:
            return [] if self.accepts(evidence) else self._explained(evidence)
        except UnicodeError:
            evidence = _without_surrogates(evidence)
            return [] if self.accepts(evidence) else self._explained(evidence)

    def _explained(self, evidence: Any) -> list[Finding]:
        if self._is_draft_4:
            evidence = _with_integers(evidence)
        if self._is_recursive:  # there the engine would take a `UnicodeError` for a failed choice
            evidence = _without_surrogates(evidence)
        found: dict[str, Finding] = {}
        for address, result in self._parts:
            faults: list[Fault] = []
            for error in self._engine.explainer(address)(evidence):
                fault = Fault(error, error.kind, path_to(error, evidence))
                faults += self._narrowed(fault) if type(fault.kind) in _CHOICES else (fault,)
            if len(faults) > 1:
                faults.sort(key=lambda fault: type(fault.kind) is not Kind.Type)
            for fault in faults:
                missing = fault.kind.property if type(fault.kind) is Kind.Required else None
                pointer, is_named = self._pointer(fault.path, missing)
                if pointer not in found:
                    wording = partial(self._message, fault, is_named, result)
                    rests_on = _RESTS_ON_RESULT if result else _RESTS_ON
                    found[pointer] = Finding(CODE, pointer, wording, rests_on)
        return [*found.values()] or _unexplained(evidence)

    def _narrowed(self, fault: Fault) -> Iterator[Fault]:
        """The fault; or for a failed choice, those of the one alternative that was meant."""
        alternatives, depth = self._engine.opened(fault).alternatives or [], len(fault.path)
        meant = [each for each in alternatives if not any(_rules_out(f, depth) for f in each)]
        if len(meant) == 1 and meant[0]:
            for cause in meant[0]:
                yield from self._narrowed(cause)
        else:
            yield fault

    def _message(self, fault: Fault, is_named: bool, result: str) -> str:
        message = self._wording.of(fault)
        if not is_named:
            message = messages.operation_evidence_schema_unnamed("", message).message
        if result:
            message = messages.operation_evidence_schema_when("", result, message).message
        return message


@lru_cache(1024)  # so that what was compiled to be checked is not compiled again to be used
def fits_of(data: bytes) -> dict[str, Fit]:
    """By result, for the JSON of a `Runnable`. Raises `ValueError` if it cannot be compiled."""
    schema = Runnable(*json.loads(data))
    root = next(iter(schema.schemas.values()))
    try:
        engine = Engine(schema)
        fits = dict.fromkeys((ANY_RESULT, *RESULTS), Fit(schema, engine, [], ANY_RESULT))
        for result in RESULTS:
            name = definition_for(result)
            if pointers := [f"/{part}/{name}" for part in SECTIONS if name in root.get(part, ())]:
                fits[result] = Fit(schema, engine, pointers, result)
    except ReferencingError as error:
        raise ValueError(error.message) from None
    return fits


def _pointer(named: frozenset[str], path: Steps, missing: str | None) -> tuple[str, bool]:
    """Where a fault is, up to the first key that the schema does not name; and if it names all."""
    pointer = "/evidence"
    for step in path:
        if type(step) is str and step not in named:
            return pointer, False
        pointer = child(pointer, step)
    return pointer if missing is None else child(pointer, missing), True


def _unexplained(evidence: Any) -> list[Finding]:
    """A choice that is looked at alone can follow a dynamic reference elsewhere, and pass."""
    finding = messages.operation_evidence_schema_keyword("/evidence", evidence, "$dynamicRef")
    return [finding.resting_on(*_RESTS_ON_RESULT)]


def _rules_out(cause: Fault, depth: int) -> bool:
    """Whether the value at that depth has another type than an alternative, or another tag."""
    match cause.kind:
        case Kind.Constant() | Kind.Enum([_]):
            return len(cause.path) <= depth + 1
        case Kind.Type() | Kind.FalseSchema():
            return len(cause.path) == depth
    return False


def _with_integers(value: Any) -> Any:
    """With 1 for each 1.0, which draft 4 calls no integer, though JavaScript cannot tell."""
    return load(encode(value))


def _without_surrogates(value: Any) -> Any:
    """The engine takes whole characters only. Different strings stay different."""
    text = json.dumps(value, ensure_ascii=False)
    return json.loads(re.sub("[\ud800-\udfff]", lambda m: chr(ord(m[0]) + _TO_PRIVATE_USE), text))
