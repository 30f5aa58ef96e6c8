package outcomecontract

import (
	"reflect"
	"strings"
)

// Contract names one of the contracts.
type Contract string

// Detect, in place of a contract, checks a document against the one whose mark it bears.
const Detect Contract = ""

// Code is a rule's stable name, such as "segment.id".
type Code = string

// A Checker holds the settings of a check. The zero value is ready, and goroutines may share one.
type Checker struct {
	// Strict makes warnings fail too.
	Strict bool
	// Ignore lists the rules to leave out. A Parse method never leaves out a fault of shape.
	Ignore []Code
	// MaxProblems is how many problems to list, errors first; 0 means 1,000. The verdict still
	// covers them all.
	MaxProblems int
	// Evidence holds each operation outcome's evidence to a team's schemas, if it is not nil.
	Evidence *Evidence
}

// Validate checks the JSON text of exactly one document, or of one whole journal.
// Whatever the bytes are, it gives a verdict.
func Validate(data []byte, contract Contract) Validation {
	return Checker{}.Validate(data, contract)
}

// Validate is the function Validate, with the checker's settings.
func (c Checker) Validate(data []byte, contract Contract) Validation {
	validation, _ := c.check(data, contract, false)
	return validation
}

func parse[Model any](c Checker, data []byte, contract Contract) (*Model, error) {
	ignored := c.Ignore
	c.Ignore = nil
	for _, code := range ignored {
		if !leavesNoModel(code) {
			c.Ignore = append(c.Ignore, code)
		}
	}
	validation, model := c.check(data, contract, true)
	if !validation.OK {
		return nil, validation.Err()
	}
	return model.(*Model), nil
}

// leavesNoModel reports whether a fault of this code leaves a model missing, or partly filled.
func leavesNoModel(code Code) bool {
	return contains(shapeCodes, code) || contains(stopsCodes, code) || code == CodeJournalHeader
}

// A job is one call's work. Only one that parses keeps the whole model.
type job struct {
	verdict
	*reader
	parses bool
}

func (c Checker) check(data []byte, contract Contract, parses bool) (Validation, any) {
	j := job{verdict{Checker: &c}, newReader(), parses}
	defer j.release()
	model := j.source(string(data), contract)
	return j.validation(), model
}

// source checks one document or one whole journal, and gives its model, if it has one.
func (j *job) source(text string, contract Contract) any {
	body := strings.TrimPrefix(text, byteOrderMark)
	if contract != Detect && !contains(contracts, string(contract)) {
		name := string(contract)
		message := phrase.notAContract(show(name), didYouMean(name, contracts), oneOf(contracts))
		j.stop(finding{code: CodeContractUnknown, message: message}, "", 0)
		return nil
	}
	if contract == ContractJournal && !isBlank(body) && !isWide(text) {
		return j.journal(body, len(text))
	}
	root, fault := j.read(body)
	if contract == Detect && (fault != nil || detect(root) == ContractJournal) {
		if startsWithHeader(body) {
			return j.journal(body, len(text))
		}
	}
	if fault != nil {
		j.stop(*fault, body, 1)
		return nil
	}
	return j.document(root, contract)
}

func (j *job) document(root value, contract Contract) any {
	if contract == Detect {
		contract = detect(root)
	}
	doctype, known := documentTypes[string(contract)]
	reason := wrapper(root)
	if reason == nil && !known {
		reason = nearMiss(root).ref()
	}
	var model any
	if reason == nil {
		model = doctype.newModel()
		reason = limitOf(model, root)
	}
	if reason != nil {
		j.stop(inOrder([]finding{*reason}, root)[0], root.tree.text, 1)
		return nil
	}
	j.add(j.findings(doctype, model, root), root.tree.text, 1)
	return model
}

// A documentType is a shape, and the model that its rules are methods of.
type documentType struct {
	shape    func(*faults, value)
	newModel func() any
}

// limitOf names a fault past which nothing else is checked, in an object of any shape.
func limitOf(model any, root value) *finding {
	if limited, has := model.(interface{ limit(value) *finding }); has && root.is(kindObject) {
		return limited.limit(root)
	}
	return nil
}

// findings fills the model, and gives every finding of shape and meaning, in the order of the text.
func (j *job) findings(doctype documentType, model any, root value) []finding {
	var found faults
	if !root.is(kindObject) {
		// A whole document that is a bare scalar could be anyone's payload, so it is not shown.
		found.add(root, say.schemaTypeOther("", kindOf(root), phrase.object()))
		return found
	}
	doctype.shape(&found, root)
	d := decoder{keepsExtra: j.parses}
	d.decode(root, reflect.ValueOf(model).Elem())
	if ruled, has := model.(interface{ rules(value) []finding }); has {
		found = withUnaffected(found, ruled.rules(root))
	}
	if outcome, is := model.(*OperationOutcome); is && j.Evidence != nil {
		found = append(found, j.Evidence.rules(outcome, root, found)...)
	}
	return inOrder(found, root)
}
