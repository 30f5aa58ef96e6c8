"""Checking the bytes of one document: the quick path if it accepts, and the deciding one if not."""

from typing import Any, NamedTuple

from outcome_contract.checking.detection import detect, detect_quickly, near_miss, unknown
from outcome_contract.checking.findings import Finding
from outcome_contract.checking.forms import Form, Forms
from outcome_contract.checking.jsontext import Unreadable, read


class Checked(NamedTuple):
    findings: list[Finding]
    #: What it was checked against; None if it could not be read or follows no contract.
    form: Form[Any] | None = None
    #: None if nothing was checked; it has stand-ins if the shape is faulty.
    model: Any = None


def check_document(data: bytes, contract: str | None, forms: Forms) -> Checked:
    form = forms.get(contract or detect_quickly(data) or "")
    if form and (model := form.accept(data)):
        return Checked(form.rules(model), form, model)
    try:
        value = read(data)
    except Unreadable as error:
        return Checked([error.finding])
    if wrapper := _wrapper(value):
        return Checked([wrapper])
    if not (form := forms.get(contract or detect(value) or "")):
        return Checked([near_miss(value)])
    model, findings = form.decide(value)
    return Checked(findings, form, model)


def _wrapper(value: Any) -> Finding | None:
    """Zi's event has the same `type` as the outcome inside it, so detection takes it for one."""
    if detect(value) == "operation-outcome" and value.keys() == {"type", "outcome"}:
        return unknown("this is a Zi event; to check the outcome inside it, use --at /outcome")
    return None
