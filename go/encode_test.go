package outcomecontract

import (
	"encoding/json"
	"math"
	"testing"
)

func TestEncodingJSONKeepsWhatWasWritten(t *testing.T) {
	for _, text := range []string{
		`{}`,
		`{"event_range":null,"model":null}`,
		`{"event_range":["a","b"],"wall_clock_s":0,"tokens_in":0,"model":"\ud83d"}`,
	} {
		var meta SegmentMeta
		if err := json.Unmarshal([]byte(text), &meta); err != nil {
			t.Fatal(err)
		}
		if written, err := json.Marshal(meta); string(written) != text {
			t.Errorf("%s became %s (%v)", text, written, err)
		}
	}
}

func TestUnmarshalMatchesKeysExactlyAndRefusesAMisfit(t *testing.T) {
	var goal Goal
	if err := json.Unmarshal([]byte(`{"text":"a","TEXT":"b"}`), &goal); err != nil || goal.Text != "a" {
		t.Errorf("got %v and %v", goal, err)
	}
	if err := json.Unmarshal([]byte(`{"text":7}`), &goal); err == nil || goal.Text != "a" {
		t.Errorf("got %v and %v", goal, err)
	}
}

func TestExtraCannotReplaceAField(t *testing.T) {
	entry := JournalEntry{Type: "a", Extra: map[string]json.RawMessage{"type": []byte("1"), "z": nil}}
	want := `{"type":"a","id":"","parentId":null,"timestamp":"","z":null}`
	if written, err := json.Marshal(entry); string(written) != want {
		t.Errorf("got %s (%v)", written, err)
	}
}

func TestWhatJSONCannotHoldIsAnError(t *testing.T) {
	loop := make([]Segment, 1)
	loop[0].Children = Some(loop)
	for name, model := range map[string]json.Marshaler{
		"a loop":   loop[0],
		"NaN":      SegmentMeta{WallClockS: Some(math.NaN())},
		"not JSON": OperationOutcome{Evidence: []byte(`1,"result":"failed"`)},
	} {
		if written, err := model.MarshalJSON(); err == nil {
			t.Errorf("%s became %.80s", name, written)
		}
	}
}

func TestAnOptionalInAnotherStructKeepsItsValue(t *testing.T) {
	var own struct{ Given, Null, Absent Optional[int64] }
	if err := json.Unmarshal([]byte(`{"Given":7,"Null":null}`), &own); err != nil {
		t.Fatal(err)
	}
	if own.Given != Some[int64](7) || !own.Null.IsNull() || !own.Absent.IsAbsent() {
		t.Errorf("got %+v", own)
	}
	if written, err := json.Marshal(own); string(written) != `{"Given":7,"Null":null,"Absent":null}` {
		t.Errorf("got %s (%v)", written, err)
	}
}
