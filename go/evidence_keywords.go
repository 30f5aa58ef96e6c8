package outcomecontract

import (
	"math"
	"math/big"
	"sort"
	"strconv"
	"strings"
	"unicode/utf8"
)

// keywords says when a value fails each keyword that looks at no other check.
var keywords = map[string]func(*evidenceStep, value) bool{
	"type": func(s *evidenceStep, v value) bool {
		for _, name := range s.Words {
			if isOfType(v, name) {
				return false
			}
		}
		return true
	},
	"enum":             func(s *evidenceStep, v value) bool { return !s.choices[canonical(v)] },
	"pattern":          func(s *evidenceStep, v value) bool { return !s.matches(v.text()) },
	"minLength":        func(s *evidenceStep, v value) bool { return float64(codePoints(v.text())) < s.Bound },
	"maxLength":        func(s *evidenceStep, v value) bool { return float64(codePoints(v.text())) > s.Bound },
	"minimum":          func(s *evidenceStep, v value) bool { return v.number() < s.Bound },
	"maximum":          func(s *evidenceStep, v value) bool { return v.number() > s.Bound },
	"exclusiveMinimum": func(s *evidenceStep, v value) bool { return v.number() <= s.Bound },
	"exclusiveMaximum": func(s *evidenceStep, v value) bool { return v.number() >= s.Bound },
	"multipleOf":       func(s *evidenceStep, v value) bool { return !isMultiple(v.number(), s.Bound) },
	"minItems":         hasTooFew,
	"maxItems":         hasTooMany,
	"minProperties":    hasTooFew,
	"maxProperties":    hasTooMany,
	"uniqueItems": func(_ *evidenceStep, v value) bool {
		seen := map[string]struct{}{}
		for item := v.first(); item.exists(); item = item.next() {
			if repeats(seen, canonical(item)) {
				return true
			}
		}
		return false
	},
}

func hasTooFew(s *evidenceStep, v value) bool  { return float64(v.size()) < s.Bound }
func hasTooMany(s *evidenceStep, v value) bool { return float64(v.size()) > s.Bound }

var kindNames = [...]string{"", "null", "boolean", "number", "string", "array", "object"}

// isOfType reports whether a value is of one of JSON Schema's types.
func isOfType(v value, name string) bool {
	return kindNames[v.kind()] == name || name == "integer" && v.isInteger()
}

// matches reports whether one of the step's patterns is found in the text.
func (s *evidenceStep) matches(text string) bool {
	for _, pattern := range s.patterns {
		if pattern.MatchString(withoutSurrogates(text)) {
			return true
		}
	}
	return false
}

// withoutSurrogates makes each lone surrogate U+FFFD, which a pattern takes for one character.
func withoutSurrogates(text string) string {
	if utf8.ValidString(text) {
		return text
	}
	var valid strings.Builder
	for text != "" {
		point, size := firstCodePoint(text)
		valid.WriteRune(point)
		text = text[size:]
	}
	return valid.String()
}

// isMultiple divides exactly, as decimals: 0.3 is a multiple of 0.1, which in binary it is not.
func isMultiple(number, step float64) bool {
	dividend, _ := new(big.Rat).SetString(spelled(number))
	divisor, _ := new(big.Rat).SetString(spelled(step))
	return dividend.Quo(dividend, divisor).IsInt()
}

// canonical is a text that two values share exactly if they are equal as JSON.
func canonical(v value) string {
	var parts []string
	switch v.kind() {
	case kindNumber:
		return canonicalNumber(v)
	case kindArray:
		for item := v.first(); item.exists(); item = item.next() {
			parts = append(parts, canonical(item))
		}
		return "[" + strings.Join(parts, ",") + "]"
	case kindObject:
		for member := v.first(); member.exists(); member = member.next() {
			parts = append(parts, canonical(member.name())+":"+canonical(member))
		}
		sort.Strings(parts)
		return "{" + strings.Join(parts, ",") + "}"
	}
	if v.node().escaped {
		return quoted(v.text())
	}
	return v.source()
}

// canonicalNumber keeps every digit of a large integer, so that two 64-bit ids stay apart.
func canonicalNumber(v value) string {
	switch number := v.number(); {
	case math.Abs(number) < 1<<53:
		return spelled(number)
	case strings.ContainsAny(v.source(), ".eE"):
		return strconv.FormatFloat(number, 'f', 0, 64)
	}
	return v.source()
}
