"""Adding findings up to a verdict."""

from typing import Any

from msgspec import UNSET, UnsetType

from outcome_contract._json import EMPTY
from outcome_contract._json.lines import is_blank
from outcome_contract.checking.document_types import DocumentType
from outcome_contract.checking.documents import Checked
from outcome_contract.checking.options import Options
from outcome_contract.checking.reporting.allowance import Allowance, kind_of_problem
from outcome_contract.checking.reporting.coverage import Coverage
from outcome_contract.checking.reporting.listing import Listing
from outcome_contract.checking.reporting.passages import Passage
from outcome_contract.errors import Refused
from outcome_contract.findings import Finding
from outcome_contract.models import Validation
from outcome_contract_generated import codes


class Verdict(Listing):
    """The verdict so far on one source, or on several.

    To check a part of the input elsewhere, such as in another process, give it a `later` verdict,
    and `absorb` those in the order of the input.
    """

    def __init__(self, options: Options, source: str | UnsetType = UNSET) -> None:
        super().__init__(options, source)
        self.documents = self.invalid = self.skipped = 0
        self.failed = False
        #: How many findings of each code were left out, in documents that were checked.
        self.ignored: dict[str, int] = {}
        #: How many findings a baseline accepted.
        self.baselined = 0
        #: What the baseline accepts in this source.
        self.allowance: Allowance | None = None
        self.coverage = Coverage() if options.evidence else None

    def later(self) -> "Verdict":
        """An empty verdict for a later part of the input, which this one will absorb."""
        later = Verdict(self.options)
        later.continue_from(self)
        later.allowance = self.allowance and self.allowance.rest()
        return later

    def add_document(
        self, findings: list[Finding], passage: Passage, doctype: DocumentType[Any] | None = None
    ) -> None:
        """Count one document, and record its findings."""
        # Ignoring a fault that stopped the check must not make the document pass: it is skipped.
        if findings and (first := findings[0].code) in self.options.ignore and first in codes.STOPS:
            self.skipped += 1
        else:
            self.documents += 1
            self.invalid += self.add(findings, passage, doctype)

    def add(
        self, findings: list[Finding], passage: Passage, doctype: DocumentType[Any] | None = None
    ) -> bool:
        """Record the findings of a passage checked against `doctype`; say whether they fail it."""
        options, allowance, fails = self.options, self.allowance, False
        listable = []
        for finding in findings:
            code, pointer = finding.code, passage.pointer + finding.pointer
            if code in options.ignore:
                self.ignored[code] = self.ignored.get(code, 0) + 1
            elif allowance and allowance.take(kind_of_problem(code, pointer)):
                self.baselined += 1
            else:
                if options.strict or code not in codes.WARNINGS:
                    fails = self.failed = True
                if not self.omits(code, pointer):
                    listable.append(finding)
        if listable:
            self.list_findings(listable, passage, doctype)
        return fails

    def can_absorb(self, later: "Verdict") -> bool:
        """False if `later` used more of a baseline than the parts before it turned out to leave."""
        return not (self.allowance and later.allowance) or self.allowance.covers(later.allowance)

    def absorb(self, later: "Verdict", lines_before: int = 0) -> None:
        """Add the verdict on a later part, whose lines are numbered from its own start."""
        self.documents += later.documents
        self.invalid += later.invalid
        self.skipped += later.skipped
        self.baselined += later.baselined
        self.failed |= later.failed
        for code, count in later.ignored.items():
            self.ignored[code] = self.ignored.get(code, 0) + count
        if self.allowance and later.allowance:
            self.allowance.used += later.allowance.used
        if self.coverage and later.coverage:
            self.coverage.absorb(later.coverage, later.source, lines_before)
        self.take_over(later, lines_before)

    def validation(self) -> Validation:
        return Validation(
            ok=self.documents > 0 and not self.failed,
            documents=self.documents,
            invalid=self.invalid,
            problems=self.problems,
            omitted=sum(self.omitted.values()),
            skipped=self.skipped or UNSET,
            ignored=sum(self.ignored.values()) or UNSET,
            baselined=self.baselined or UNSET,
        )


def validation_of(checked: Checked, passage: Passage, options: Options) -> Validation:
    """The verdict on one text alone."""
    findings, doctype, _ = checked
    verdict = Verdict(options)
    if doctype is None and not passage.pointer and is_blank(passage.data):
        verdict.add([EMPTY], Passage(b""))  # a problem, but not a document to count
    else:
        verdict.add_document(findings, passage, doctype)
    return verdict.validation()


def no_documents(validation: Validation) -> Refused:
    """The refusal for input in which there was nothing to check."""
    return Refused(
        "no-documents",
        "the input",
        "it holds no document to check",
        "give JSON text, a JSON or JSON Lines file, or a folder of them",
        problems=validation.problems,
        data={key: getattr(validation, key) for key in ("ok", "documents", "invalid", "omitted")},
    )
