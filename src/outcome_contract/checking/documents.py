"""The two paths by which one document is checked, and the fork between them.

The quick path decodes straight into a model, and can only accept a shape. The deciding path takes
whatever is left, as a plain value, and says everything that is wrong. The same rules run on both.
"""

from collections.abc import Callable
from functools import cache, partial
from typing import Any, TypeAlias

import msgspec
from msgspec import convert

from outcome_contract._json import Unreadable, as_bytes, read
from outcome_contract.checking.detection import (
    detect,
    detect_quickly,
    near_miss,
    presuming,
    wrapper,
)
from outcome_contract.checking.document_types import DocumentType, DocumentTypes
from outcome_contract.findings import Finding
from outcome_contract.models import Validation
from outcome_contract_generated.limits import MAX_DOCUMENT_BYTES

#: The findings; the type checked against, if there was one; and the model, if one could be built.
#: Where the shape is faulty, the model has stand-ins. A plain tuple is the quickest to make.
Checked: TypeAlias = tuple[list[Finding], DocumentType[Any] | None, Any]
Check: TypeAlias = Callable[[bytes], Checked]

#: Gives the verdict on a text or a value: from its findings, or, for None, by the deciding path.
Judge: TypeAlias = Callable[[Any, Checked | None], Validation]

_UNKNOWN_KEY = "Object contains unknown field"  # as msgspec words it


def two_paths(doctype: DocumentType[Any], otherwise: Check) -> Check:
    """A check that runs the rules on what the quick path accepts, and passes on all else."""
    return _fork(doctype, bytes, otherwise, None)


def all_clean(doctype: DocumentType[Any], texts: list[bytes]) -> list[Any] | None:
    """The models of many texts of a closed type, or None unless the quick path finds no fault.

    It makes the calls that `two_paths` would, with no Python between them.
    """
    kind: Any = doctype.model
    rules = doctype.rules_decoded
    if not (doctype.closed and rules) or sum(map(len, texts)) > MAX_DOCUMENT_BYTES:
        return None
    try:
        found = list(map(_decoder(kind), texts))
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
    return found if all(map(doctype.strings, found)) and not any(map(rules, found, texts)) else None


def judging(
    doctype: DocumentType[Any], takes: type[bytes | dict[str, Any]], judge: Judge
) -> Callable[[Any], Validation]:
    """The same, for a verdict alone. `judge` gets all but a document that is clean at first sight.

    It takes JSON text, or a dict that the caller has found to be JSON.
    """
    return _fork(doctype, takes, lambda given: judge(given, None), judge)


def _fork(
    doctype: DocumentType[Any], takes: type, otherwise: Callable[[Any], Any], judge: Judge | None
) -> Callable[[Any], Any]:
    # All in one function, since each further call would add a tenth to a small document's time.
    strings, rules = doctype.strings, doctype.rules
    rules_decoded = doctype.rules_decoded if takes is bytes else None
    # A decoder does not look at the encoding of the unknown keys that it skips, or of their values.
    skips = takes is bytes and not doctype.closed
    tries_closed = skips and judge is not None
    kind: Any = doctype.model
    build: Callable[[Any], Any]
    if takes is dict:
        build = _converter(kind)
    elif tries_closed:
        # So until a document has such a key, refusing them saves a second pass over its bytes.
        build, skips = _decoder(_closed(kind)), False
    else:
        build = _decoder(kind)

    def check(given: Any) -> Any:
        nonlocal build, skips
        if type(given) is not takes:
            given = as_bytes(given)
        try:
            if (
                len(given) > MAX_DOCUMENT_BYTES
                or not strings(model := build(given))
                or (skips and not (given.isascii() or given.decode()))
            ):
                model = None
        except (msgspec.DecodeError, UnicodeError, RecursionError) as refusal:
            model = None
            if tries_closed and not skips and str(refusal).startswith(_UNKNOWN_KEY):
                skips = True  # first, so that no other thread skips bytes without looking at them
                build = _decoder(kind)
                return check(given)
        if model is None:
            return otherwise(given)
        findings = rules_decoded(model, given) if rules_decoded else rules(model)
        if not judge:
            return findings, doctype, model
        if not findings:
            return Validation(ok=True, documents=1, invalid=0, problems=[], omitted=0)
        del model  # which frees a large one before its text is read again to place the findings
        return judge(given, (findings, doctype, None))

    return check


@cache
def _decoder(model: Any) -> Callable[[bytes], Any]:
    return msgspec.json.Decoder(model).decode


def _converter(model: type) -> Callable[[Any], Any]:
    return lambda value: convert(value, model)


def _closed(model: type) -> Any:
    """The model's twin that refuses unknown keys, at every depth."""
    from outcome_contract_generated import closed_models

    return getattr(closed_models, model.__name__)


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
        #: The check of a text, by the name of its contract.
        self.of_text = cache(lambda name: two_paths(doctypes[name], self.decide))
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
        return wrapper(value) or self.doctypes.get(name) or near_miss(value)
