package outcomecontract

import (
	"strconv"
	"strings"
)

const (
	// How many characters of a string a message shows.
	mostShown = 60
	// How alike two words must be, from 0 to 1, for one to pass as a misspelling of the other.
	alike = 0.6
)

// kindOf is a value's type, with its article.
func kindOf(v value) string {
	switch v.kind() {
	case kindBoolean:
		return phrase.boolean()
	case kindNumber:
		return phrase.number()
	case kindString:
		return phrase.string()
	case kindArray:
		return phrase.array()
	case kindObject:
		return phrase.object()
	}
	return phrase.null()
}

// show is a scalar as clipped JSON. A container is only named, since it may hold anything.
func show(found any) string {
	switch found := found.(type) {
	case string:
		return quoted(clipped(found))
	case *string:
		if found != nil {
			return show(*found)
		}
	case bool:
		return strconv.FormatBool(found)
	case int:
		return strconv.Itoa(found)
	case value:
		switch {
		case found.is(kindString):
			return show(found.text())
		case found.is(kindBoolean):
			return found.source()
		case found.is(kindNumber) && !found.overflows():
			return spelled(found.number())
		case found.is(kindNumber):
			return strings.Replace(strings.TrimPrefix(spelled(found.number()), "+"), "Inf", "Infinity", 1)
		}
		return kindOf(found)
	}
	return phrase.null()
}

func clipped(text string) string {
	end := 0
	for count := 0; count < mostShown && end < len(text); count++ {
		_, size := firstCodePoint(text[end:])
		end += size
	}
	if end < len(text) {
		return text[:end] + "…"
	}
	return text
}

// oneOf lists choices: "a", "a or b", "a, b or c".
func oneOf[Choice any](choices []Choice) string {
	shown := make([]string, len(choices))
	for index, choice := range choices {
		shown[index] = show(choice)
	}
	last := len(shown) - 1
	if last < 1 {
		return strings.Join(shown, "")
	}
	return phrase.either(strings.Join(shown[:last], ", "), shown[last])
}

// figure is a count with commas between its thousands.
func figure(count int) string {
	digits := strconv.Itoa(count)
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

// counted is a count with its noun, in the singular or the plural.
func counted(count int, one func() string, several func(int) string) string {
	if count == 1 {
		return one()
	}
	return several(count)
}

func characters(count int) string { return counted(count, phrase.oneCharacter, phrase.characters) }

func items(count int) string { return counted(count, phrase.oneItem, phrase.items) }

// didYouMean is the hint that ends a message, or nothing.
func didYouMean[Choice any](word string, choices []Choice) string {
	if choice, found := likeliest(word, choices); found {
		return phrase.didYouMean(show(choice))
	}
	return ""
}

// likeliest is the choice that a word most likely misspells: the one that Python's difflib picks.
func likeliest[Choice any](word string, choices []Choice) (best string, found bool) {
	if codePoints(word) > 2*mostShown {
		return "", false
	}
	letters, most := folded(word), alike
	for _, each := range choices {
		choice, isString := any(each).(string)
		if !isString {
			continue
		}
		own := folded(choice)
		score := float64(2*shared(own, letters)) / float64(len(own)+len(letters))
		if score > most || score == most && strings.ToLower(choice) >= strings.ToLower(best) {
			best, found, most = choice, true, score
		}
	}
	return best, found
}

func folded(word string) []rune {
	return []rune(strings.ToLower(strings.ToUpper(strings.ToValidUTF8(word, "\uFFFD"))))
}

// shared counts the letters that two words share: their longest common run, and then so on each
// side of it.
func shared(a, b []rune) int {
	var inA, inB, size int
	for i := 0; i+size < len(a); i++ {
		for j := 0; j+size < len(b); j++ {
			run := 0
			for i+run < len(a) && j+run < len(b) && a[i+run] == b[j+run] {
				run++
			}
			if run > size {
				inA, inB, size = i, j, run
			}
		}
	}
	if size == 0 {
		return 0
	}
	return shared(a[:inA], b[:inB]) + size + shared(a[inA+size:], b[inB+size:])
}
