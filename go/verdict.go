package outcomecontract

import (
	"fmt"
	"strings"
)

const (
	defaultMaxProblems = 1000
	// How many errors an InvalidDocument's text lists.
	errorsInText = 10
)

// A verdict adds up the findings of one document. It lists the earliest errors, and the earliest
// warnings in any room that those leave.
type verdict struct {
	*Checker
	kept                      []Problem
	errors, warnings, ignored int
	isEmpty                   bool // The text holds no document.
	isSkipped                 bool // It could not be checked, for a reason that is ignored.
}

// add records the findings in a text, which in a journal is its line of this number.
func (v *verdict) add(findings []finding, text string, line int) {
	place := cursor{text: text, line: line, column: 1}
	for _, found := range findings {
		if contains(v.Ignore, found.code) {
			v.ignored++
			continue
		}
		problem := Problem{Code: found.code, Severity: SeverityError, Pointer: found.pointer, Message: found.message}
		count := &v.errors
		if contains(warningsCodes, found.code) {
			problem.Severity, count = SeverityWarning, &v.warnings
		}
		*count++
		if *count > v.most() {
			continue
		}
		problem.Line = int64(line)
		if found.hasPlace {
			problem.Line, problem.Column = place.moveTo(found.offset)
		}
		v.kept = append(v.kept, problem)
	}
}

// stop records why the document was not checked. Ignoring that skips it, which is no pass.
func (v *verdict) stop(reason finding, text string, line int) {
	v.add([]finding{reason}, text, line)
	v.isEmpty, v.isSkipped = reason.code == CodeJSONEmpty, v.errors == 0
}

func (v *verdict) most() int {
	if v.MaxProblems > 0 {
		return v.MaxProblems
	}
	return defaultMaxProblems
}

func (v *verdict) validation() Validation {
	result := Validation{Problems: v.kept[:0], Ignored: int64(v.ignored)}
	room := v.most() - v.errors
	for _, problem := range v.kept {
		if problem.Severity == SeverityWarning {
			if room <= 0 {
				continue
			}
			room--
		}
		result.Problems = append(result.Problems, problem)
	}
	if v.isSkipped && !v.isEmpty {
		result.Skipped, result.Ignored = 1, 0
	} else if !v.isEmpty {
		result.Documents = 1
	}
	if v.errors > 0 || v.Strict && v.warnings > 0 {
		result.Invalid = result.Documents
	}
	result.OK = result.Documents > result.Invalid
	result.Omitted = int64(v.errors + v.warnings - len(result.Problems))
	return result
}

// A cursor turns offsets, which must not go back, into lines and columns.
type cursor struct {
	text                 string
	offset, line, column int
}

func (c *cursor) moveTo(offset int) (line, column int64) {
	passed := c.text[c.offset:offset]
	if last := strings.LastIndexByte(passed, '\n'); last >= 0 {
		c.line, c.column, passed = c.line+strings.Count(passed, "\n"), 1, passed[last+1:]
	}
	c.offset, c.column = offset, c.column+codePoints(passed)
	return int64(c.line), int64(c.column)
}

// InvalidDocument is the error for a document that breaks its contract.
type InvalidDocument struct {
	// Validation is the verdict, with its problems.
	Validation Validation
}

// Err is nil if the verdict is OK, and otherwise an *InvalidDocument.
func (v Validation) Err() error {
	if v.OK {
		return nil
	}
	return &InvalidDocument{v}
}

// Error lists the first few errors, or under Checker.Strict the warnings, one to a line.
func (e *InvalidDocument) Error() string {
	var failing []Problem
	for _, problem := range e.Validation.Problems {
		if problem.Severity == SeverityError {
			failing = append(failing, problem)
		}
	}
	count := counted(len(failing), phrase.oneError, phrase.errors)
	if failing == nil {
		failing = e.Validation.Problems
		count = counted(len(failing), phrase.oneWarning, phrase.warnings)
	}
	// While a warning is listed beside errors, no error has been left out.
	if e.Validation.Omitted > 0 && len(failing) == len(e.Validation.Problems) {
		count = phrase.orMore(count)
	}
	text := phrase.invalidDocument(count)
	for index := 0; index < len(failing) && index < errorsInText; index++ {
		text += "\n  " + failing[index].String()
	}
	return text
}

// String is the problem on one line, with its place and its code.
func (p Problem) String() string {
	// A key may hold control characters, which must not reach a terminal.
	where := quoted(p.Pointer)
	where = where[1 : len(where)-1]
	if where == "" {
		where = phrase.wholeDocument()
	}
	if p.Line > 0 {
		where = phrase.onLine(fmt.Sprint(p.Line), where)
	}
	return fmt.Sprintf("%s: %s [%s]", where, p.Message, p.Code)
}
