"""Running a schema on evidence. jsonschema-rs decides and explains, and can fetch nothing.

docs/evidence.md states which problems its errors become.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from typing import Any, NoReturn, get_args

import jsonschema_rs
from jsonschema_rs import ValidationError

from outcome_contract._json import encode, load
from outcome_contract._json.pointers import child
from outcome_contract.checking.evidence.runnable import Runnable
from outcome_contract.checking.evidence.schemas import SECTIONS, definition_for
from outcome_contract.checking.evidence.wording import Wording
from outcome_contract.findings import Finding
from outcome_contract.models import Result
from outcome_contract_generated import codes, messages

_RESTS_ON = ("/capability", "/operation")
_RESTS_ON_RESULT = (*_RESTS_ON, "/result")
_CHOICES = (
    jsonschema_rs.ValidationErrorKind.AnyOf,
    jsonschema_rs.ValidationErrorKind.OneOfNotValid,
)
_REQUIRED = jsonschema_rs.ValidationErrorKind.Required
_TYPE = jsonschema_rs.ValidationErrorKind.Type
#: From a surrogate to a private character that can stand for it.
_TO_PRIVATE_USE = 0x10F000 - 0xD800


class Fit:
    """What evidence must fit when its record has one result: the schema, and its definitions."""

    def __init__(self, schema: Runnable, registry: Any, pointers: list[str], result: str) -> None:
        address = next(iter(schema.schemas))
        validator = jsonschema_rs.Draft202012Validator(
            {"allOf": [{"$ref": f"{address}#{pointer}"} for pointer in ("", *pointers)]},
            registry=registry,
            retriever=_never_fetch,
            validate_formats=False,
        )
        #: True if the evidence surely fits. Raises `ValueError` for a lone surrogate.
        self.accepts: Callable[[Any], bool] = validator.is_valid
        self._errors = validator.iter_errors
        if any("/draft-04/" in each["$schema"] for each in schema.schemas.values()):
            # To draft 4, 1.0 is no integer, but JavaScript could not tell it from 1.
            self.accepts = lambda value: validator.is_valid(load(encode(value)))
            self._errors = lambda value: validator.iter_errors(load(encode(value)))
        self._keys = frozenset(schema.keys)
        self._wording = Wording(registry.resolver(address), schema.patterns)
        self._result = result if pointers else None

    def findings(self, evidence: Any) -> list[Finding]:
        """One for each pointer at which the evidence has a fault."""
        try:
            errors = list(self._errors(evidence))
        except ValueError:
            errors = list(self._errors(evidence := _without_surrogates(evidence)))
        found: dict[str, Finding] = {}
        for error in sorted(_narrowed(errors), key=self._rank) if errors[1:] else _narrowed(errors):
            pointer, named = self._pointer(error, evidence)
            if pointer not in found:
                when = self._result and self._is_for_result(error)
                wording = partial(self._message, error, named, when)
                rests_on = _RESTS_ON_RESULT if when else _RESTS_ON
                found[pointer] = Finding(
                    codes.OPERATION_EVIDENCE_SCHEMA, pointer, wording, rests_on
                )
        return list(found.values())

    def _is_for_result(self, error: ValidationError) -> bool:
        return error.evaluation_path[1] != 0  # its place in the allOf

    def _rank(self, error: ValidationError) -> tuple[bool, bool]:
        return self._is_for_result(error), type(error.kind) is not _TYPE

    def _pointer(self, error: ValidationError, value: Any) -> tuple[str, bool]:
        """Where a fault is, up to the first key that the schema does not name; and if none was."""
        pointer = "/evidence"
        for step in error.instance_path:
            key: Any = step
            if isinstance(value, dict):
                if isinstance(step, int):  # the engine takes a key of digits for an index
                    key = next((each for each in value if re.fullmatch(rf"\+?0*{step}", each)), "")
                if key not in self._keys:
                    return pointer, False
            pointer, value = child(pointer, key), value[key]
        kind = error.kind
        return child(pointer, kind.property) if isinstance(kind, _REQUIRED) else pointer, True

    def _message(self, error: ValidationError, named: bool, when: object) -> str:
        message = self._wording.of(error)
        if not named:
            message = messages.operation_evidence_schema_unnamed("", message).message
        if when:
            message = messages.operation_evidence_schema_when("", self._result, message).message
        return message


@lru_cache(1024)  # so that what was compiled to be checked is not compiled again to be used
def fits_of(data: bytes) -> dict[str, Fit]:
    """By result, for the JSON of a `Runnable`. Raises `ValueError` if it cannot be compiled."""
    schema = Runnable(*json.loads(data))
    root = next(iter(schema.schemas.values()))
    try:
        registry = jsonschema_rs.Registry(list(schema.schemas.items()), retriever=_never_fetch)
        whole = Fit(schema, registry, [], "")
        fits = {}
        for result in get_args(Result):
            name = definition_for(result)
            pointers = [f"/{part}/{name}" for part in SECTIONS if name in root.get(part, ())]
            fits[result] = Fit(schema, registry, pointers, result) if pointers else whole
    except jsonschema_rs.ReferencingError as error:
        raise ValueError(error.message) from None
    return fits


def _narrowed(errors: Iterable[ValidationError]) -> Iterator[ValidationError]:
    """The errors, with a failed choice replaced by those of the one alternative that was meant."""
    for error in errors:
        if isinstance(kind := error.kind, _CHOICES):
            depth = len(error.instance_path)
            meant = [
                causes
                for causes in kind.context
                if not any(_rules_out(cause, depth) for cause in _narrowed(causes))
            ]
            if len(meant) == 1:
                yield from _narrowed(meant[0])
                continue
        yield error


def _rules_out(cause: ValidationError, depth: int) -> bool:
    """Whether the value at that depth has another type than an alternative, or another tag."""
    below, kind = len(cause.instance_path) - depth, cause.kind
    if kind.name == "const" or (kind.name == "enum" and len(kind.as_dict()["options"]) == 1):
        return below <= 1
    return below == 0 and kind.name in ("type", "falseSchema")


def _without_surrogates(value: Any) -> Any:
    """The engine takes whole characters only. Different strings stay different."""
    text = json.dumps(value, ensure_ascii=False)
    return json.loads(re.sub("[\ud800-\udfff]", lambda m: chr(ord(m[0]) + _TO_PRIVATE_USE), text))


def _never_fetch(uri: str) -> NoReturn:
    raise LookupError(uri)
