"""The two paths by which one document is checked, and the fork between them.

The quick path decodes straight into a model, and can only accept a shape. The deciding path takes
whatever is left, as a plain value, and says everything that is wrong. The same rules run on both.
"""

from collections.abc import Callable
from functools import cache, partial
from typing import Any, NamedTuple, TypeAlias

import msgspec

from outcome_contract._json import Unreadable, read
from outcome_contract.checking.detection import (
    detect,
    detect_quickly,
    near_miss,
    presuming,
    unknown,
)
from outcome_contract.checking.document_types import DocumentType, DocumentTypes
from outcome_contract.findings import Finding
from outcome_contract_generated.limits import MAX_DOCUMENT_BYTES


#: The findings; the type checked against, if there was one; and the model, if one could be built.
#: Where the shape is faulty, the model has stand-ins. A plain tuple is the quickest to make.
class Checked(NamedTuple):
    findings: list[Finding]
    doctype: DocumentType[Any] | None = None
    model: Any = None


Check: TypeAlias = Callable[[bytes], Checked]

#: What the quick path gives for a value that it does not accept, whose text is then to be decided.
UNDECIDED: Checked = ([], None, None)
_REFUSALS = (msgspec.DecodeError, UnicodeError, RecursionError)


def two_paths(
    doctype: DocumentType[Any], otherwise: Callable[[Any], Checked], *, values: bool = False
) -> Callable[[Any], Checked]:
    """A check that runs the rules on what the quick path accepts, and passes on all else.

    It takes bytes or, with `values`, a dict that the caller has found to be JSON.
    """
    build: Callable[[Any], Any] = (
        partial(msgspec.convert, type=doctype.model) if values else doctype.decoder()
    )
    strings, rules = doctype.strings, doctype.rules
    # The decoder does not look at the encoding of the keys and values that it skips.
    skips_bytes = not (values or doctype.closed)

    def check(given: Any) -> Checked:
        try:
            if (
                len(given) > MAX_DOCUMENT_BYTES
                or not strings(model := build(given))
                or (skips_bytes and not (given.isascii() or given.decode()))
            ):
                model = None
        except _REFUSALS:
            model = None
        return otherwise(given) if model is None else (rules(model), doctype, model)

    return check


def deciding(choose: Callable[[Any], DocumentType[Any] | Finding]) -> Check:
    """The deciding path. `choose` gives a value's type, or the finding that it has none."""

    def check(data: bytes) -> Checked:
        try:
            value = read(data)
        except Unreadable as error:
            return [error.finding], None, None
        doctype = choose(value)
        if isinstance(doctype, Finding):
            return [doctype], None, None
        model, findings = doctype.decide(value)
        return findings, doctype, model

    return check


class Checks:
    """The checks for one contract, or for any. Each is built when it is first needed."""

    def __init__(self, contract: str | None, doctypes: DocumentTypes) -> None:
        self.contract = contract
        self.doctypes = doctypes
        self.decide = deciding(self._choose)
        #: The check of a text, and the quick path for a dict, by the name of their contract.
        self.of_text = cache(lambda name: two_paths(doctypes[name], self.decide))
        self.of_value = cache(lambda name: two_paths(doctypes[name], _undecided, values=True))
        self._presuming = cache(self._presume)
        #: The check of any one document's text.
        self.document: Check = self.of_text(contract) if contract in doctypes else self._detecting

    def like(self, doctype: DocumentType[Any]) -> Check:
        """The same as `document`, but quicker for a text of this type, such as the next line."""
        return self.document if self.contract else self._presuming(doctype.name)

    def _presume(self, name: str) -> Check:
        return two_paths(presuming(self.doctypes[name]), partial(self._detecting, tried=name))

    def _detecting(self, data: bytes, tried: str | None = None) -> Checked:
        name = detect_quickly(data)
        quick = name in self.doctypes and name != tried
        return self.of_text(name)(data) if quick else self.decide(data)

    def _choose(self, value: Any) -> DocumentType[Any] | Finding:
        name = self.contract or detect(value) or ""
        return _wrapper(value) or self.doctypes.get(name) or near_miss(value)


def _undecided(value: Any) -> Checked:
    return UNDECIDED


def check_document(data: bytes, contract: str | None, doctypes: DocumentTypes) -> Checked:
    if (key := (contract, id(doctypes))) not in _KEPT:
        _KEPT[key] = Checks(contract, doctypes)
    return _KEPT[key].document(data)


_KEPT: dict[Any, Checks] = {}


def _wrapper(value: Any) -> Finding | None:
    """Zi's event has the same `type` as the outcome inside it, so detection takes it for one."""
    if detect(value) == "operation-outcome" and value.keys() == {"type", "outcome"}:
        return unknown("this is a Zi event; to check the outcome inside it, use --at /outcome")
    return None
