"""Running a schema on evidence. jsonschema-rs decides and explains, and can fetch nothing."""

from collections.abc import Callable
from functools import cache
from typing import Any, NoReturn

import jsonschema_rs
from jsonschema_rs import ValidationError
from jsonschema_rs import ValidationErrorKind as Kind
from msgspec import Struct

from outcome_contract.checking.evidence.paths import Steps, path_to
from outcome_contract.checking.evidence.runnable import ADDRESS, CHOICES, PATTERN_OPTIONS, Runnable


class Fault(Struct, gc=False):
    """An error of the engine's, which may be about a part of the evidence that it saw alone."""

    error: ValidationError
    kind: Kind
    #: The keys and indexes that lead from the evidence to the value.
    path: Steps
    #: For a failed `anyOf` or `oneOf`, the faults of each alternative.
    alternatives: list[list["Fault"]] | None = None


class Engine:
    """One schema, with the files that it refers to. Raises `ValueError` if it cannot be read."""

    def __init__(self, schema: Runnable) -> None:
        self.address = next(iter(schema.schemas))
        self._registry = jsonschema_rs.Registry(
            list(schema.schemas.items()), retriever=_never_fetch
        )
        # The engine explains every alternative in full, which for a recursive schema doubles the
        # work at each level of the evidence. There, a choice is opened only when it is asked for.
        self._closed: Any = (
            dict.fromkeys(CHOICES, _closed_choice(self)) if schema.recursive else None
        )
        # Each is compiled, or looked up, when it is first needed.
        self.decider = cache(self._decider)
        self.explainer = cache(self._explainer)
        self.subschema = cache(self._subschema)

    def _decider(self, *addresses: str) -> Callable[[Any], bool]:
        """Whether a value fits all these subschemas. A lone surrogate raises `ValueError`."""
        return self._compiled(addresses, None).is_valid

    def _explainer(self, address: str) -> Callable[[Any], Any]:
        """The errors of a value against a subschema."""
        return self._compiled((address,), self._closed).iter_errors

    def _subschema(self, address: str) -> Any:
        return self._registry.resolver(self.address).lookup(address).contents

    def opened(self, fault: Fault) -> Fault:
        """The fault, with its alternatives if it is that of a choice."""
        value = fault.error.instance
        match fault.kind:
            case Kind.AnyOf(context) | Kind.OneOfNotValid(context):
                within: ValidationError | None = fault.error
            case Kind.Custom(_, addresses):
                within, context = None, [self.explainer(each)(value) for each in addresses.split()]
            case _:
                return fault
        fault.alternatives = [
            [
                Fault(error, error.kind, fault.path + path_to(error, value, within))
                for error in errors
            ]
            for errors in context
        ]
        return fault

    def _compiled(self, addresses: tuple[str, ...], keywords: Any) -> jsonschema_rs.Validator:
        parts = [{"$ref": address} for address in addresses]
        return jsonschema_rs.Draft202012Validator(
            {"allOf": parts} if parts[1:] else parts[0],
            registry=self._registry,
            retriever=_never_fetch,
            validate_formats=False,
            mask="it",  # the engine's messages are not shown, and quoting the value is slow
            pattern_options=PATTERN_OPTIONS,
            keywords=keywords,
        )


def _closed_choice(engine: Engine) -> type:
    class ClosedChoice:
        """An `anyOf` or `oneOf` whose error holds only the addresses of its alternatives."""

        def __init__(self, schema: dict[str, Any], parts: list[Any], path: list[str | int]) -> None:
            self._addresses = [f"{schema[ADDRESS]}/{path[-1]}/{n}" for n in range(len(parts))]
            self._most = 1 if path[-1] == "oneOf" else len(parts)

        def validate(self, value: Any) -> None:
            fitting = sum(engine.decider(address)(value) for address in self._addresses)
            if not 1 <= fitting <= self._most:
                raise ValueError(" ".join(self._addresses))

    return ClosedChoice


def _never_fetch(uri: str) -> NoReturn:
    raise LookupError(uri)
