package outcomecontract

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// JavaScript writes lone surrogates, so a string here may hold one. It takes the three bytes that
// UTF-8 would give it if it were a character.

const (
	escapeLetters = "\"\\/bfnrt"
	escapedBytes  = "\"\\/\b\f\n\r\t"
)

// needsEscape marks the bytes that a JSON string cannot hold as they are.
var needsEscape = func() (table [256]bool) {
	for c := range table {
		table[c] = c < ' ' || c == '"' || c == '\\'
	}
	return table
}()

// escapeSize is the length of the escape that the text starts with, or 0 if JSON has no such
// escape. One that the text's end cuts short counts, so that the fault is the missing end.
func escapeSize(text string) int {
	if len(text) > 1 && strings.IndexByte(escapeLetters, text[1]) >= 0 {
		return 2
	}
	if len(text) > 1 && text[1] != 'u' {
		return 0
	}
	if len(text) > 6 {
		text = text[:6]
	}
	if len(text) > 2 && strings.Trim(text[2:], "0123456789abcdefABCDEF") != "" {
		return 0
	}
	return len(text)
}

// unescape is what the inside of a well-formed JSON string stands for.
func unescape(inside string) string {
	text := make([]byte, 0, len(inside))
	for {
		plain, rest, found := strings.Cut(inside, `\`)
		text = append(text, plain...)
		if !found {
			return string(text)
		}
		if rest[0] != 'u' {
			text = append(text, escapedBytes[strings.IndexByte(escapeLetters, rest[0])])
			inside = rest[1:]
			continue
		}
		point := hexadecimal(rest[1:5])
		inside = rest[5:]
		if utf16.IsSurrogate(point) && strings.HasPrefix(inside, `\u`) {
			if pair := utf16.DecodeRune(point, hexadecimal(inside[2:6])); pair != utf8.RuneError {
				point, inside = pair, inside[6:]
			}
		}
		if utf16.IsSurrogate(point) {
			text = append(text, 0xED, 0x80|byte(point>>6)&0x3F, 0x80|byte(point)&0x3F)
		} else {
			text = utf8.AppendRune(text, point)
		}
	}
}

func hexadecimal(digits string) rune {
	number, _ := strconv.ParseUint(digits, 16, 16) // The reader has checked them.
	return rune(number)
}

// firstCodePoint is utf8.DecodeRuneInString for text that may hold lone surrogates.
func firstCodePoint(text string) (rune, int) {
	if len(text) >= 3 && text[0] == 0xED && text[1]&0xE0 == 0xA0 && text[2]&0xC0 == 0x80 {
		return 0xD000 | rune(text[1]&0x3F)<<6 | rune(text[2]&0x3F), 3
	}
	return utf8.DecodeRuneInString(text)
}

// codePoints is a string's length in characters.
func codePoints(text string) int {
	count := 0
	for at := 0; at < len(text); at++ {
		if utf8.RuneStart(text[at]) {
			count++
		}
	}
	return count
}

// appendQuoted writes a string as JavaScript's JSON.stringify does. Bytes that are not UTF-8 stay
// as they are, for a check to name.
func appendQuoted(out []byte, text string) []byte {
	out = append(out, '"')
	for text != "" {
		point, size := firstCodePoint(text)
		switch short := strings.IndexByte(escapedBytes, text[0]); {
		case needsEscape[text[0]] && short >= 0:
			out = append(out, '\\', escapeLetters[short])
		case needsEscape[text[0]] || utf16.IsSurrogate(point):
			out = fmt.Appendf(out, `\u%04x`, point)
		default:
			out = append(out, text[:size]...)
		}
		text = text[size:]
	}
	return append(out, '"')
}

func quoted(text string) string { return string(appendQuoted(nil, text)) }

// spelled is a finite number as JavaScript writes it.
func spelled(number float64) string {
	if number == 0 {
		return "0"
	}
	if size := math.Abs(number); size < 1e-6 || size >= 1e21 {
		return strings.Replace(strconv.FormatFloat(number, 'e', -1, 64), "e-0", "e-", 1)
	}
	return strconv.FormatFloat(number, 'f', -1, 64)
}

var notBlank = regexp.MustCompile(notBlankPattern)

// hasText reports whether a string is not blank. Its first character nearly always settles that.
func hasText(text string) bool {
	return text != "" && ' ' < text[0] && text[0] < 0x7F || notBlank.MatchString(text)
}

// isSpace reports whether JavaScript calls a character white space.
func isSpace(point rune) bool { return point != 0 && !hasText(string(point)) }
