"""What a caller can ask of a check."""

import re
from functools import lru_cache
from typing import get_args

from msgspec import Struct

from outcome_contract._text import either, show
from outcome_contract.checking.document_types import DOCUMENT_TYPES, DocumentTypes
from outcome_contract.errors import Refused
from outcome_contract.models import Contract

CONTRACTS: tuple[Contract, ...] = get_args(Contract)
MAX_PROBLEMS = 1000


class Options(Struct, frozen=True, kw_only=True):
    contract: str | None = None
    strict: bool = False
    ignore: frozenset[str] = frozenset()
    max_problems: int = MAX_PROBLEMS
    #: Check the value at this pointer of each document, or with `each`, the items of that array.
    at: str = ""
    each: bool = False
    #: Teams' evidence schemas: CAPABILITY/OPERATION, and the schema as JSON.
    evidence: tuple[tuple[str, bytes], ...] = ()
    #: Keep a piece of the source with each problem.
    excerpts: bool = False

    def __post_init__(self) -> None:
        if self.ignore or self.contract not in (None, *CONTRACTS):
            from outcome_contract import catalogue

            for code in self.ignore:
                catalogue.rule(code)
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
        return bool(self.at or self.each)

    @property
    def doctypes(self) -> DocumentTypes:
        return _doctypes_with(self.evidence) if self.evidence else DOCUMENT_TYPES


@lru_cache(8)
def _doctypes_with(evidence: tuple[tuple[str, bytes], ...]) -> DocumentTypes:
    from outcome_contract.checking.evidence.rule import with_evidence_rule

    return {**DOCUMENT_TYPES, "operation-outcome": with_evidence_rule(evidence)}
