// Code generated from schemas/ by `nox -s generate`. DO NOT EDIT.

package outcomecontract

// ContractActionOutcome is the contract whose documents are of the type ActionOutcome.
const ContractActionOutcome Contract = "action-outcome"

// ContractOperationOutcome is the contract whose documents are of the type OperationOutcome.
const ContractOperationOutcome Contract = "operation-outcome"

// ContractJournal is the contract whose documents are of the type Journal.
const ContractJournal Contract = "journal"

// ContractAnalysis is the contract whose documents are of the type Analysis.
const ContractAnalysis Contract = "analysis"

// ContractSegment is the contract whose documents are of the type Segment.
const ContractSegment Contract = "segment"

var contracts = []string{
	"action-outcome",
	"operation-outcome",
	"journal",
	"analysis",
	"segment",
}

var documentTypes = map[string]documentType{}

func init() {
	documentTypes["action-outcome"] = documentType{checkActionOutcome, func() any { return new(ActionOutcome) }}
	documentTypes["operation-outcome"] = documentType{checkOperationOutcome, func() any { return new(OperationOutcome) }}
	documentTypes["journal-header"] = documentType{checkJournalHeader, func() any { return new(JournalHeader) }}
	documentTypes["journal-entry"] = documentType{checkJournalEntry, func() any { return new(JournalEntry) }}
	documentTypes["analysis"] = documentType{checkAnalysis, func() any { return new(Analysis) }}
	documentTypes["segment"] = documentType{checkSegment, func() any { return new(Segment) }}
}

// ParseActionOutcome checks the text of one action-outcome, and gives it typed. Its error is an
// *InvalidDocument, with every problem. Warnings do not stop it.
func ParseActionOutcome(data []byte) (*ActionOutcome, error) {
	return Checker{}.ParseActionOutcome(data)
}

// ParseActionOutcome is the function ParseActionOutcome, with the checker's settings.
func (c Checker) ParseActionOutcome(data []byte) (*ActionOutcome, error) {
	return parse[ActionOutcome](c, data, ContractActionOutcome)
}

// ParseOperationOutcome checks the text of one operation-outcome, and gives it typed. Its error is
// an *InvalidDocument, with every problem. Warnings do not stop it.
func ParseOperationOutcome(data []byte) (*OperationOutcome, error) {
	return Checker{}.ParseOperationOutcome(data)
}

// ParseOperationOutcome is the function ParseOperationOutcome, with the checker's settings.
func (c Checker) ParseOperationOutcome(data []byte) (*OperationOutcome, error) {
	return parse[OperationOutcome](c, data, ContractOperationOutcome)
}

// ParseJournal checks the text of one journal, and gives it typed. Its error is an
// *InvalidDocument, with every problem. Warnings do not stop it.
func ParseJournal(data []byte) (*Journal, error) {
	return Checker{}.ParseJournal(data)
}

// ParseJournal is the function ParseJournal, with the checker's settings.
func (c Checker) ParseJournal(data []byte) (*Journal, error) {
	return parse[Journal](c, data, ContractJournal)
}

// ParseAnalysis checks the text of one analysis, and gives it typed. Its error is an
// *InvalidDocument, with every problem. Warnings do not stop it.
func ParseAnalysis(data []byte) (*Analysis, error) {
	return Checker{}.ParseAnalysis(data)
}

// ParseAnalysis is the function ParseAnalysis, with the checker's settings.
func (c Checker) ParseAnalysis(data []byte) (*Analysis, error) {
	return parse[Analysis](c, data, ContractAnalysis)
}

// ParseSegment checks the text of one segment, and gives it typed. Its error is an
// *InvalidDocument, with every problem. Warnings do not stop it.
func ParseSegment(data []byte) (*Segment, error) {
	return Checker{}.ParseSegment(data)
}

// ParseSegment is the function ParseSegment, with the checker's settings.
func (c Checker) ParseSegment(data []byte) (*Segment, error) {
	return parse[Segment](c, data, ContractSegment)
}
