// Probe says all that the module makes of each document on stdin, for Python to compare.
package main

import (
	"encoding/json"
	"os"

	oc "outcomecontract"
)

type answer struct {
	Validation oc.Validation `json:"validation"`
	// The parsed document, or each line of a journal, to be written back.
	Models []any  `json:"models"`
	Text   string `json:"text"`
	Exits  []int  `json:"exits"`
}

var ownExits = oc.Exits{
	Codes: map[string]int{"possibly-done": 3},
	Names: map[oc.State]string{oc.StateUncertain: "possibly-done", oc.StateQueued: "error"},
}

func main() {
	var cases []struct {
		Data     []byte
		Contract oc.Contract
	}
	must(0, json.NewDecoder(os.Stdin).Decode(&cases))
	answers := make([]answer, len(cases))
	for index, each := range cases {
		if answers[index].Validation = oc.Validate(each.Data, each.Contract); answers[index].Validation.OK {
			answers[index].parse(each.Data, each.Contract)
		}
	}
	must(0, json.NewEncoder(os.Stdout).Encode(answers))
}

func (a *answer) parse(data []byte, contract oc.Contract) {
	switch contract {
	case oc.ContractActionOutcome:
		outcome := must(oc.ParseActionOutcome(data))
		a.Models = []any{outcome}
		a.Text = string(must(oc.MarshalModel(outcome.Text("tool"))))
		a.Exits = []int{outcome.ExitCode(), must(ownExits.Of(outcome))}
	case oc.ContractOperationOutcome:
		a.Models = []any{must(oc.ParseOperationOutcome(data))}
	case oc.ContractAnalysis:
		a.Models = []any{must(oc.ParseAnalysis(data))}
	case oc.ContractSegment:
		a.Models = []any{must(oc.ParseSegment(data))}
	case oc.ContractJournal:
		journal := must(oc.ParseJournal(data))
		a.Models = []any{journal.Header}
		for _, entry := range journal.Entries {
			a.Models = append(a.Models, entry)
		}
	}
}

func must[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}
