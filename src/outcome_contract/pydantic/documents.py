"""The models of whole documents, each of which runs the checker."""

import gc
import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from os import PathLike
from typing import Any, ClassVar, Self

import msgspec
from pydantic import BaseModel, ValidationError, model_serializer, model_validator
from pydantic_core import InitErrorDetails, PydanticCustomError

from outcome_contract._json import Unreadable, as_bytes, encode, load, without_surrogates
from outcome_contract._json.pointers import steps_of
from outcome_contract.checking import Checker, Settings
from outcome_contract.errors import Refused
from outcome_contract.models import Contract, Problem
from outcome_contract.pydantic.dumping import is_ours, plain, serialized
from outcome_contract_generated import codes
from outcome_contract_generated import pydantic_models as fields


class _Document(BaseModel):
    """A whole document, which the checker judges before any field is filled in."""

    _contract: ClassVar[Contract]
    #: The checker that was made last, and the settings that it was made with.
    _kept: ClassVar[tuple[Checker[Any], Settings] | None] = None

    @classmethod
    def model_validate_json(cls, json_data: str | bytes | bytearray, **options: Any) -> Self:
        """Read the text as `validate_json` does; pydantic's own parser has other rules."""
        try:
            value = load(as_bytes(json_data))
        except Unreadable as error:
            raise cls._refusal([error.finding.problem()], None) from None
        return cls.model_validate(value, **options)

    def model_dump_json(self, **options: Any) -> str:
        """Without options, the document's exact JSON, even where pydantic could not write it."""
        if not options:
            with suppress(TypeError):  # a field was set to a value that only pydantic can write
                return encode(plain(self)).decode()
        return super().model_dump_json(**options)

    @model_validator(mode="wrap")
    @classmethod
    def _check(cls, given: Any, fill: Callable[[Any], Self]) -> Self:
        """pydantic calls this very function, so subclasses override `_checked` instead."""
        return cls._checked(given, fill)

    @classmethod
    def _checked(cls, given: Any, fill: Callable[[Any], Self]) -> Self:
        """Run the checker on what was given, and then let pydantic `fill` a model with it."""
        is_model = type(given) is not dict and isinstance(given, BaseModel | msgspec.Struct)
        value = plain(given) if is_model else given
        checker = cls._checker()
        verdict = checker.validate(value)
        if not verdict.ok and verdict.problems[0].code == codes.JSON_NOT_JSON:
            with suppress(RecursionError):  # what is not JSON may be a model inside it
                value = plain(value)
                verdict = checker.validate(value)
        if not verdict.ok:
            errors = (problem for problem in verdict.problems if problem.severity == "error")
            raise cls._refusal(errors, value)
        try:
            return fill(given if is_model and isinstance(given, cls) else value)
        except ValidationError as error:
            if all(detail["type"] != "string_unicode" for detail in error.errors()):
                raise _without_input(error) from None
        # pydantic cannot keep an unknown key that has a lone surrogate in its name.
        return fill(json.loads(json.dumps(value), object_hook=_with_writable_keys))

    _write = model_serializer(mode="wrap", when_used="json")(serialized)

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if not is_ours(cls):  # a user's fields may have defaults, to leave out of every dump
            cls._write = model_serializer(mode="wrap")(serialized)

    @classmethod
    def _settings(cls) -> Settings:
        return {}

    @classmethod
    def _checker(cls) -> Checker[Any]:
        """It is kept until the settings change, so that evidence schemas are read only once."""
        settings, kept = cls._settings(), cls._kept
        if not kept or kept[1] != settings:
            try:
                kept = cls._kept = Checker(cls._contract, **settings), settings
            except Refused as error:  # pydantic would blame a ValueError on the input, and quote it
                raise RuntimeError(str(error)) from error
        return kept[0]

    @classmethod
    def _refusal(cls, errors: Iterable[Problem], value: Any) -> ValidationError:
        details = [
            InitErrorDetails(
                type=PydanticCustomError(error.code, without_surrogates(error.message)),
                loc=_location(error.pointer, value),
                input=None,
            )
            for error in errors
        ]
        return ValidationError.from_exception_data(cls.__name__, details, hide_input=True)


class _Tree(_Document):
    """A document of up to thousands of Segments."""

    @classmethod
    def _checked(cls, given: Any, fill: Callable[[Any], Self]) -> Self:
        with _collector_paused():
            return super()._checked(given, fill)

    def model_dump_json(self, **options: Any) -> str:
        with _collector_paused():
            return super().model_dump_json(**options)


class ActionOutcome(_Document, fields.ActionOutcome):
    """What became of an action, in the outcome/1 format. Other keys carry its results."""

    _contract = "action-outcome"


class OperationOutcome(_Document, fields.OperationOutcome):
    """The terminal record of one operation. No other keys are allowed."""

    _contract = "operation-outcome"

    #: Set these in a subclass to check evidence too. They mean what they do to a `Checker`.
    evidence_schemas: ClassVar[Mapping[str, Mapping[str, Any] | bool | str | PathLike[str]]] = {}
    zi_evidence: ClassVar[bool] = False

    @classmethod
    def _settings(cls) -> Settings:
        return {"evidence_schemas": dict(cls.evidence_schemas), "zi_evidence": cls.zi_evidence}


class Segment(_Tree, fields.SegmentNode):
    """A whole tree of Segments, from its root."""

    _contract = "segment"


class Analysis(_Tree, fields.Analysis):
    """A Segment tree with the session that it describes."""

    _contract = "analysis"


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Hold off the garbage collector, whose passes over a growing tree would double the time."""
    if was_enabled := gc.isenabled():  # if not, it is left to whoever paused it
        gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _without_input(error: ValidationError) -> ValidationError:
    """The errors of a subclass's own fields, which would otherwise repeat the evidence."""
    details = [
        InitErrorDetails(
            type=PydanticCustomError(each["type"], each["msg"]), loc=each["loc"], input=None
        )
        for each in error.errors()
    ]
    return ValidationError.from_exception_data(error.title, details, hide_input=True)


def _with_writable_keys(members: dict[str, Any]) -> dict[str, Any]:
    return {without_surrogates(key): item for key, item in members.items()}


def _location(pointer: str, value: Any) -> tuple[str | int, ...]:
    """A JSON Pointer as pydantic's `loc`, in which an index is a number."""
    steps: list[str | int] = []
    for step in steps_of(pointer):
        if isinstance(value, list | tuple):
            steps.append(int(step))
            value = value[int(step)]
        else:
            steps.append(without_surrogates(step))
            value = value.get(step) if isinstance(value, dict) else None
    return tuple(steps)
