"""`Checker`, the one way from a text, a value or a file to a verdict or a model."""

import os
from codecs import BOM_UTF8
from io import BytesIO
from typing import Any, Generic, Literal, TypeVar, Unpack, overload

from outcome_contract._json import EMPTY, Unreadable, as_bytes, is_wide
from outcome_contract._json.lines import blocks, is_blank
from outcome_contract._json.values import is_plain, journal_text_of, text_of
from outcome_contract.checking.detection import detect, detect_quickly
from outcome_contract.checking.documents import UNDECIDED, Check, Checked
from outcome_contract.checking.invalid import InvalidDocument
from outcome_contract.checking.options import Options, Settings, options_from
from outcome_contract.checking.parsing import for_parsing, read_journal, with_extra_keys
from outcome_contract.checking.reporting.verdict import Passage, Verdict
from outcome_contract.checking.sources.selection import select
from outcome_contract.checking.sources.streams import (
    check_journal,
    check_passage,
    check_stream,
    is_journal,
)
from outcome_contract.models import (
    UNSET,
    ActionOutcome,
    Analysis,
    Contract,
    Document,
    JournalFile,
    OperationOutcome,
    Segment,
    Validation,
)

Parsed_co = TypeVar("Parsed_co", bound=Document, covariant=True)


class Checker(Generic[Parsed_co]):
    """Checks documents of one contract, or of any, with settings that are prepared once.

    Threads can share one. An unknown contract or rule code raises `ValueError`.
    """

    __slots__ = ("_check", "_checks", "_options")

    @overload
    def __init__(
        self: "Checker[ActionOutcome]",
        contract: Literal["action-outcome"],
        **settings: Unpack[Settings],
    ) -> None: ...
    @overload
    def __init__(
        self: "Checker[OperationOutcome]",
        contract: Literal["operation-outcome"],
        **settings: Unpack[Settings],
    ) -> None: ...
    @overload
    def __init__(
        self: "Checker[JournalFile]", contract: Literal["journal"], **settings: Unpack[Settings]
    ) -> None: ...
    @overload
    def __init__(
        self: "Checker[Analysis]", contract: Literal["analysis"], **settings: Unpack[Settings]
    ) -> None: ...
    @overload
    def __init__(
        self: "Checker[Segment]", contract: Literal["segment"], **settings: Unpack[Settings]
    ) -> None: ...
    @overload
    def __init__(
        self: "Checker[Document]", contract: Contract | None = None, **settings: Unpack[Settings]
    ) -> None: ...
    def __init__(self, contract: Contract | None = None, **settings: Unpack[Settings]) -> None:
        self._options = options = options_from(contract, settings)
        self._checks = checks = options.checks
        #: The check of every text, if the settings alone say which it is.
        self._check = (
            checks.document if contract in checks.doctypes and not options.selects else None
        )

    def validate_json(self, data: bytes | str) -> Validation:
        """Check the JSON text of exactly one document, or of one whole journal.

        Bad input gives problems, and never raises.
        """
        if type(data) is not bytes:
            data = as_bytes(data)
        body = data.removeprefix(BOM_UTF8)
        if not (check := self._check or self._check_for(body)):
            return self._validate_parts(data)
        findings, doctype, _ = check(body)
        if not findings:
            return Validation(ok=True, documents=1, invalid=0, problems=[], omitted=0)
        del _  # a large model is freed before its text is read again to place the findings
        return _validation((findings, doctype, None), Passage(body), self._options)

    def validate(self, value: object) -> Validation:
        """Check a plain value or a model, with the verdict that its JSON text would get.

        What JSON cannot hold, such as NaN, a set or a date, is the problem `json.not-json`. With
        the contract "journal", the value is a list of the header and the entries.
        """
        checked = None
        if type(value) is dict and not (self._options.at or self._options.each):
            name = self._checks.contract or detect(value)
            # Its model gives a type to every other part of an operation outcome.
            untyped = value.get("evidence") if name == "operation-outcome" else value
            if name in self._checks.doctypes and is_plain(value, untyped):
                checked = self._checks.of_value(name)(value)
                if not checked[0] and checked is not UNDECIDED:
                    return Validation(ok=True, documents=1, invalid=0, problems=[], omitted=0)
        try:
            data = self._text_of(value)
        except Unreadable as error:
            return error.validation()
        if checked is None:
            return self._unplaced(self.validate_json(data))
        if checked is UNDECIDED:
            checked = self._checks.decide(data)
        return self._unplaced(_validation(checked, Passage(data), self._options))

    def validate_text(self, text: bytes | str) -> Validation:
        """Check text as if it were a file's: one document, JSON Lines, or a journal."""
        verdict = Verdict(self._options)
        check_stream(blocks(BytesIO(as_bytes(text))), False, verdict)
        return verdict.validation()

    def validate_file(self, path: str | os.PathLike[str]) -> Validation:
        """Check a file, or the JSON files in a folder, as `outcomes validate` does.

        Raises `OSError` if one cannot be read. With no document at all, the verdict is not ok.
        """
        from outcome_contract.checking.sources.files import check_files
        from outcome_contract.checking.sources.paths import find_files

        verdict, results = check_files(find_files([os.fspath(path)]), self._options)
        for result in results:
            if result.error:
                raise result.error
        return verdict.validation()

    def parse_json(self, data: bytes | str) -> Parsed_co:
        """The model of one document's or one journal's text. Raises `InvalidDocument`.

        Warnings stop it only with `strict`. A fault of shape stops it even if it is in `ignore`.
        """
        model: Parsed_co = self._parse(as_bytes(data))
        return model

    def parse(self, value: object) -> Parsed_co:
        """The same for a plain value, with which the model shares nothing."""
        try:
            return self.parse_json(self._text_of(value))
        except Unreadable as error:
            raise InvalidDocument(error.validation()) from None
        except InvalidDocument as error:
            self._unplaced(error.validation)
            raise

    def _check_for(self, body: bytes) -> Check | None:
        """The check of a text that is one document: not a journal, nor a holder of documents."""
        if self._options.selects or self._options.contract:
            return None
        if (name := detect_quickly(body)) in self._checks.doctypes:
            return self._checks.of_text(name)
        return None if self._is_journal(body) else self._checks.decide

    def _is_journal(self, data: bytes) -> bool:
        return is_journal(data, self._options) and not is_wide(data)

    def _validate_parts(self, data: bytes) -> Validation:
        """The verdict on a journal, or on what `at` and `each` select."""
        verdict, body = Verdict(self._options), data.removeprefix(BOM_UTF8)
        if is_blank(body):
            verdict.add([EMPTY], Passage(b""))
        elif self._options.selects or is_wide(data):
            check_passage(Passage(body), verdict)
        else:
            check_journal(blocks(BytesIO(data)), verdict)
        return verdict.validation()

    def _parse(self, data: bytes) -> Any:
        options, passage = self._options, Passage(data.removeprefix(BOM_UTF8))
        if options.each:
            raise ValueError("parse gives one model; leave out each, and parse the items in turn")
        check = self._check or self._check_for(passage.data)
        if options.at:
            try:
                (passage,) = select(passage, options.at, each=False)
            except Unreadable as error:
                checked: Checked = [error.finding], None, None
                refusal = _validation(checked, passage, for_parsing(options))
                raise InvalidDocument(refusal) from None
        elif not (check or is_blank(passage.data) or is_wide(data)):
            return read_journal(data, for_parsing(options))
        findings, _, model = checked = (check or self._checks.document)(passage.data)
        if findings and not (verdict := _validation(checked, passage, for_parsing(options))).ok:
            raise InvalidDocument(verdict)
        return with_extra_keys(model, passage.data)

    def _text_of(self, value: object) -> bytes:
        return journal_text_of(value) if self._options.contract == "journal" else text_of(value)

    def _unplaced(self, validation: Validation) -> Validation:
        """Take out the places in a text that the caller never saw. A journal's lines stay."""
        for problem in validation.problems:
            problem.column = UNSET
            if self._options.contract != "journal":
                problem.line = UNSET
        return validation


def _validation(checked: Checked, passage: Passage, options: Options) -> Validation:
    findings, doctype, _ = checked
    verdict = Verdict(options)
    if doctype is None and not passage.pointer and is_blank(passage.data):
        verdict.add([EMPTY], Passage(b""))  # which is no document, so none is counted
    else:
        verdict.add_document(findings, passage, doctype)
    return verdict.validation()
