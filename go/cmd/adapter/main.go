// Adapter puts the Go checker behind the line protocol of "outcomes conformance run".
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"outcomecontract"
)

type request struct {
	ID       string                   `json:"id"`
	Contract outcomecontract.Contract `json:"contract"`
	Text     string                   `json:"text"`
}

type reply struct {
	ID       string                    `json:"id"`
	OK       bool                      `json:"ok"`
	Problems []outcomecontract.Problem `json:"problems"`
}

func main() {
	if err := serve(os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "adapter:", err)
		os.Exit(2)
	}
}

func serve(in io.Reader, out io.Writer) error {
	requests, replies := json.NewDecoder(in), json.NewEncoder(out)
	for {
		var asked request
		if err := requests.Decode(&asked); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return fmt.Errorf(`%w; send {"id", "contract", "text"} on each line`, err)
		}
		validation := outcomecontract.Validate([]byte(asked.Text), asked.Contract)
		problems := append([]outcomecontract.Problem{}, validation.Problems...)
		if err := replies.Encode(reply{asked.ID, validation.OK, problems}); err != nil {
			return err
		}
	}
}
