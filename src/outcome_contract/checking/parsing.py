"""The library's ways to get a typed model."""

from codecs import BOM_UTF8
from typing import Any, Literal, TypeVar, overload

import msgspec
from msgspec import structs

from outcome_contract._json import Unreadable, as_bytes, read
from outcome_contract._json.lines import is_blank, split
from outcome_contract._json.values import journal_text_of, text_of
from outcome_contract._text import plural
from outcome_contract.checking.document_types import DOCUMENT_TYPES, ENTRY, HEADER, DocumentType
from outcome_contract.checking.documents import check_document
from outcome_contract.checking.validating import validate, validate_json
from outcome_contract.errors import Refused
from outcome_contract.models import (
    ActionOutcome,
    Analysis,
    Contract,
    Document,
    JournalEntry,
    JournalFile,
    JournalHeader,
    OperationOutcome,
    Segment,
    Validation,
)
from outcome_contract_generated import codes

Open = TypeVar("Open", ActionOutcome, JournalHeader, JournalEntry)
_LISTED = 10


class InvalidDocument(Refused, ValueError):
    """A document breaks its contract. `problems` lists how, and `validation` is the verdict."""

    def __init__(self, validation: Validation) -> None:
        errors = [problem for problem in validation.problems if problem.severity == "error"]
        super().__init__(
            "invalid-document",
            "the document",
            f"it has {plural(len(errors), 'error')}{' or more' if validation.omitted else ''}",
            "correct each problem listed",
            problems=validation.problems,
        )
        self.validation = validation
        self.args = (validation,)
        self._errors = errors

    def __str__(self) -> str:
        lines = [
            f"  {f'line {error.line}, ' if error.line else ''}"
            f"{error.pointer or 'the document'}: {error.message} [{error.code}]"
            for error in self._errors[:_LISTED]
        ]
        return "\n".join([f"The document is invalid; {self.problem}:", *lines])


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
    data = as_bytes(data)
    if document := _parse(data, contract):
        return document
    raise InvalidDocument(validate_json(data, contract))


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
    try:
        data = journal_text_of(value) if contract == "journal" else text_of(value)
        if document := _parse(data, contract):
            return document
    except Unreadable:
        pass
    raise InvalidDocument(validate(value, contract))


def _parse(data: bytes, contract: Contract | None) -> Document | None:
    if contract is None or contract in DOCUMENT_TYPES:
        body = data.removeprefix(BOM_UTF8)
        findings, doctype, model = check_document(body, contract, DOCUMENT_TYPES)
        if doctype:
            if findings and not codes.WARNINGS.issuperset(found.code for found in findings):
                return None
            is_action = doctype.name == "action-outcome"
            return _with_extra(ActionOutcome, model, body) if is_action else model
    # Only a journal is valid without having a form.
    return _journal(data) if validate_json(data, contract).ok else None


def _journal(data: bytes) -> JournalFile:
    first, *lines = (line for line in split(data.removeprefix(BOM_UTF8)) if not is_blank(line))
    header = _with_extra(JournalHeader, _model(HEADER, first), first)
    journal, operation = JournalFile(header, []), DOCUMENT_TYPES["operation-outcome"]
    for line in lines:
        if outcome := operation.accept(line):
            journal.entries.append(outcome)
            continue
        try:
            entry = _model(ENTRY, line)
        except Unreadable:  # the last line is torn
            break
        is_outcome = entry.type == "operation_outcome"
        journal.entries.append(
            _model(operation, line) if is_outcome else _with_extra(JournalEntry, entry, line)
        )
    return journal


def _model(doctype: DocumentType[Any], data: bytes) -> Any:
    return doctype.accept(data) or doctype.decide(read(data))[0]


def _with_extra(kind: type[Open], model: msgspec.Struct, data: bytes) -> Open:
    """The model with the top-level keys that it skipped."""
    try:
        extra = msgspec.json.decode(data)
    except (msgspec.DecodeError, RecursionError):
        try:
            extra = read(data)
        except Unreadable as error:  # it only just parsed, from a few frames higher up
            raise InvalidDocument(error.validation()) from None
    for key in model.__struct_encode_fields__:
        extra.pop(key, None)
    return kind(**structs.asdict(model), extra=extra)
