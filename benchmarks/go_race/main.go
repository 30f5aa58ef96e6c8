// Race times the module and its peers on the texts that it is given, and prints seconds for each.
package main

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"time"

	flowstack "github.com/flowstack/go-jsonschema"
	"github.com/xeipuuv/gojsonschema"

	oc "outcomecontract"
	"plain"
)

type job struct {
	Contract string
	Texts    []string
	Schemas  map[string]json.RawMessage
	Seconds  float64
}

// plainModels are the module's structs without their methods, for encoding/json to fill.
var plainModels = map[string]func() any{
	"action-outcome":    func() any { return new(plain.ActionOutcome) },
	"operation-outcome": func() any { return new(plain.OperationOutcome) },
	"analysis":          func() any { return new(plain.Analysis) },
	"segment":           func() any { return new(plain.Segment) },
	"journal-header":    func() any { return new(plain.JournalHeader) },
	"journal-entry":     func() any { return new(plain.JournalEntry) },
}

var parsers = map[string]func([]byte){
	"action-outcome":    func(text []byte) { must(oc.ParseActionOutcome(text)) },
	"operation-outcome": func(text []byte) { must(oc.ParseOperationOutcome(text)) },
	"analysis":          func(text []byte) { must(oc.ParseAnalysis(text)) },
	"segment":           func(text []byte) { must(oc.ParseSegment(text)) },
	"journal":           func(text []byte) { must(oc.ParseJournal(text)) },
}

func main() {
	var j job
	must(0, json.NewDecoder(os.Stdin).Decode(&j))
	xeipuuvs, flowstacks := map[string]*gojsonschema.Schema{}, map[string]*flowstack.Schema{}
	for name, schema := range j.Schemas {
		xeipuuvs[name] = must(gojsonschema.NewSchema(gojsonschema.NewBytesLoader(schema)))
		flowstacks[name] = must(flowstack.New(schema))
	}
	unmarshal := func(name string, text []byte) { must(0, json.Unmarshal(text, plainModels[name]())) }
	contenders := map[string]func([]byte){
		"ours":           parsers[j.Contract],
		"json.Unmarshal": j.eachDocument(unmarshal),
		"gojsonschema": j.eachDocument(func(name string, text []byte) {
			accepts(must(xeipuuvs[name].Validate(gojsonschema.NewBytesLoader(text))).Valid())
			unmarshal(name, text)
		}),
		"go-jsonschema": j.eachDocument(func(name string, text []byte) {
			accepts(must(flowstacks[name].Validate(text)))
			unmarshal(name, text)
		}),
	}
	must(0, json.NewEncoder(os.Stdout).Encode(j.race(contenders)))
}

// eachDocument runs a peer on a document, or on each line of a journal.
func (j job) eachDocument(check func(name string, text []byte)) func([]byte) {
	if j.Contract != "journal" {
		return func(text []byte) { check(j.Contract, text) }
	}
	return func(text []byte) {
		for index, line := range bytes.Split(bytes.TrimSpace(text), []byte("\n")) {
			switch {
			case index == 0:
				check("journal-header", line)
			case bytes.Contains(line, []byte(`"operation_outcome"`)):
				check("operation-outcome", line)
			default:
				check("journal-entry", line)
			}
		}
	}
}

// race gives each contender's least time for a text, over rounds in which they take turns.
func (j job) race(contenders map[string]func([]byte)) map[string]float64 {
	var texts [][]byte
	for _, text := range j.Texts {
		texts = append(texts, []byte(text))
	}
	best := map[string]float64{}
	for name := range contenders {
		best[name] = math.Inf(1)
	}
	for began := time.Now(); time.Since(began).Seconds() < j.Seconds; {
		for name, contender := range contenders {
			start, done := time.Now(), 0
			for ; time.Since(start) < 50*time.Millisecond; done += len(texts) {
				for _, text := range texts {
					contender(text)
				}
			}
			best[name] = math.Min(best[name], time.Since(start).Seconds()/float64(done))
		}
	}
	return best
}

func accepts(valid bool) {
	if !valid {
		panic("a peer refused a valid document")
	}
}

func must[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}
