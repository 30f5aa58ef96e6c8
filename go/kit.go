package outcomecontract

import (
	"fmt"
	"strings"
	"time"
)

const notChecked = "not checked"

// NewOutcome builds an outcome that claims nothing: it is private, seen only by you, and not
// checked. Set the fields that you know, and its Validate method says what is missing.
func NewOutcome(action string, state State, summary string) *ActionOutcome {
	return &ActionOutcome{
		Ax:            ActionVersion,
		Action:        action,
		Effect:        EffectPrivate,
		Audience:      Audience{Only: true, Who: "only you"},
		State:         state,
		Summary:       summary,
		Postcondition: Postcondition{How: notChecked},
	}
}

// NewReceipt builds a receipt, dated now. An empty why is null.
func NewReceipt(id, by, why string) *Receipt {
	at := time.Now().UTC().Format("2006-01-02T15:04:05.000Z")
	return &Receipt{ID: id, At: at, By: by, Why: unlessEmpty(why)}
}

// NewActionError builds the error of a refusal, and writes its message. An empty fix is null.
// For a failure, set its Exit to 1.
func NewActionError(code, thing, problem, fix string) *ActionError {
	e := &ActionError{Code: code, Exit: exitUsage, Thing: thing, Problem: problem, Fix: unlessEmpty(fix)}
	e.Message = e.Error()
	return e
}

func unlessEmpty(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}

// Error is the message that the error's parts make.
func (e *ActionError) Error() string {
	message := e.Thing + ": " + withoutStop(strings.TrimLeftFunc(e.Problem, isSpace)) + "."
	if e.Fix != nil {
		message += " Fix: " + withoutStop(strings.TrimLeftFunc(*e.Fix, isSpace)) + "."
	}
	return message
}

// Validate checks the outcome's shape and its meaning, as its JSON text would be checked.
func (o *ActionOutcome) Validate() error {
	text, err := o.MarshalJSON()
	if err != nil {
		return err
	}
	validation := Validate(text, ContractActionOutcome)
	for index := range validation.Problems { // These are places in a text that nobody saw.
		validation.Problems[index].Line, validation.Problems[index].Column = 0, 0
	}
	return validation.Err()
}

// failure is the error of a refusal or a failure. In any other state, an error has no say.
func (o *ActionOutcome) failure() *ActionError {
	if o.State == StateRefused || o.State == StateFailed {
		return o.Error
	}
	return nil
}

// Text is the outcome for a person, character for character as Ouro writes it: the summary, what
// was checked and what to do next; or the one line of an error, after the tool's name.
func (o *ActionOutcome) Text(tool string) string {
	if failure := o.failure(); failure != nil {
		return onOneLine(tool + ": " + failure.Error())
	}
	lines := []string{o.Summary}
	switch how, holds := withoutStop(o.Postcondition.How), o.Postcondition.Holds; {
	case o.Postcondition.Checked && holds != nil && *holds:
		lines = append(lines, "Checked: "+how+".")
	case o.Postcondition.Checked && holds != nil:
		lines = append(lines, "Checked: "+how+" (it does not hold).")
	case how != notChecked:
		lines = append(lines, "Not checked yet: "+how+".")
	}
	if o.Receipt != nil {
		lines = append(lines, "Receipt: "+o.Receipt.ID)
	}
	if o.Human != nil {
		lines = append(lines, "Needs the person: "+withoutStop(o.Human.Reason)+". Then: "+o.Human.Resume.Command)
	}
	for _, step := range o.Next {
		lines = append(lines, fmt.Sprintf("Next: %s  (%s)", step.Command, step.Why))
	}
	return strings.Join(lines, "\n")
}

func withoutStop(text string) string {
	return strings.TrimRightFunc(text, func(point rune) bool { return point == '.' || isSpace(point) })
}

// onOneLine turns each run of white space that holds a line break into one space.
func onOneLine(text string) string {
	var line strings.Builder
	for {
		at := strings.IndexAny(text, "\r\n")
		if at < 0 {
			return line.String() + text
		}
		line.WriteString(strings.TrimRightFunc(text[:at], isSpace) + " ")
		text = strings.TrimLeftFunc(text[at:], isSpace)
	}
}
