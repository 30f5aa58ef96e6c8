"""The library's functions: each is a method of a `Checker` that is kept for the next call."""

import os
from functools import lru_cache
from typing import Any, Literal, Unpack, overload

from outcome_contract.checking.checker import Checker
from outcome_contract.checking.options import Settings
from outcome_contract.models import (
    ActionOutcome,
    Analysis,
    Contract,
    Document,
    JournalFile,
    OperationOutcome,
    Segment,
    Validation,
)

#: The checkers with no settings, by contract. The functions look here themselves, to save a call.
_PLAIN: dict[Contract | None, Checker[Document]] = {}
#: `Checker`, remembering those of the latest settings.
_kept: Any = lru_cache(64, typed=True)(Checker)


def validate_json(
    data: bytes | str, contract: Contract | None = None, **settings: Unpack[Settings]
) -> Validation:
    """Check the JSON text of exactly one document, or of one whole journal.

    Without `contract`, it is detected. Bad input gives problems and never raises; an unknown
    contract or rule code raises `ValueError`.
    """
    checker = (not settings and _PLAIN.get(contract)) or _checker(contract, settings)
    return checker.validate_json(data)


def validate(
    value: object, contract: Contract | None = None, **settings: Unpack[Settings]
) -> Validation:
    """Check a plain value or a model, with the verdict that its JSON text would get.

    What JSON cannot hold, such as NaN, a set or a date, is the problem `json.not-json`. With the
    contract "journal", the value is a list of the header and the entries.
    """
    checker = (not settings and _PLAIN.get(contract)) or _checker(contract, settings)
    return checker.validate(value)


def validate_text(
    text: bytes | str, contract: Contract | None = None, **settings: Unpack[Settings]
) -> Validation:
    """Check text as if it were a file's: one document, JSON Lines, or a journal."""
    return _checker(contract, settings).validate_text(text)


def validate_file(
    path: str | os.PathLike[str], contract: Contract | None = None, **settings: Unpack[Settings]
) -> Validation:
    """Check a file, or the JSON files in a folder, as `outcomes validate` does.

    Raises `OSError` if one cannot be read. With no document at all, the verdict is not ok.
    """
    return _checker(contract, settings).validate_file(path)


@overload
def parse_json(data: bytes | str, contract: Literal["action-outcome"]) -> ActionOutcome: ...
@overload
def parse_json(data: bytes | str, contract: Literal["operation-outcome"]) -> OperationOutcome: ...
@overload
def parse_json(data: bytes | str, contract: Literal["journal"]) -> JournalFile: ...
@overload
def parse_json(data: bytes | str, contract: Literal["analysis"]) -> Analysis: ...
@overload
def parse_json(data: bytes | str, contract: Literal["segment"]) -> Segment: ...
@overload
def parse_json(data: bytes | str, contract: Contract | None = None) -> Document: ...
def parse_json(data: bytes | str, contract: Contract | None = None) -> Document:
    """The model of one document's or one journal's text. Warnings do not stop it.

    Raises `InvalidDocument`, with every problem.
    """
    return (_PLAIN.get(contract) or _checker(contract, {})).parse_json(data)


@overload
def parse(value: object, contract: Literal["action-outcome"]) -> ActionOutcome: ...
@overload
def parse(value: object, contract: Literal["operation-outcome"]) -> OperationOutcome: ...
@overload
def parse(value: object, contract: Literal["journal"]) -> JournalFile: ...
@overload
def parse(value: object, contract: Literal["analysis"]) -> Analysis: ...
@overload
def parse(value: object, contract: Literal["segment"]) -> Segment: ...
@overload
def parse(value: object, contract: Contract | None = None) -> Document: ...
def parse(value: object, contract: Contract | None = None) -> Document:
    """The model of a plain value, sharing nothing with it. Raises `InvalidDocument`."""
    return (_PLAIN.get(contract) or _checker(contract, {})).parse(value)


def _checker(contract: Contract | None, settings: Settings) -> Checker[Document]:
    if not settings:
        return _PLAIN.get(contract) or _PLAIN.setdefault(contract, Checker(contract))
    if "evidence_schemas" in settings:  # whose files may have changed since the last call
        return Checker(contract, **settings)
    if (ignore := settings.get("ignore")) is not None and not isinstance(ignore, str):
        settings["ignore"] = frozenset(ignore)
    checker: Checker[Document] = _kept(contract, **settings)
    return checker
