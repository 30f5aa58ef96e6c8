package outcomecontract

import (
	"encoding/json"
	"regexp"
)

// An evidenceCheck is one subschema. A value's faults are those of all its steps.
type evidenceCheck struct {
	Steps []evidenceStep `json:"steps"`
	// It can reach itself, so its result for each container is kept, or some schemas would take
	// exponential time.
	Recursive bool `json:"recursive"`
}

// An evidenceStep is a keyword that tests a value, or a way to hold it or its parts to other checks.
// Each kind reads only some of these fields.
type evidenceStep struct {
	Do string `json:"do"`
	// The JSON type that it judges, and which others pass; "" for all.
	On       string            `json:"on"`
	Bound    float64           `json:"bound"`
	Words    []string          `json:"words"`
	Values   []json.RawMessage `json:"values"`
	Patterns []string          `json:"patterns"`
	Checks   []int64           `json:"checks"`
	Messages []string          `json:"messages"`

	fails    func(*evidenceStep, value) bool
	patterns []*regexp.Regexp
	words    map[string]bool
	choices  map[string]bool
}

func (s *evidenceStep) prepare() {
	s.fails, s.words, s.choices = keywords[s.Do], map[string]bool{}, map[string]bool{}
	for _, word := range s.Words {
		s.words[word] = true
	}
	for _, pattern := range s.Patterns {
		s.patterns = append(s.patterns, regexp.MustCompile(pattern))
	}
	for _, choice := range s.Values {
		v, _ := new(reader).read(string(choice))
		s.choices[canonical(v)] = true
	}
}

// isOther reports whether a key is neither one of the step's words, nor a match of its patterns.
func (s *evidenceStep) isOther(key string) bool {
	return !s.words[key] && !s.matches(key)
}

// take adds a step's faults to those so far.
func (r *evidenceRun) take(s *evidenceStep, v value, faults []evidenceFault) []evidenceFault {
	if s.fails != nil {
		return faultIf(s.fails(s, v), faults, v, s)
	}
	switch s.Do {
	case "required": // The first word is the key. A second is the key beside which it is needed.
		isNeeded := len(s.Words) == 1 || r.member(v, s.Words[1]).exists()
		if isNeeded && !r.member(v, s.Words[0]).exists() {
			place := evidencePlace{at: v, key: s.Words[0], lacksKey: true}
			return append(faults, evidenceFault{place, func() string { return s.Messages[0] }})
		}
	case "member":
		if member := r.member(v, s.Words[0]); member.exists() {
			return append(faults, r.check(s.Checks[0], member)...)
		}
	case "item", "items", "matching", "others":
		for part := v.first(); part.exists(); part = part.next() {
			if s.selects(part) {
				faults = append(faults, r.check(s.Checks[0], part)...)
			}
		}
	case "closed":
		return append(faults, unknownEvidenceKeys(s, v)...)
	case "keys":
		for member := v.first(); member.exists(); member = member.next() {
			if some := r.check(s.Checks[0], member.name()); len(some) > 0 {
				message := func() string { return say.operationEvidenceSchemaAmongKeys("", some[0].message()).message }
				return append(faults, evidenceFault{evidencePlace{at: v}, message})
			}
		}
	case "atLeast":
		return faultIf(r.countPassing(s.Checks[0], v) < s.Bound, faults, v, s)
	case "atMost":
		return faultIf(r.countPassing(s.Checks[0], v) > s.Bound, faults, v, s)
	case "also":
		return append(faults, r.check(s.Checks[0], v)...)
	case "not":
		return faultIf(r.passes(s.Checks[0], v), faults, v, s)
	case "if":
		if r.passes(s.Checks[0], v) {
			return append(faults, r.check(s.Checks[1], v)...)
		}
		return append(faults, r.check(s.Checks[2], v)...)
	case "choice":
		return append(faults, r.choose(s, v)...)
	default:
		panic(staleTables("no step " + s.Do))
	}
	return faults
}

func faultIf(fails bool, faults []evidenceFault, v value, s *evidenceStep) []evidenceFault {
	if fails {
		return append(faults, faultAt(v, s.Messages[0]))
	}
	return faults
}

// selects reports whether the step holds this item or member to its check.
func (s *evidenceStep) selects(part value) bool {
	switch s.Do {
	case "item":
		return float64(part.node().index) == s.Bound
	case "items":
		return float64(part.node().index) >= s.Bound
	case "matching":
		return s.matches(part.key())
	}
	return s.isOther(part.key())
}

// choose gives the faults of anyOf, or of oneOf, which has a second message for several that fit.
// Its checks are pairs of a guard, which tests only the type and the tags, and an alternative. If
// just one guard passes, that alternative was meant.
func (r *evidenceRun) choose(s *evidenceStep, v value) (meant []evidenceFault) {
	tried, fitting, isAnyOf := 0, 0, len(s.Messages) == 1
	for at := 0; at < len(s.Checks); at += 2 {
		if !r.passes(s.Checks[at], v) {
			continue
		}
		tried++
		if meant = r.check(s.Checks[at+1], v); len(meant) > 0 {
			continue
		}
		fitting++
		if isAnyOf {
			break
		}
	}
	switch {
	case fitting == 1:
		return nil
	case fitting > 1:
		return []evidenceFault{faultAt(v, s.Messages[1])}
	case tried == 1:
		return meant
	}
	return []evidenceFault{faultAt(v, s.Messages[0])}
}

// unknownEvidenceKeys counts an object's unknown keys, and names none of them.
func unknownEvidenceKeys(s *evidenceStep, object value) []evidenceFault {
	var strays []string
	for member := object.first(); member.exists(); member = member.next() {
		if s.isOther(member.key()) {
			strays = append(strays, member.key())
		}
	}
	if strays == nil {
		return nil
	}
	return []evidenceFault{{evidencePlace{at: object}, func() string {
		count, choices := counted(len(strays), phrase.oneUnknownKey, phrase.unknownKeys), s.Messages[0]
		if choices == "" {
			return say.operationEvidenceSchemaNoKeys("", count).message
		}
		var unused []string
		for _, key := range s.Words {
			if !object.get(key).exists() {
				unused = append(unused, key)
			}
		}
		return say.operationEvidenceSchemaUnknownKeys("", count, didYouMean(strays[0], unused), choices).message
	}}}
}
