package outcomecontract

import (
	"reflect"
	"strings"
	"sync"
	"testing"
)

// done has a warning at /postcondition/checked, and then an error at /next.
const done = `{"ax":"outcome/1","action":"a","effect":"private","audience":{"only":true,"who":"you"},
"target":null,"state":"done","summary":"Done.","postcondition":{"checked":false,"holds":null,"how":"no"},
"receipt":null,"next":7}`

var warned = strings.Replace(done, `"next":7`, `"next":[]`, 1)

func TestSettings(t *testing.T) {
	for name, each := range map[string]struct {
		checker  Checker
		text     string
		contract Contract
		ok       bool
		codes    []Code
		omitted  int64
	}{
		"a warning passes":         {Checker{}, warned, Detect, true, []Code{CodeActionDoneUnchecked}, 0},
		"but not when strict":      {Checker{Strict: true}, warned, Detect, false, []Code{CodeActionDoneUnchecked}, 0},
		"unless it is ignored":     {Checker{Strict: true, Ignore: []Code{CodeActionDoneUnchecked}}, warned, Detect, true, nil, 0},
		"errors outrank warnings":  {Checker{MaxProblems: 1}, done, Detect, false, []Code{CodeSchemaType}, 1},
		"skipping is no pass":      {Checker{Ignore: []Code{CodeContractUnknown}}, "{}", Detect, false, nil, 0},
		"an unknown contract":      {Checker{}, warned, "action", false, []Code{CodeContractUnknown}, 0},
		"nesting far past a limit": {Checker{}, strings.Repeat("[", 1<<20), Detect, false, []Code{CodeJSONTooDeep}, 0},
	} {
		got := each.checker.Validate([]byte(each.text), each.contract)
		var codes []Code
		for _, problem := range got.Problems {
			codes = append(codes, problem.Code)
		}
		if got.OK != each.ok || got.Omitted != each.omitted || !reflect.DeepEqual(codes, each.codes) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestParseNeverIgnoresAFaultOfShape(t *testing.T) {
	checker := Checker{Ignore: []Code{CodeSchemaType}}
	if got := checker.Validate([]byte(done), Detect); !got.OK || got.Ignored != 1 {
		t.Errorf("Validate gave %+v", got)
	}
	if outcome, err := checker.ParseActionOutcome([]byte(done)); outcome != nil || err == nil {
		t.Errorf("got %v and %v", outcome, err)
	}
}

func TestParseNeverIgnoresAMissingHeader(t *testing.T) {
	entry := `{"type":"message","id":"a","parentId":null,"timestamp":"2026-08-12T12:00:00Z"}`
	checker := Checker{Ignore: []Code{CodeJournalHeader}}
	if journal, err := checker.ParseJournal([]byte(entry)); journal != nil || err == nil {
		t.Errorf("got %v and %v", journal, err)
	}
}

func TestAStrictErrorCallsAWarningAWarning(t *testing.T) {
	err := Checker{Strict: true}.Validate([]byte(warned), Detect).Err()
	if err == nil || !strings.Contains(err.Error(), "it has 1 warning:") {
		t.Errorf("got %v", err)
	}
}

func TestAModelOutlivesItsBytesAndLaterCalls(t *testing.T) {
	var group sync.WaitGroup
	for _, action := range []string{"b", "c", "d", "e"} {
		group.Add(1)
		go func(action string) {
			defer group.Done()
			for round := 0; round < 200; round++ {
				data := []byte(strings.Replace(warned, `"a"`, quoted(action), 1))
				outcome, err := ParseActionOutcome(data)
				copy(data, strings.Repeat("x", len(data)))
				if Validate(data, Detect); err != nil || outcome.Action != action {
					t.Errorf("got %v and %v", outcome, err)
					return
				}
			}
		}(action)
	}
	group.Wait()
}

func TestAnExitNameWithoutACodeIsAnError(t *testing.T) {
	exits := Exits{Names: map[State]string{StateDone: "fine"}}
	if code, err := exits.Of(NewOutcome("a", StateDone, "Done.")); code != 1 || err == nil {
		t.Errorf("got %d and %v", code, err)
	}
}
