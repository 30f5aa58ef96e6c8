"""`Checker`, the one way from a text, a value or a file to a verdict or a model.

`sources` is imported where it is used, since one document never needs it.
"""

import os
from codecs import BOM_UTF8
from collections.abc import Callable
from io import BytesIO
from typing import Any, Generic, Literal, TypeVar, Unpack, final, overload

from msgspec import structs

from outcome_contract._json import Unreadable, as_bytes
from outcome_contract._json.lines import blocks, is_blank
from outcome_contract._json.values import is_plain, journal_text_of, text_of
from outcome_contract.checking.detection import detect, detect_quickly
from outcome_contract.checking.documents import Checked, judging
from outcome_contract.checking.invalid import InvalidDocument
from outcome_contract.checking.options import Options, Settings, options_from
from outcome_contract.checking.parsing import model_of
from outcome_contract.checking.reporting.passages import Passage
from outcome_contract.checking.reporting.verdict import Verdict, validation_of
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
_Verdicts = Callable[[Any], Validation]


@final
class Checker(Generic[Parsed_co]):
    """Checks documents of one contract, or of any, with settings that are prepared once.

    Threads can share one. An unknown contract or rule code raises `ValueError`.
    """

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
        self._prepare(options_from(contract, settings))

    @staticmethod
    def from_config(
        path: str | os.PathLike[str], contract: Contract | None = None, **settings: Unpack[Settings]
    ) -> "Checker[Document]":
        """A checker with the settings of the project file at `path`, and these over them.

        The file's `baseline` is left to the command. A bad file or schema raises `ValueError`.
        """
        from outcome_contract.checking.project_file import read_project

        return _made_of(read_project(path).options(contract, settings))

    @property
    def contract(self) -> str | None:
        """The contract that it checks, or None if it detects each document's."""
        return self._options.contract

    def with_settings(
        self, contract: Contract | None = None, strict: bool = False
    ) -> "Checker[Document]":
        """A checker like this one, but for `contract` if one is given, and strict if asked."""
        own = self._options
        return _made_of(
            structs.replace(own, contract=contract or own.contract, strict=strict or own.strict)
        )

    def for_appends(self) -> "Checker[OperationOutcome]":
        """A checker of operation outcomes with this one's evidence settings, and no others."""
        evidence, require = self._options.evidence, self._options.require_evidence_schemas
        return _made_of(
            Options(
                contract="operation-outcome", evidence=evidence, require_evidence_schemas=require
            )
        )

    def _prepare(self, options: Options) -> None:
        self._options, self._checks = options, options.checks
        #: The types that a whole text can have. With `at` or `each`, only its parts have one.
        self._doctypes = {} if options.selects else self._checks.doctypes
        #: What gives the verdict on a text, and on a dict, by contract. Each is made on first use.
        self._of_text: dict[str, _Verdicts] = {}
        self._of_dict: dict[str, _Verdicts] = {}
        if options.contract and options.contract in self._doctypes:
            # There is nothing to detect, so callers go straight to what the method would call.
            vars(self)["validate_json"] = self._for_text(options.contract)

    def __getstate__(self) -> Options:
        return self._options

    def __setstate__(self, options: Options) -> None:
        self._prepare(options)

    def validate_json(self, data: bytes | str) -> Validation:
        """Check the JSON text of exactly one document, or of one whole journal.

        Bad input gives problems, and never raises.
        """
        if type(data) is not bytes:
            data = as_bytes(data)
        body = data.removeprefix(BOM_UTF8)
        if (name := self._options.contract or detect_quickly(body) or "") in self._doctypes:
            return (self._of_text.get(name) or self._for_text(name))(data)
        from outcome_contract.checking.sources.layouts import is_one_journal
        from outcome_contract.checking.sources.streams import check_journal, check_passage

        if is_one_journal(data, self._options):
            verdict = Verdict(self._options)
            check_journal(blocks(BytesIO(data)), verdict)
        elif self._options.selects and not is_blank(body):
            verdict = Verdict(self._options)
            check_passage(Passage(body), verdict)
        else:
            return validation_of(self._checks.decide(body), Passage(body), self._options)
        return verdict.validation()

    def validate(self, value: object) -> Validation:
        """Check a plain value or a model, with the verdict that its JSON text would get.

        What JSON cannot hold, such as NaN, a set or a date, is the problem `json.not-json`. With
        the contract "journal", the value is a list of the header and the entries.
        """
        if type(value) is dict:
            name = self._options.contract or detect(value) or ""
            check = self._of_dict.get(name) or self._for_dict(name)
            # Its model gives a type to every other part of an operation outcome.
            untyped = value.get("evidence") if name == "operation-outcome" else value
            if check and is_plain(value, untyped):
                return check(value)
        try:
            return self._unplaced(self.validate_json(self._text_of(value)))
        except Unreadable as error:
            return error.validation()

    def validate_text(self, text: bytes | str) -> Validation:
        """Check text as if it were a file's: one document, JSON Lines, or a journal."""
        from outcome_contract.checking.sources.streams import check_stream

        verdict = Verdict(self._options)
        check_stream(blocks(BytesIO(as_bytes(text))), False, verdict)
        return verdict.validation()

    def validate_file(self, path: str | os.PathLike[str]) -> Validation:
        """Check a file, or the JSON files in a folder, as `outcomes validate` does.

        Raises `OSError` if one cannot be read. With no document at all, the verdict is not ok.
        """
        from outcome_contract.checking.sources.files import check_files
        from outcome_contract.checking.sources.paths import find_files

        files = find_files([os.fsdecode(path)], self._options.exclude)
        verdict, results = check_files(files, self._options)
        for result in results:
            if result.error:
                raise result.error
        return verdict.validation()

    def parse_json(self, data: bytes | str) -> Parsed_co:
        """The model of one document's or one journal's text. Raises `InvalidDocument`.

        Warnings stop it only with `strict`. A fault of shape stops it even if it is in `ignore`.
        """
        model: Parsed_co = model_of(as_bytes(data), self._options, self._checks)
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

    def _for_text(self, name: str) -> _Verdicts:
        return self._of_text.setdefault(
            name, judging(self._doctypes[name], bytes, self._judge_text)
        )

    def _for_dict(self, name: str) -> _Verdicts | None:
        """None if a dict must be checked as its text.

        Evidence schemas must see what the text would hold, such as a list for a tuple.
        """
        if name not in self._doctypes or self._options.evidence:
            return None
        return self._of_dict.setdefault(name, judging(self._doctypes[name], dict, self._judge_dict))

    def _judge_text(self, data: bytes, checked: Checked | None) -> Validation:
        body = data.removeprefix(BOM_UTF8)
        if checked is None:
            # The quick path refuses a byte order mark, so a text that had one gets another try.
            check = self._checks.decide if len(body) == len(data) else self._checks.document
            checked = check(body)
        return validation_of(checked, Passage(body), self._options)

    def _judge_dict(self, value: dict[str, Any], checked: Checked | None) -> Validation:
        try:
            return self._unplaced(self._judge_text(text_of(value), checked))
        except Unreadable as error:
            return error.validation()

    def _text_of(self, value: object) -> bytes:
        return journal_text_of(value) if self._options.contract == "journal" else text_of(value)

    def _unplaced(self, validation: Validation) -> Validation:
        """Drop lines and columns, since the caller never saw the text that they count in.

        A journal's lines stay, as they are places in the caller's list.
        """
        for problem in validation.problems:
            problem.column = UNSET
            if self._options.contract != "journal":
                problem.line = UNSET
        return validation


def _made_of(options: Options) -> Checker[Any]:
    """A checker with options that have been checked and loaded already."""
    checker: Checker[Any] = Checker.__new__(Checker)
    checker._prepare(options)
    return checker
