package outcomecontract

import "fmt"

// Envelope gives the outcome itself. Through it, a generated type that embeds one gives that.
func (o *OperationOutcome) Envelope() *OperationOutcome { return o }

// MarshalOutcome writes an outcome with typed evidence. Generated MarshalJSON methods call it.
func MarshalOutcome[Evidence any](o OperationOutcome, capability, operation string, evidence Evidence) ([]byte, error) {
	raw, err := MarshalModel(evidence)
	if err != nil {
		return nil, err
	}
	o.Type, o.Capability, o.Operation, o.Evidence = "operation_outcome", capability, operation, raw
	return o.MarshalJSON()
}

// UnmarshalOutcome parses an outcome that must be of one type. Generated UnmarshalJSON methods
// call it.
func UnmarshalOutcome[Any, One any](parse func([]byte) (Any, error), data []byte, into *One) error {
	if string(data) == "null" {
		return nil // As encoding/json asks of every UnmarshalJSON.
	}
	outcome, err := parse(data)
	if err != nil {
		return err
	}
	one, fits := any(outcome).(*One)
	if !fits {
		return fmt.Errorf("found a %T; expected a %T", outcome, into)
	}
	*into = *one
	return nil
}
