package outcomecontract

import "fmt"

const (
	exitOK = iota
	exitError
	exitUsage
)

var (
	fixedExits = map[string]int{"ok": exitOK, "error": exitError, "usage": exitUsage}
	exitNames  = map[State]string{
		StateDone:       "ok",
		StateQueued:     "ok",
		StatePlanned:    "ok",
		StateNeedsHuman: "ok",
		StateUncertain:  "error",
		StateRefused:    "usage",
		StateFailed:     "error",
	}
)

// Exits is a tool's own table of exit codes. The zero value is Ouro's default.
type Exits struct {
	// Codes adds names to "ok" (0), "error" (1) and "usage" (2), which are fixed.
	Codes map[string]int
	// Names gives states other names than their default ones.
	Names map[State]string
}

// Of gives a refusal's or a failure's own Error.Exit, or else the code of its state's name.
// If that name has no code, it gives 1 and an error.
func (e Exits) Of(o *ActionOutcome) (int, error) {
	if failure := o.failure(); failure != nil {
		return int(failure.Exit), nil
	}
	name, renamed := e.Names[o.State]
	if !renamed {
		name = exitNames[o.State]
	}
	for _, table := range []map[string]int{fixedExits, e.Codes} {
		if code, found := table[name]; found {
			return code, nil
		}
	}
	return exitError, fmt.Errorf("the state %q exits as %q; add that name to Exits.Codes", o.State, name)
}

// ExitCode is the outcome's exit code by the default table. An unknown state gives 1.
func (o *ActionOutcome) ExitCode() int {
	code, _ := Exits{}.Of(o)
	return code
}
