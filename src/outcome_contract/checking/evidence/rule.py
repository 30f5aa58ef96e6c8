"""The rules that an operation's evidence has a schema, and fits it."""

from functools import partial

from outcome_contract._text import did_you_mean
from outcome_contract.checking.document_types import DOCUMENT_TYPES, DocumentType
from outcome_contract.checking.evidence.loading import ANY_RESULT, Evidence, fits_of
from outcome_contract.checking.evidence.names import is_spared
from outcome_contract.findings import Finding
from outcome_contract.models import OperationOutcome
from outcome_contract_generated import codes, messages


def with_evidence_rule(evidence: Evidence, require: bool) -> DocumentType[OperationOutcome]:
    """The document type of an operation outcome, with these rules after its own."""
    plain = DOCUMENT_TYPES["operation-outcome"]
    own_rules = plain.rules_decoded
    assert own_rules
    by_operation = {tuple(key.split("/")): fits_of(data) for key, data in evidence}

    def rules(outcome: OperationOutcome, source: bytes = b"") -> list[Finding]:
        found = own_rules(outcome, source)
        fits = by_operation.get((outcome.capability, outcome.operation))
        if fits is None:
            return found + _no_schema(outcome, evidence) if require else found
        if found and any(finding.pointer == "/evidence" for finding in found):
            return found  # it is past a bound
        more = (fits.get(outcome.result) or fits[ANY_RESULT]).findings(outcome.evidence)
        return found + more if found else more

    return DocumentType(plain.name, plain.model, plain.strings, rules, rules_decoded=rules)


def _no_schema(outcome: OperationOutcome, evidence: Evidence) -> list[Finding]:
    if is_spared(name := f"{outcome.capability}/{outcome.operation}"):
        return []
    wording = partial(_no_schema_message, name, evidence)
    return [Finding(codes.OPERATION_NO_EVIDENCE_SCHEMA, "/operation", wording, ("/capability",))]


def _no_schema_message(name: str, evidence: Evidence) -> str:
    hint = did_you_mean(name, (key for key, _ in evidence))
    return messages.operation_no_evidence_schema("", name, hint).message
