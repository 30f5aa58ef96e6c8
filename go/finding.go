package outcomecontract

import (
	"sort"
	"strings"
)

// A finding is a problem before it has been weighed and given its line.
type finding struct {
	code             Code
	pointer, message string
	// Another field that the rule read. If that is malformed, the finding is dropped.
	restsOn string
	// Where it is in the text that was read, if hasPlace.
	offset   int
	hasPlace bool
}

// A message is one of the catalogue's that takes nothing but a pointer.
type message func(pointer string) finding

func (f finding) placed(offset int) finding {
	f.offset, f.hasPlace = offset, true
	return f
}

func (f finding) restingOn(pointer string) finding {
	f.restsOn = pointer
	return f
}

func (f finding) ref() *finding { return &f }

// inOrder places the findings in a document, and sorts them by place. A missing key is placed at
// the object that lacks it.
func inOrder(findings []finding, document value) []finding {
	seen := locator{}
	for index, found := range findings {
		if !found.hasPlace {
			findings[index] = found.placed(int(seen.nearest(document, found.pointer).node().start))
		}
	}
	if len(findings) > 1 {
		sort.SliceStable(findings, func(a, b int) bool { return findings[a].offset < findings[b].offset })
	}
	return findings
}

// withUnaffected adds to the faults those findings that depend on no field at or below a fault.
func withUnaffected(faults, findings []finding) []finding {
	if len(faults) == 0 || len(findings) == 0 {
		return append(faults, findings...)
	}
	faulted := make(map[string]bool, len(faults))
	for _, fault := range faults {
		faulted[fault.pointer] = true
	}
	isSound := func(pointer string) bool {
		for pointer != "" && !faulted[pointer] {
			pointer = pointer[:strings.LastIndexByte(pointer, '/')]
		}
		return pointer == ""
	}
	for _, found := range findings {
		if isSound(found.pointer) && isSound(found.restsOn) {
			faults = append(faults, found)
		}
	}
	return faults
}

func contains[Item comparable](list []Item, wanted Item) bool {
	for _, item := range list {
		if item == wanted {
			return true
		}
	}
	return false
}
