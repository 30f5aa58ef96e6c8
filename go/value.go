package outcomecontract

import (
	"math"
	"strconv"
	"strings"
)

type kind uint8

const (
	kindAbsent kind = iota
	kindNull
	kindBoolean
	kindNumber
	kindString
	kindArray
	kindObject
)

// A tree is one JSON text, read. Its nodes hold no pointers, so the collector never scans them.
type tree struct {
	text string
	// Node 0 stands for whatever is absent, and node 1 is the root. A key is the node just before
	// its member's value.
	nodes []node
}

type node struct {
	kind    kind
	escaped bool // a string that holds a backslash
	// Where it is in the text, with a string's quotes.
	start, end uint32
	// Other nodes, or 0. A member that a later one of the same key replaces is not linked.
	parent, first, next uint32
	// Its place among its parent's items.
	index uint32
}

// A value is one node of a tree. Any method may be called on an absent one.
type value struct {
	tree *tree
	at   uint32
}

func (t *tree) root() value { return value{t, 1} }

func (v value) node() *node    { return &v.tree.nodes[v.at] }
func (v value) kind() kind     { return v.node().kind }
func (v value) is(k kind) bool { return v.node().kind == k }
func (v value) exists() bool   { return v.at != 0 }

// first is the first item of an array, or the first member of an object.
func (v value) first() value { return value{v.tree, v.node().first} }

// next is the item or member after this one.
func (v value) next() value { return value{v.tree, v.node().next} }

func (v value) parent() value { return value{v.tree, v.node().parent} }

// name is the key of an object's member, as the string that it is in the text.
func (v value) name() value { return value{v.tree, v.at - 1} }

func (v value) key() string { return v.name().text() }

// source is the value as it was written.
func (v value) source() string {
	n := v.node()
	return v.tree.text[n.start:n.end]
}

// text is what a string holds, and "" for any other value.
func (v value) text() string {
	n := v.node()
	if n.kind != kindString {
		return ""
	}
	inside := v.tree.text[n.start+1 : n.end-1]
	if n.escaped {
		return unescape(inside)
	}
	return inside
}

// isText reports whether the value is exactly this string.
func (v value) isText(text string) bool { return v.is(kindString) && v.text() == text }

func (v value) isTrue() bool { return v.source() == "true" }

// number is the nearest double, which is infinite past a double's range, and NaN for a non-number.
func (v value) number() float64 {
	if !v.is(kindNumber) {
		return math.NaN()
	}
	number, _ := strconv.ParseFloat(v.source(), 64) // Out of range, it is the infinity that we want.
	return number
}

// overflows reports whether it is a number past a double's range, which takes an exponent or
// hundreds of digits.
func (v value) overflows() bool {
	if !v.is(kindNumber) {
		return false
	}
	source := v.source()
	mayOverflow := len(source) > 300 || strings.IndexByte(source, 'e') > 0 || strings.IndexByte(source, 'E') > 0
	return mayOverflow && math.IsInf(v.number(), 0)
}

func (v value) isInteger() bool {
	number := v.number()
	return number == math.Trunc(number) && !math.IsInf(number, 0)
}

// int64 is the value, if it is an integer that fits. One written in digits alone is exact.
func (v value) int64() (int64, bool) {
	if !v.is(kindNumber) {
		return 0, false
	}
	if integer, err := strconv.ParseInt(v.source(), 10, 64); err == nil {
		return integer, true
	}
	return int64(v.number()), v.isInteger() && math.Abs(v.number()) < 1<<63
}

// size counts an array's items or an object's members.
func (v value) size() int {
	count := 0
	for part := v.first(); part.exists(); part = part.next() {
		count++
	}
	return count
}

// get is an object's member, which is absent if there is none.
func (v value) get(key string) value {
	if v.is(kindObject) {
		for member := v.first(); member.exists(); member = member.next() {
			if member.key() == key {
				return member
			}
		}
	}
	return value{v.tree, 0}
}
