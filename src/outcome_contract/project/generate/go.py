"""The Go target: one package of types and tables, over the Go module's runtime."""

import re
from collections.abc import Iterator
from pathlib import Path

from outcome_contract.project.generate.go_tables import tables
from outcome_contract.project.generate.model import NOTICE, Model, Operation
from outcome_contract_codegen.go.spelling import file, quoted
from outcome_contract_codegen.go.structs import Structs
from outcome_contract_codegen.naming import Names

#: What `_FUNCTIONS` declares.
_OWN_NAMES = ("Checker", "Outcome", "Parse", "ParseJournal", "Validate")
#: Go's keywords, and the one name that would make the package a program.
_NOT_PACKAGES = re.compile(
    "break|case|chan|const|continue|default|defer|else|fallthrough|for|func|go|goto|if|import"
    "|interface|main|map|package|range|return|select|struct|switch|type|var"
)

_FUNCTIONS = """\
// Outcome is a pointer to one of this package's outcome types or, if its operation has no schema,
// an *outcomecontract.OperationOutcome. Tell them apart with a type switch.
type Outcome interface {
	Envelope() *outcomecontract.OperationOutcome
}

// Checker also holds evidence to its schema. Copy it to change its other settings.
var Checker = outcomecontract.Checker{Evidence: outcomecontract.MustLoadEvidence(evidenceTables)}

// Validate checks the text of one document or one whole journal, evidence included.
func Validate(data []byte, contract outcomecontract.Contract) outcomecontract.Validation {
	return Checker.Validate(data, contract)
}

// Parse checks the text of one operation outcome, and gives it typed.
// If it is invalid, the error is an *outcomecontract.InvalidDocument.
func Parse(data []byte) (Outcome, error) {
	plain, err := Checker.ParseOperationOutcome(data)
	if err != nil {
		return nil, err
	}
	return typed(plain)
}

// ParseJournal checks the text of a whole journal, and gives its outcomes typed.
func ParseJournal(data []byte) ([]Outcome, error) {
	journal, err := Checker.ParseJournal(data)
	if err != nil {
		return nil, err
	}
	var outcomes []Outcome
	for _, plain := range journal.Outcomes() {
		outcome, err := typed(plain)
		if err != nil {
			return nil, err
		}
		outcomes = append(outcomes, outcome)
	}
	return outcomes, nil
}"""

_OUTCOME = """\
// {outcome} is an outcome of {capability}/{operation}.
type {outcome} struct {{
	outcomecontract.OperationOutcome

	// Evidence takes the place of the envelope's own.
	Evidence {evidence}
}}

// MarshalJSON fills in the type, the capability and the operation. It does not validate.
func (m {outcome}) MarshalJSON() ([]byte, error) {{
	return outcomecontract.MarshalOutcome(m.OperationOutcome, {names}, m.Evidence)
}}

// UnmarshalJSON validates, and refuses an outcome of another operation.
func (m *{outcome}) UnmarshalJSON(data []byte) error {{
	return outcomecontract.UnmarshalOutcome(Parse, data, m)
}}"""

_CASE = """\
	case {key}:
		outcome := &{outcome}{{OperationOutcome: *plain}}
		return outcome, outcomecontract.UnmarshalModel(plain.Evidence, &outcome.Evidence)
"""


def emit(model: Model, path: Path) -> dict[Path, str]:
    names = Names([*_OWN_NAMES, *model.types, *(each.outcome for each in model.operations)])
    parts = [
        _FUNCTIONS,
        *map(_outcome, model.operations),
        *Structs(model.types, names, "outcomecontract.").declare(),
        "".join(_typed(model.operations)),
        f"const evidenceTables = `{tables(model)}`",
    ]
    code = file(NOTICE, _package(path), ["encoding/json", "outcomecontract"], parts)
    return {path / "outcomes_gen.go": code}


def _package(folder: Path) -> str:
    """The package's name: the folder's own, as nearly as Go allows."""
    name = re.sub("[^a-z0-9]", "", folder.resolve().name.lower())
    return name if name[:1].isalpha() and not _NOT_PACKAGES.fullmatch(name) else "outcomes"


def _outcome(each: Operation) -> str:
    names = f"{quoted(each.capability)}, {quoted(each.operation)}"
    return _OUTCOME.format(**vars(each), names=names)


def _typed(operations: tuple[Operation, ...]) -> Iterator[str]:
    yield "func typed(plain *outcomecontract.OperationOutcome) (Outcome, error) {\n"
    yield '\tswitch plain.Capability + "/" + plain.Operation {\n'
    for each in operations:
        yield _CASE.format(key=quoted(each.name), outcome=each.outcome)
    yield "\t}\n\treturn plain, nil\n}"
