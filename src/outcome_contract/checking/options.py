"""What a caller can ask of a check."""

import os
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, TypedDict

from msgspec import Struct

from outcome_contract._text import did_you_mean, either, show
from outcome_contract.checking.document_types import DOCUMENT_TYPES, DocumentTypes
from outcome_contract.checking.documents import Checks
from outcome_contract.errors import Refused
from outcome_contract_generated.contracts import CONTRACTS as CONTRACTS

MAX_PROBLEMS = 1000


class Settings(TypedDict, total=False):
    """The keyword arguments of `Checker` and of every `validate` function."""

    #: Warnings fail too.
    strict: bool
    #: Rule codes to leave out.
    ignore: Iterable[str]
    #: How many problems to list (1,000); the verdict and the counts still cover everything.
    max_problems: int
    #: For each "CAPABILITY/OPERATION", the JSON Schema of its evidence, or that schema's file.
    evidence_schemas: Mapping[str, Mapping[str, Any] | bool | str | os.PathLike[str]]
    #: An operation with no evidence schema is an error, unless it is Zi's or a `tool`'s.
    require_evidence_schemas: bool
    #: Check the evidence of Zi's own producers.
    zi_evidence: bool
    #: Check the value at this JSON Pointer of each document.
    at: str
    #: Check each item of an array.
    each: bool


_SETTINGS = Settings.__optional_keys__


class Options(Struct, frozen=True, kw_only=True):
    """Settings that have been checked and loaded, and can be sent to another process."""

    contract: str | None = None
    strict: bool = False
    ignore: frozenset[str] = frozenset()
    max_problems: int = MAX_PROBLEMS
    #: List at most this many problems of one kind; 0 is no limit.
    max_repeats: int = 0
    #: Check the value at this pointer of each document, or with `each`, the items of that array.
    at: str = ""
    each: bool = False
    #: Teams' evidence schemas: CAPABILITY/OPERATION, and the schema as JSON.
    evidence: tuple[tuple[str, bytes], ...] = ()
    require_evidence_schemas: bool = False
    #: Globs of the paths to skip.
    exclude: tuple[str, ...] = ()
    #: Keep a piece of the source with each problem.
    excerpts: bool = False

    def __post_init__(self) -> None:
        if self.ignore or self.contract not in (None, *CONTRACTS):
            from outcome_contract import catalogue

            for code in self.ignore:
                catalogue.rule(code)  # which refuses an unknown one
            if self.contract is not None:
                fix = f"use {either(CONTRACTS)}"
                catalogue.require_known("contract", self.contract, CONTRACTS, fix)
        if not isinstance(self.max_problems, int):
            raise TypeError(f"max_problems is {show(self.max_problems)}; expected an integer")
        if self.at and not re.fullmatch("(/([^~/]|~[01])*)+", self.at):
            fix = "start it with /, as in /outcomes/0, and write ~0 for ~"
            raise Refused("bad-value", f"--at {show(self.at)}", "it is not a JSON Pointer", fix)
        if self.selects and self.contract == "journal":
            problem = "a journal is a whole file, not a part of a document"
            raise Refused("bad-value", "--at and --each", problem, "name another contract")

    @property
    def selects(self) -> bool:
        """Whether the documents to check are inside larger ones."""
        return bool(self.at or self.each)

    @property
    def doctypes(self) -> DocumentTypes:
        return self.checks.doctypes

    @property
    def checks(self) -> Checks:
        return _checks(self.contract, self.evidence, self.require_evidence_schemas)


def options_from(contract: str | None, settings: Mapping[str, Any]) -> Options:
    """Check and load `Settings`. Raises `TypeError` for an unknown one."""
    fields = dict(settings)
    if unknown := fields.keys() - _SETTINGS:
        name = min(unknown)
        raise TypeError(f"there is no setting {show(name)}{did_you_mean(name, _SETTINGS)}")
    if ignore := fields.pop("ignore", None):
        fields["ignore"] = frozenset([ignore] if isinstance(ignore, str) else ignore)
    schemas, zi = fields.pop("evidence_schemas", None), fields.pop("zi_evidence", False)
    if schemas or zi:
        from outcome_contract.checking.evidence.loading import load_schemas

        fields["evidence"] = load_schemas(schemas or {}, zi)
    return Options(contract=contract, **fields)


@lru_cache(32)
def _checks(contract: str | None, evidence: tuple[tuple[str, bytes], ...], require: bool) -> Checks:
    if not (evidence or require):
        return Checks(contract, DOCUMENT_TYPES)
    from outcome_contract.checking.evidence.rule import with_evidence_rule

    operation = with_evidence_rule(evidence, require)
    return Checks(contract, {**DOCUMENT_TYPES, operation.name: operation})
