"""The two paths by which one document is checked, and the fork between them.

The quick path decodes straight into a model. It can accept a shape, but cannot say what is wrong
with one. The deciding path takes whatever is left, as a plain value, and finds every fault. The
same rules then run on the model from either path.
"""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import Any, TypeAlias

from msgspec import DecodeError, convert
from msgspec.json import Decoder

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
from outcome_contract_generated import codes
from outcome_contract_generated.limits import MAX_DOCUMENT_BYTES

#: The findings; the type checked against, if there was one; and the model, if one could be built.
#: Where the shape is faulty, the model has stand-ins. A plain tuple is the quickest to make.
Checked: TypeAlias = tuple[list[Finding], DocumentType[Any] | None, Any]
Check: TypeAlias = Callable[[bytes], Checked]
#: Gives the verdict on a text or a dict, from what the quick path found, or None if that refused.
Judge: TypeAlias = Callable[[Any, Checked | None], Validation]

#: What msgspec raises for a document that it does not accept.
_REFUSALS = (DecodeError, UnicodeError, RecursionError)
_UNKNOWN_KEY = "Object contains unknown field"  # as msgspec words it
#: No valid document is this short.
_TINY_BYTES = 64


def two_paths(doctype: DocumentType[Any], otherwise: Check) -> Check:
    """A check that runs the rules on what the quick path accepts, and passes on all else."""
    return _fork(doctype, bytes, otherwise, None)


def judging(
    doctype: DocumentType[Any], takes: type[bytes | dict[str, Any]], judge: Judge
) -> Callable[[Any], Validation]:
    """The same, but it gives a verdict. It calls `judge` unless the quick path finds no fault.

    It `takes` either JSON text, or a dict that the caller has found to hold only JSON.
    """
    return _fork(doctype, takes, lambda given: judge(given, None), judge)


def _fork(
    doctype: DocumentType[Any], takes: type, otherwise: Callable[[Any], Any], judge: Judge | None
) -> Callable[[Any], Any]:
    """Builds `two_paths` and `judging`.

    A verdict needs no public model. So `judging` starts with the model's twin that refuses unknown
    keys, which `_decoder` reads in one pass, and gives that up when it first meets such a key.
    """
    strings, rules = doctype.strings, doctype.rules
    rules_decoded = doctype.rules_decoded if takes is bytes else None
    own = _converter(doctype.model) if takes is dict else _decoder(doctype.model)
    has_twin = takes is bytes and judge and not doctype.closed
    build = _decoder(_closed(doctype.model)) if has_twin else own

    def refused(given: Any, refusal: Exception) -> Any:
        nonlocal build
        if build is not own and str(refusal).startswith(_UNKNOWN_KEY):
            build = own
            return check(given)
        return otherwise(given)

    # A valid document stays in this one function, since each call adds a twentieth to its time.
    def check(given: Any) -> Any:
        if type(given) is not takes:
            given = as_bytes(given)
        try:
            model = build(given) if len(given) <= MAX_DOCUMENT_BYTES else None
        except _REFUSALS as refusal:
            return refused(given, refusal)
        if model is None or not strings(model):
            return otherwise(given)
        findings = rules_decoded(model, given) if rules_decoded else rules(model)
        if not judge:
            return findings, doctype, model
        if not findings:
            return Validation(ok=True, documents=1, invalid=0, problems=[], omitted=0)
        del model  # which frees a large one before its text is read again to place the findings
        return judge(given, (findings, doctype, None))

    return check


def all_clean(doctype: DocumentType[Any], texts: list[bytes]) -> list[Any] | None:
    """The quick path for many texts at once: their models, or None if it finds any fault."""
    if sum(map(len, texts)) > MAX_DOCUMENT_BYTES:
        return None
    try:
        models = list(map(_decoder(doctype.model), texts))
    except _REFUSALS:
        return None
    rules = doctype.rules_decoded
    findings = map(rules, models, texts) if rules else map(doctype.rules, models)
    return models if all(map(doctype.strings, models)) and not any(findings) else None


def was_refused(findings: list[Finding], doctype: DocumentType[Any] | None) -> bool:
    """Whether the quick path refuses a faulty text, judging by what its check gave."""
    return not doctype or findings[0].code in codes.SHAPE


@cache
def _decoder(model: Any) -> Callable[[bytes], Any]:
    """A function from a text to its model, which raises one of `_REFUSALS` if it has none."""
    decode = Decoder(model).decode
    if model.__struct_config__.forbid_unknown_fields:
        return decode

    def decode_all(data: bytes) -> Any:
        """msgspec skips unknown keys without seeing whether their bytes are UTF-8."""
        decoded = decode(data)
        if not data.isascii():
            data.decode()
        return decoded

    return decode_all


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

    # A few megabytes can hold millions of lines such as `1` or `{}`, but only by repeating them.
    check_tiny = lru_cache(1024)(check)
    return lambda data: check_tiny(data) if len(data) < _TINY_BYTES else check(data)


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

    def all_clean_like(self, doctype: DocumentType[Any], texts: list[bytes]) -> list[Any] | None:
        """The models of the texts, if `document` would find each to be of this type and clean."""
        doctype = self.doctypes[doctype.name]
        return all_clean(doctype if self.contract else presuming(doctype), texts)

    def _presume(self, name: str) -> Check:
        return two_paths(presuming(self.doctypes[name]), partial(self._detecting, tried=name))

    def _detecting(self, data: bytes, tried: str | None = None) -> Checked:
        """Check a text of any contract. The quick path of the contract `tried` has refused it."""
        name = detect_quickly(data)
        quick = name in self.doctypes and name != tried
        return self.of_text(name)(data) if quick else self.decide(data)

    def _choose(self, value: Any) -> DocumentType[Any] | Finding:
        name = self.contract or detect(value) or ""
        return wrapper(value) or self.doctypes.get(name) or near_miss(value)
