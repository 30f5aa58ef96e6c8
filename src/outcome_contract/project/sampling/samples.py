"""Samples on request. Each is checked, and given out only if its problems are those asked for."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from outcome_contract import catalogue
from outcome_contract._json import encode, load
from outcome_contract._text import either, located
from outcome_contract.checking import Checker, Settings
from outcome_contract.checking.evidence.names import zi_operations
from outcome_contract.models import Contract
from outcome_contract.project.sampling import documents
from outcome_contract.project.sampling.breaking import EDITS, TEXT_EDITS
from outcome_contract.project.sampling.refusals import (
    WITH_EVIDENCE,
    NoSample,
    refuse_unbreakable,
    refuse_unusable,
)
from outcome_contract_generated import codes

_ATTEMPTS = 30
_LARGEST_TREE = 8


class Samples:
    """Documents of one contract, valid or `breaking` the rule with that code.

    Of `settings`, only those about evidence count. Raises `Refused` for what cannot be made.
    """

    def __init__(
        self,
        contract: Contract,
        operation: str | None = None,
        breaking: str | None = None,
        settings: Settings | None = None,
    ) -> None:
        catalogue.require_known("contract", contract, EDITS, f"use {either([*EDITS])}")
        self._contract, self._breaking = contract, breaking
        settings = settings if settings and contract in WITH_EVIDENCE else {}
        schemas = dict(settings.get("evidence_schemas", {}))
        require = settings.get("require_evidence_schemas", False)
        if breaking is not None:
            refuse_unbreakable(contract, breaking, require)
        if operation is not None:
            unlisted = breaking == codes.OPERATION_NO_EVIDENCE_SCHEMA
            refuse_unusable(contract, operation, schemas, require and not unlisted)
        for name, schema in zi_operations().items():
            if name == operation or settings.get("zi_evidence"):
                schemas.setdefault(name, catalogue.schema(schema))
        schemas = {name: schema for name, schema in schemas.items() if operation in (None, name)}
        self._works = _works(operation, schemas, require, breaking)
        self._checker: Checker[Any] = Checker(
            None if breaking == codes.CONTRACT_UNKNOWN else contract,
            evidence_schemas=schemas,
            require_evidence_schemas=require,
        )

    def texts(self, random: Random, count: int) -> Iterator[bytes]:
        """`count` lines of JSON, or for a journal, one whole journal of that many entries."""
        for _ in range(1 if self._contract == "journal" else count):
            yield self._text(random, count)

    def value(self, random: Random, entries: int = 5) -> Any:
        """One document as plain values. A journal is the list of its lines."""
        if self._breaking in TEXT_EDITS:
            problem = "only text can break that rule, and this gives values"
            raise NoSample(f"the rule {self._breaking}", problem, "use `outcomes sample --break`")
        text = self._text(random, entries)
        return [*map(load, text.splitlines())] if self._contract == "journal" else load(text)

    def _text(self, random: Random, entries: int) -> bytes:
        """One document whose problems are just those asked for. An edit may need a few tries."""
        wanted = {self._breaking} if self._breaking else set()
        for _ in range(_ATTEMPTS):
            document = self._document(random, entries)
            if edit := EDITS[self._contract].get(self._breaking or ""):
                edit(document, random)
            lines = [encode(each) + b"\n" for each in self._lines(document)]
            if change := TEXT_EDITS.get(self._breaking or ""):
                lines[-1] = change(lines[-1])
            problems = self._checker.validate_json(text := b"".join(lines)).problems
            # A long journal is sound, though too long for Zi.
            problems = [
                p for p in problems if p.code != codes.JOURNAL_TOO_LARGE or p.code in wanted
            ]
            if {problem.code for problem in problems} == wanted:
                return text
        stray = next((problem for problem in problems if problem.code not in wanted), None)
        cause = f"{located(stray.pointer, stray.message)} [{stray.code}]" if stray else "it passes"
        fix = "see whether the evidence schema allows anything within the limits on evidence"
        raise NoSample(f"a sample of {self._contract}", f"none could be made ({cause})", fix)

    def _lines(self, document: Any) -> list[Any]:
        return document if self._contract == "journal" else [document]

    def _work(self, random: Random) -> tuple[str, str, Any]:
        return random.choice(self._works)(random)

    def _document(self, random: Random, entries: int) -> Any:
        match self._contract:
            case "operation-outcome":
                return documents.operation(random, self._work)
            case "action-outcome":
                return documents.action(random)
            case "journal":  # an edit needs an outcome to work on
                return [
                    *documents.journal(random, entries, 0 if self._breaking else 0.3, self._work)
                ]
        tree = documents.segment if self._contract == "segment" else documents.analysis
        return tree(random, random.randint(1, _LARGEST_TREE))


def _works(
    operation: str | None, schemas: Mapping[str, Any], require: bool, breaking: str | None
) -> list[documents.Work]:
    """A maker of evidence for each operation that samples may have."""
    fitting = breaking != codes.OPERATION_EVIDENCE_SCHEMA
    if names := [*schemas]:
        from outcome_contract.project.sampling.evidence import Evidence

        works: list[documents.Work] = []
        for name in names:
            try:
                works.append(Evidence(name, schemas[name], fitting).work)
            except NoSample:  # one schema that takes any value, or none, spoils no other
                if not works and name == names[-1]:
                    raise
        return works
    if not fitting:
        fix = "run it in a project that has one, or name one of Zi's operations with --operation"
        raise NoSample(f"--break {breaking}", "there is no evidence schema to break", fix)
    if name := operation or ("tool/search" if require else ""):
        return [lambda random: (name, *documents.any_work(random)[1:])]
    return [documents.any_work]
