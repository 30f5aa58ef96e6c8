package outcomecontract

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"
)

const (
	byteOrderMark = "\ufeff"
	whiteSpace    = " \t\r\n"
)

// A syntaxSign is something that is not JSON and has its own message, such as a comment.
type syntaxSign struct {
	start   *regexp.Regexp
	message message
}

// explain says where and why the text that was just read is not JSON. It quotes none of it.
func (r *reader) explain() finding {
	switch {
	case isWide(r.text):
		return say.jsonEncodingWide("")
	case !utf8.ValidString(r.text):
		return explainEncoding(r.text)
	case isBlank(r.text):
		return say.jsonEmpty("")
	case r.depth > mostLevels:
		return r.expected("")
	}
	return explainSyntax(r.text, r.at, r.expected)
}

func explainSyntax(text string, at int, expected message) finding {
	sound, rest := strings.TrimRight(text[:at], whiteSpace), text[at:]
	gap := text[len(sound):at]
	switch bare := withoutLineEnding(text); {
	case bare != text && (bare == "{" || bare == "["):
		return say.jsonSyntaxLoneBracket("").placed(len(sound))
	case isBlank(rest):
		return say.jsonSyntaxCutShort("").placed(len(sound))
	case (rest[0] == ']' || rest[0] == '}') && strings.HasSuffix(sound, ","):
		return say.jsonSyntaxTrailingComma("").placed(len(sound) - 1)
	case expected("") == say.jsonSyntaxExtra("") && gap != "" && strings.Trim(gap, "\r") == "":
		return say.jsonSyntaxLoneCR("").placed(len(sound))
	}
	for _, sign := range syntaxSigns {
		if sign.start.MatchString(rest) {
			return sign.message("").placed(at)
		}
	}
	return expected("").placed(at)
}

func explainEncoding(text string) finding {
	at := 0
	for {
		point, size := utf8.DecodeRuneInString(text[at:])
		if point == utf8.RuneError && size == 1 {
			break
		}
		at += size
	}
	if !utf8.FullRuneInString(text[at:]) {
		return say.jsonEncodingCutShort("").placed(at)
	}
	return say.jsonEncodingByte("", fmt.Sprintf("%X", text[at])).placed(at)
}

// isWide reports whether the text is in UTF-16 or UTF-32: it starts with their byte order mark, or
// with the NULs that pad an ASCII character in them.
func isWide(text string) bool {
	if strings.HasPrefix(text, "\xff\xfe") || strings.HasPrefix(text, "\xfe\xff") {
		return true
	}
	if padding := len(text) - len(strings.TrimLeft(text, "\x00")); padding > 0 {
		return padding < 4 && padding < len(text)
	}
	return len(text) > 1 && text[1] == 0
}

func isBlank(text string) bool { return strings.TrimLeft(text, whiteSpace) == "" }

func withoutLineEnding(text string) string {
	if !strings.HasSuffix(text, "\n") {
		return text
	}
	return strings.TrimSuffix(text[:len(text)-1], "\r")
}
