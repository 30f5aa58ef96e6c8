package outcomecontract

import (
	"strconv"
	"strings"
)

var (
	escapeStep   = strings.NewReplacer("~", "~0", "/", "~1")
	unescapeStep = strings.NewReplacer("~1", "/", "~0", "~")
)

// child is the JSON Pointer to a member of what pointer points at.
func child(pointer, key string) string { return pointer + "/" + escapeStep.Replace(key) }

// step is the key or the index that leads to a value from its parent.
func (v value) step() string {
	if v.parent().is(kindArray) {
		return strconv.Itoa(int(v.node().index))
	}
	return v.key()
}

// pointer is the JSON Pointer from the root to this value.
func (v value) pointer() string {
	if !v.parent().exists() {
		return ""
	}
	return child(v.parent().pointer(), v.step())
}

// A locator finds values by pointer. It holds the part last found in each container, and looks on
// from there: findings come nearly in order, and thousands may lie in one array.
type locator map[value]value

// nearest is the value that a pointer leads to from v, or else the last one on its way.
func (l locator) nearest(v value, pointer string) value {
	for _, step := range strings.Split(pointer, "/")[1:] {
		part, found := l.part(v, unescapeStep.Replace(step))
		if !found {
			break
		}
		v = part
	}
	return v
}

func (l locator) part(container value, step string) (value, bool) {
	for _, start := range []value{l[container], container.first()} {
		for part := start; part.exists(); part = part.next() {
			if part.step() == step {
				l[container] = part
				return part, true
			}
		}
	}
	return value{}, false
}
