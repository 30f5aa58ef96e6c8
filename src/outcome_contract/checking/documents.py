"""Checking the bytes of one document: the quick path if it accepts, and the deciding one if not."""

from typing import Any, NamedTuple

from outcome_contract._json import Unreadable, read
from outcome_contract.checking.detection import detect, detect_quickly, near_miss, unknown
from outcome_contract.checking.document_types import DocumentType, DocumentTypes
from outcome_contract.findings import Finding


class Checked(NamedTuple):
    findings: list[Finding]
    #: What it was checked against; None if it could not be read or follows no contract.
    doctype: DocumentType[Any] | None = None
    #: None if nothing was checked; it has stand-ins if the shape is faulty.
    model: Any = None


def check_document(data: bytes, contract: str | None, doctypes: DocumentTypes) -> Checked:
    doctype = doctypes.get(contract or detect_quickly(data) or "")
    if doctype and (model := doctype.accept(data)):
        return Checked(doctype.rules(model), doctype, model)
    try:
        value = read(data)
    except Unreadable as error:
        return Checked([error.finding])
    if wrapper := _wrapper(value):
        return Checked([wrapper])
    if not (doctype := doctypes.get(contract or detect(value) or "")):
        return Checked([near_miss(value)])
    model, findings = doctype.decide(value)
    return Checked(findings, doctype, model)


def _wrapper(value: Any) -> Finding | None:
    """Zi's event has the same `type` as the outcome inside it, so detection takes it for one."""
    if detect(value) == "operation-outcome" and value.keys() == {"type", "outcome"}:
        return unknown("this is a Zi event; to check the outcome inside it, use --at /outcome")
    return None
