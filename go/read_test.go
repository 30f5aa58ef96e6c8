package outcomecontract

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"unicode/utf8"
)

// FuzzValidate holds the reader to encoding/json, and each valid document to its own rewriting.
func FuzzValidate(f *testing.F) {
	examples, _ := filepath.Glob("../examples/*valid/*")
	for _, path := range examples {
		if data, err := os.ReadFile(path); err == nil {
			f.Add(data)
		}
	}
	f.Add([]byte(`{"a":"\ud83d\u00e9\n","a":[-0.5e+3,true,null]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		_, fault := new(reader).read(string(data))
		if isJSON := json.Valid(data) && utf8.Valid(data); isJSON != (fault == nil) {
			if fault == nil || fault.code != CodeJSONTooDeep {
				t.Fatalf("encoding/json says %v, and the reader %v", isJSON, fault)
			}
		}
		for _, contract := range append(contracts, "") {
			if err := Validate(data, Contract(contract)).Err(); err != nil && err.Error() == "" {
				t.Fatal("an error with no text")
			}
		}
		rewrite(t, data, ParseActionOutcome)
		rewrite(t, data, ParseAnalysis)
		rewrite(t, data, ParseOperationOutcome)
	})
}

func rewrite[Model any](t *testing.T, data []byte, parse func([]byte) (*Model, error)) {
	model, err := parse(data)
	if err != nil {
		return
	}
	once, _ := json.Marshal(model)
	again, err := parse(once)
	if twice, _ := json.Marshal(again); err != nil || !reflect.DeepEqual(once, twice) {
		t.Fatalf("%s became %s (%v)", once, twice, err)
	}
}
