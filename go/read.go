package outcomecontract

import (
	"strings"
	"sync"
	"unicode/utf8"
)

// mostLevels is far enough past the promised depth, and keeps every recursion here short.
const mostLevels = 8 * MinJSONDepth

// A reader turns JSON text into a tree. encoding/json will not do: it matches keys in any letter
// case, changes bad UTF-8 and lone surrogates without a word, and quotes the text in its errors.
type reader struct {
	tree
	at    int
	depth int
	// What was expected at the place where reading stopped.
	expected message
}

var readers = sync.Pool{New: func() any { return new(reader) }}

func newReader() *reader { return readers.Get().(*reader) }

// release ends the life of every value that the reader gave. Strings taken from them stay good.
func (r *reader) release() {
	r.text = ""
	readers.Put(r)
}

// read gives the one value in the text, or else an absent one and the reason. The value is good
// until the next read.
func (r *reader) read(text string) (value, *finding) {
	*r = reader{tree: tree{text, append(r.nodes[:0], node{})}}
	if len(withoutLineEnding(text)) > MaxDocumentBytes {
		return value{&r.tree, 0}, say.jsonTooLarge("").ref()
	}
	if utf8.ValidString(text) && r.value(0) && r.end() {
		return r.root(), nil
	}
	return value{&r.tree, 0}, r.explain().ref()
}

func (r *reader) end() bool {
	r.peek()
	return r.at == len(r.text) || r.fail(say.jsonSyntaxExtra)
}

// fail notes what was expected here, and gives false for its caller to return.
func (r *reader) fail(expected message) bool {
	r.expected = expected
	return false
}

// peek skips white space, and gives the next byte, or 0 at the end.
func (r *reader) peek() byte {
	for ; r.at < len(r.text); r.at++ {
		if c := r.text[r.at]; c > ' ' || c != ' ' && c != '\n' && c != '\r' && c != '\t' {
			return c
		}
	}
	return 0
}

// take passes the next mark, if it is this one.
func (r *reader) take(mark byte) bool {
	if r.peek() != mark {
		return false
	}
	r.at++
	return true
}

// push adds a node for the text from start to here.
func (r *reader) push(k kind, start int, parent uint32) {
	r.nodes = append(r.nodes, node{kind: k, start: uint32(start), end: uint32(r.at), parent: parent})
}

func (r *reader) value(parent uint32) bool {
	switch r.peek() {
	case '"':
		return r.string(parent)
	case '{':
		return r.container(kindObject, '}', parent)
	case '[':
		return r.container(kindArray, ']', parent)
	case 't':
		return r.word("true", kindBoolean, parent)
	case 'f':
		return r.word("false", kindBoolean, parent)
	case 'n':
		return r.word("null", kindNull, parent)
	}
	return r.number(parent)
}

func (r *reader) word(word string, k kind, parent uint32) bool {
	if !strings.HasPrefix(r.text[r.at:], word) {
		return r.fail(say.jsonSyntaxNoValue)
	}
	r.at += len(word)
	r.push(k, r.at-len(word), parent)
	return true
}

// number passes the longest number that starts here, so the fault in "1." is at the dot.
func (r *reader) number(parent uint32) bool {
	start, whole := r.at, r.after(r.at, "-")
	end := r.after(whole, "0")
	if end == whole {
		end = r.afterDigits(whole)
	}
	if end == whole {
		return r.fail(say.jsonSyntaxNoValue)
	}
	if dot := r.after(end, "."); dot > end && r.afterDigits(dot) > dot {
		end = r.afterDigits(dot)
	}
	if e := r.after(end, "eE"); e > end {
		if sign := r.after(e, "+-"); r.afterDigits(sign) > sign {
			end = r.afterDigits(sign)
		}
	}
	r.at = end
	r.push(kindNumber, start, parent)
	return true
}

// after is the offset past a mark, if one of these one or two is at this offset.
func (r *reader) after(at int, marks string) int {
	if at < len(r.text) && (r.text[at] == marks[0] || r.text[at] == marks[len(marks)-1]) {
		return at + 1
	}
	return at
}

func (r *reader) afterDigits(at int) int {
	for at < len(r.text) && '0' <= r.text[at] && r.text[at] <= '9' {
		at++
	}
	return at
}

func (r *reader) string(parent uint32) bool {
	text, start, escaped := r.text, r.at, false
	for at := start + 1; ; {
		for at < len(text) && !needsEscape[text[at]] {
			at++
		}
		r.at = at
		switch {
		case at == len(text) || text[at] < ' ':
			return r.fail(say.jsonSyntaxControl)
		case text[at] == '"':
			r.at++
			r.push(kindString, start, parent)
			r.nodes[len(r.nodes)-1].escaped = escaped
			return true
		}
		size := escapeSize(text[at:])
		if size == 0 {
			return r.fail(say.jsonSyntaxBadEscape)
		}
		at, escaped = at+size, true
	}
}

func (r *reader) container(k kind, closer byte, parent uint32) bool {
	r.depth++
	if r.depth > mostLevels {
		return r.fail(say.jsonTooDeepText)
	}
	self := uint32(len(r.nodes))
	r.push(k, r.at, parent)
	r.at++
	if !r.take(closer) && !r.parts(self, closer) {
		return false
	}
	r.nodes[self].end = uint32(r.at)
	r.depth--
	return true
}

// parts reads the items or members of a container that is not empty, and its closing bracket.
func (r *reader) parts(self uint32, closer byte) bool {
	var last uint32
	var keys keyFilter
	for index := uint32(0); ; index++ {
		if closer == '}' {
			if r.peek() != '"' {
				return r.fail(say.jsonSyntaxNoKey)
			}
			if !r.string(0) {
				return false
			}
			if !r.take(':') {
				return r.fail(say.jsonSyntaxNoColon)
			}
			keys.add(value{&r.tree, uint32(len(r.nodes) - 1)}.text())
		}
		part := uint32(len(r.nodes))
		if !r.value(self) {
			return false
		}
		r.nodes[part].index = index
		if last == 0 {
			r.nodes[self].first = part
		} else {
			r.nodes[last].next = part
		}
		last = part
		if !r.take(',') {
			break
		}
	}
	if keys.mayRepeat {
		keepLastOfEachKey(value{&r.tree, self})
	}
	return r.take(closer) || r.fail(say.jsonSyntaxNoComma)
}

// A keyFilter tells cheaply, for most objects, that no key was written twice.
type keyFilter struct {
	seen      [16]uint64
	mayRepeat bool
}

func (f *keyFilter) add(key string) {
	hash := uint(len(key))
	if key != "" {
		hash = ((hash*31+uint(key[0]))*31+uint(key[len(key)/2]))*31 + uint(key[len(key)-1])
	}
	word, bit := &f.seen[hash/64%16], uint64(1)<<(hash%64)
	f.mayRepeat = f.mayRepeat || *word&bit != 0
	*word |= bit
}

// keepLastOfEachKey unlinks each member whose key comes again, as JavaScript would replace it.
func keepLastOfEachKey(object value) {
	last := map[string]uint32{}
	for member := object.first(); member.exists(); member = member.next() {
		last[member.key()] = member.at
	}
	link := &object.node().first
	for member := object.first(); member.exists(); member = member.next() {
		if last[member.key()] == member.at {
			*link, link = member.at, &member.node().next
		}
	}
}
