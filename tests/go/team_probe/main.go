// Probe gives the problems of each outcome on stdin, and writes each valid one back from its type.
package main

import (
	"encoding/json"
	"fmt"
	"os"

	"outcomecontract"
	"service/outcomes"
)

type answer struct {
	Validation outcomecontract.Validation `json:"validation"`
	Outcome    outcomes.Outcome           `json:"outcome"`
	Type       string                     `json:"type"`
	Error      string                     `json:"error"`
}

func main() {
	var texts [][]byte
	if err := json.NewDecoder(os.Stdin).Decode(&texts); err != nil {
		panic(err)
	}
	answers := make([]answer, len(texts))
	for index, text := range texts {
		outcome, err := outcomes.Parse(text)
		answers[index] = answer{outcomes.Validate(text, outcomecontract.Detect), outcome, fmt.Sprintf("%T", outcome), fmt.Sprint(err)}
	}
	if err := json.NewEncoder(os.Stdout).Encode(answers); err != nil {
		panic(err)
	}
}
