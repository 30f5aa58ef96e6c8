package outcomecontract

import (
	"fmt"
	"sort"
	"strings"
)

// evidenceFormat rises when tables that were generated before would be misread.
const evidenceFormat = 1

// Evidence is a team's evidence schemas, for a [Checker]. "outcomes generate" writes a package
// that has one.
type Evidence struct {
	tables evidenceTables
	names  []string
}

type evidenceTables struct {
	Format int64           `json:"format"`
	Checks []evidenceCheck `json:"checks"`
	// By "CAPABILITY/OPERATION".
	Operations map[string]evidenceSchema `json:"operations"`
	// If every operation must have a schema: the operations and capabilities that need none.
	Spared *[]string `json:"spared"`
}

type evidenceSchema struct {
	// The only keys that a pointer may show.
	Keys []string `json:"keys"`
	// The check for every result, under "", and any further one under each result.
	Checks map[string]int64 `json:"checks"`
}

// MustLoadEvidence reads the tables that "outcomes generate" wrote, and is for no other use.
// It panics if they are not of this module's format.
func MustLoadEvidence(tables string) *Evidence {
	var e Evidence
	if err := UnmarshalModel([]byte(tables), &e.tables); err != nil {
		panic(staleTables(err.Error()))
	}
	if e.tables.Format != evidenceFormat {
		panic(staleTables(fmt.Sprint("format ", e.tables.Format)))
	}
	for _, check := range e.tables.Checks {
		for index := range check.Steps {
			check.Steps[index].prepare()
		}
	}
	for name := range e.tables.Operations {
		e.names = append(e.names, name)
	}
	sort.Strings(e.names)
	return &e
}

func staleTables(cause string) string {
	return "run `outcomes generate` of this module's version again (" + cause + ")"
}

// rules holds an outcome's evidence to its schema, unless a field that this needs was found faulty.
func (e *Evidence) rules(outcome *OperationOutcome, source value, found []finding) []finding {
	isFaulty := func(pointer string) bool {
		for _, each := range found {
			if each.pointer == pointer {
				return true
			}
		}
		return false
	}
	if isFaulty("/capability") || isFaulty("/operation") {
		return nil
	}
	name := outcome.Capability + "/" + outcome.Operation
	schema, known := e.tables.Operations[name]
	if !known && e.needsSchema(outcome.Capability, name) {
		return []finding{say.operationNoEvidenceSchema("/operation", name, didYouMean(name, e.names))}
	}
	if !known || isFaulty("/evidence") {
		return nil
	}
	run, evidence := evidenceRun{checks: e.tables.Checks}, source.get("evidence")
	problems := evidenceProblems{evidence: evidence, keys: schema.Keys}
	problems.add(run.check(schema.Checks[""], evidence), "")
	if further, has := schema.Checks[string(outcome.Result)]; has && !isFaulty("/result") {
		problems.add(run.check(further, evidence), outcome.Result)
	}
	return problems.found
}

func (e *Evidence) needsSchema(capability, name string) bool {
	spared := e.tables.Spared
	return spared != nil && !contains(*spared, name) && !contains(*spared, capability)
}

// evidenceProblems keeps the first fault at each pointer.
type evidenceProblems struct {
	evidence value
	keys     []string
	seen     map[string]bool
	found    []finding
}

func (p *evidenceProblems) add(faults []evidenceFault, when Result) {
	for _, fault := range faults {
		pointer, isWhole := p.pointer(fault.at)
		if isWhole && fault.lacksKey {
			pointer = child(pointer, fault.key)
		}
		if p.seen[pointer] {
			continue
		}
		if p.seen == nil {
			p.seen = map[string]bool{}
		}
		p.seen[pointer] = true
		message := fault.message()
		if !isWhole {
			message = say.operationEvidenceSchemaUnnamed("", message).message
		}
		if when != "" {
			message = say.operationEvidenceSchemaWhen("", string(when), message).message
		}
		p.found = append(p.found, finding{code: CodeOperationEvidenceSchema, pointer: pointer, message: message})
	}
}

// pointer leads to a value, or else stops before the first key that the schema does not name.
func (p *evidenceProblems) pointer(v value) (pointer string, isWhole bool) {
	if v == p.evidence {
		return "/evidence", true
	}
	pointer, isWhole = p.pointer(v.parent())
	if isWhole && (v.parent().is(kindArray) || contains(p.keys, v.key())) {
		return child(pointer, v.step()), true
	}
	return pointer, false
}

// An evidenceFault is a value that fails a step, or an object that lacks a key.
type evidenceFault struct {
	evidencePlace
	// Most faults are those of an alternative that was not meant, and are never worded.
	message func() string
}

type evidencePlace struct {
	at       value
	key      string
	lacksKey bool
}

// faultAt words a generated message, in which NUL stands for the value's type.
func faultAt(v value, text string) evidenceFault {
	message := func() string { return strings.Replace(text, "\x00", kindOf(v), 1) }
	return evidenceFault{evidencePlace{at: v}, message}
}
