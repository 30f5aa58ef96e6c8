package outcomecontract_test

import (
	"encoding/json"
	"errors"
	"fmt"

	"outcomecontract"
)

const tree = `{
  "id": "S0",
  "trigger": {"kind": "New", "source": "user"},
  "goal": {"text": "Find the slow query", "kind": "%s"},
  "outcome": {"kind": "Success", "explanation": "It was a missing index."},
  "meta": {"model": null, "tokens_in": 1e3}
}`

func ExampleValidate() {
	validation := outcomecontract.Validate(fmt.Appendf(nil, tree, "plan"), outcomecontract.Detect)
	for _, problem := range validation.Problems {
		fmt.Println(problem.Line, problem.Column, problem.Code, problem.Message)
	}
	// Output: 4 51 schema.enum found "plan"; expected "Plan" or "Action" (did you mean "Plan"?)
}

func ExampleParseSegment() {
	segment, err := outcomecontract.ParseSegment(fmt.Appendf(nil, tree, "Plan"))
	if err != nil {
		panic(err)
	}
	meta := segment.Meta.Value()
	fmt.Println(meta.TokensIn.Value(), meta.Model.IsNull(), meta.TokensOut.IsAbsent())
	// Output: 1000 true true
}

func ExampleInvalidDocument() {
	_, err := outcomecontract.ParseActionOutcome([]byte(`{"ax": "outcome/2"}`))
	var invalid *outcomecontract.InvalidDocument
	if errors.As(err, &invalid) {
		fmt.Println(invalid.Validation.Problems[0].Code == outcomecontract.CodeActionVersion)
	}
	fmt.Println(err)
	// Output:
	// true
	// The document is invalid; it has 1 error:
	//   line 1, /ax: found "outcome/2"; expected "outcome/1" [action.version]
}

func ExampleNewOutcome() {
	queued := outcomecontract.NewOutcome("message.send", outcomecontract.StateQueued, "Queued.")
	fmt.Println(queued.Validate())

	queued.Receipt = outcomecontract.NewReceipt("a1b2c3", "agent:planner", "")
	queued.Next = []outcomecontract.NextStep{{Command: "chat outcome a1b2c3", Why: "wait for it"}}
	queued.Extra = map[string]json.RawMessage{"position": json.RawMessage("4")}
	fmt.Println(queued.Validate(), queued.ExitCode())
	fmt.Println(queued.Text("chat"))
	// Output:
	// The document is invalid; it has 2 errors:
	//   /receipt: found null; the state "queued" needs a receipt [action.needs-receipt]
	//   /next: found no steps; the state "queued" needs at least one [action.needs-next]
	// <nil> 0
	// Queued.
	// Receipt: a1b2c3
	// Next: chat outcome a1b2c3  (wait for it)
}

func ExampleNewActionError() {
	refused := outcomecontract.NewOutcome("message.send", outcomecontract.StateRefused, "No such room.")
	refused.Error = outcomecontract.NewActionError("no-such-room", "room 7", "it does not exist", "run `chat rooms`")
	fmt.Println(refused.ExitCode(), refused.Text("chat"))
	// Output: 2 chat: room 7: it does not exist. Fix: run `chat rooms`.
}
