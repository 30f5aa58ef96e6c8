"""The library's ways to get a verdict."""

import os
from codecs import BOM_UTF8
from collections.abc import Iterable, Mapping
from io import BytesIO
from typing import Any, TypedDict, Unpack

from outcome_contract._json import EMPTY, Unreadable, as_bytes, is_wide
from outcome_contract._json.lines import blocks, is_blank
from outcome_contract._json.values import is_plain, journal_text_of, text_of
from outcome_contract.checking.detection import detect, detect_quickly
from outcome_contract.checking.document_types import DOCUMENT_TYPES
from outcome_contract.checking.options import Options
from outcome_contract.checking.reporting.verdict import Passage, Verdict
from outcome_contract.checking.sources.streams import (
    check_journal,
    check_passage,
    check_stream,
    is_journal,
)
from outcome_contract.models import UNSET, Contract, Validation

#: Settings that change nothing for a document without findings, which can stay on the quick path.
_NEED_FINDINGS = frozenset({"strict"})


class Settings(TypedDict, total=False):
    """The keyword arguments of every `validate` function."""

    #: Warnings fail too.
    strict: bool
    #: Rule codes to leave out.
    ignore: Iterable[str]
    #: How many problems to list (1,000); the verdict and the counts still cover everything.
    max_problems: int
    #: For each "CAPABILITY/OPERATION", the JSON Schema of its evidence, or that schema's file.
    evidence_schemas: Mapping[str, Mapping[str, Any] | bool | str | os.PathLike[str]]
    #: Check the evidence of Zi's own producers.
    zi_evidence: bool
    #: Check the value at this JSON Pointer of each document.
    at: str
    #: Check each item of an array.
    each: bool


def validate_json(
    data: bytes | str, contract: Contract | None = None, **settings: Unpack[Settings]
) -> Validation:
    """Check the JSON text of exactly one document, or of one whole journal.

    Without `contract`, it is detected. Bad input gives problems and never raises; an unknown
    contract or rule code raises `ValueError`.
    """
    if type(data) is not bytes:
        data = as_bytes(data)
    quick = not settings or _NEED_FINDINGS.issuperset(settings)
    doctype = DOCUMENT_TYPES.get(contract or detect_quickly(data) or "") if quick else None
    if doctype and (model := doctype.accept(data)) and not doctype.rules(model):
        return Validation(ok=True, documents=1, invalid=0, problems=[], omitted=0)
    return _check_one(data, options_from(contract, settings))


def validate(
    value: object, contract: Contract | None = None, **settings: Unpack[Settings]
) -> Validation:
    """Check a plain value or a model, with the verdict that its JSON text would get.

    What JSON cannot hold, such as NaN, a set or a date, is the problem `json.not-json`. With the
    contract "journal", the value is a list of the header and the entries.
    """
    quick = not settings or _NEED_FINDINGS.issuperset(settings)
    doctype = DOCUMENT_TYPES.get(contract or detect(value) or "") if quick else None
    if (
        doctype
        and (model := doctype.accept_value(value))
        and is_plain(value, model.evidence if doctype.name == "operation-outcome" else value)
        and not doctype.rules(model)
    ):
        return Validation(ok=True, documents=1, invalid=0, problems=[], omitted=0)
    try:
        data = journal_text_of(value) if contract == "journal" else text_of(value)
    except Unreadable as error:
        options_from(contract, settings)  # a mistake in the call outranks one in the value
        return error.validation()
    validation = validate_json(data, contract, **settings)
    for problem in validation.problems:
        problem.column = UNSET
        if contract != "journal":  # where a line is an index from 1
            problem.line = UNSET
    return validation


def validate_text(
    text: bytes | str, contract: Contract | None = None, **settings: Unpack[Settings]
) -> Validation:
    """Check text as if it were a file: one document, JSON Lines, or a journal."""
    verdict = Verdict(options_from(contract, settings))
    check_stream(blocks(BytesIO(as_bytes(text))), False, verdict)
    return verdict.validation()


def validate_file(
    path: str | os.PathLike[str], contract: Contract | None = None, **settings: Unpack[Settings]
) -> Validation:
    """Check a file, or the JSON files in a folder, as `outcomes validate` does.

    Raises `OSError` if one cannot be read. With no document at all, the verdict is not ok.
    """
    from outcome_contract.checking.sources.files import check_files
    from outcome_contract.checking.sources.paths import find_files

    verdict, results = check_files(find_files([os.fspath(path)]), options_from(contract, settings))
    for result in results:
        if result.error:
            raise result.error
    return verdict.validation()


def options_from(
    contract: str | None, settings: Mapping[str, Any], excerpts: bool = False
) -> Options:
    fields = dict(settings)
    if ignore := fields.pop("ignore", None):
        fields["ignore"] = frozenset([ignore] if isinstance(ignore, str) else ignore)
    schemas, zi = fields.pop("evidence_schemas", None), fields.pop("zi_evidence", False)
    if schemas or zi:
        from outcome_contract.checking.evidence.rule import load_schemas

        fields["evidence"] = load_schemas(schemas or {}, zi)
    return Options(contract=contract, excerpts=excerpts, **fields)


def _check_one(data: bytes, options: Options) -> Validation:
    verdict, body = Verdict(options), data.removeprefix(BOM_UTF8)
    if is_blank(body):
        verdict.add([EMPTY], Passage(b""))
    elif is_journal(data, options) and not is_wide(data):
        check_journal(blocks(BytesIO(data)), verdict)
    else:
        check_passage(Passage(body), verdict)
    return verdict.validation()
