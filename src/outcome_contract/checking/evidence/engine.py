"""Running a schema on evidence. jsonschema-rs decides and explains, and can fetch nothing."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, NoReturn

import jsonschema_rs
from jsonschema_rs import ValidationError
from jsonschema_rs import ValidationErrorKind as Kind
from msgspec import Struct

from outcome_contract.checking.evidence.runnable import ADDRESS, CHOICES, PATTERN_OPTIONS, Runnable

Path = tuple[str | int, ...]


class Fault(Struct, gc=False):
    """An error of the engine's, which may be about a part of the evidence that it saw alone."""

    error: ValidationError
    #: The keys and indexes that lead from the evidence to the value.
    path: Path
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
        match fault.error.kind:
            case Kind.AnyOf(context) | Kind.OneOfNotValid(context):
                shared = len(fault.error.instance_path)
            case Kind.Custom(_, addresses):
                shared, context = 0, [self.explainer(each)(value) for each in addresses.split()]
            case _:
                return fault
        fault.alternatives = [
            [Fault(error, fault.path + path_to(error, value, shared)) for error in errors]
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
            pattern_options=PATTERN_OPTIONS,
            keywords=keywords,
        )


def path_to(error: ValidationError, value: Any, skip: int = 0) -> Path:
    """The way to an error's value from `value`, which is `skip` steps along the engine's own path.

    That path may leave out an empty key, and have an integer for a key of digits.
    """
    steps, inner = error.instance_path[skip:], value
    for step in steps:
        if type(inner) is dict and ("" in inner or step not in inner):
            break
        inner = inner[step]
    else:
        if type(inner) is not dict or "" not in inner:
            return tuple(steps)
    ways = _ways(value, [step for step in steps if step != ""])
    return min((path for path, end in ways if end == error.instance), key=len, default=())


def _ways(value: Any, steps: list[str | int]) -> Iterator[tuple[Path, Any]]:
    """Each path that the engine would write as `steps`, with the value that it leads to."""
    if not steps:
        yield (), value
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            written = int(key) if re.fullmatch(r"\+?[0-9]{1,20}", str(key)) else key
            if key == "" or steps[:1] in ([key], [written]):
                rest = steps if key == "" else steps[1:]
                yield from (((key, *path), end) for path, end in _ways(item, rest))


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
