package outcomecontract

import (
	"strconv"
	"strings"
)

// Each Segment's outcome is its own: no rule here compares a child's with its parent's.

func (*Segment) limit(root value) *finding { return treeLimit(root, "") }

func (*Analysis) limit(analysis value) *finding { return treeLimit(analysis.get("root"), "/root") }

func (s *Segment) rules(value) []finding { return treeRules(s, "") }

func (a *Analysis) rules(value) []finding {
	found := treeRules(&a.Root, "/root")
	if length := codePoints(a.Notes.Value()); length > MaxNotesChars {
		found = append(found, say.segmentLongNotes("/notes", length))
	}
	return found
}

// treeLimit is the ceiling that a tree breaks, judged before its shape is known to be sound.
func treeLimit(root value, base string) *finding {
	switch count, tooDeep := countBelow(root, 1); {
	case 1+count > MaxSegments:
		return say.segmentTooMany(base).ref()
	case tooDeep:
		return say.segmentTooDeep(base).ref()
	}
	return nil
}

// countBelow counts every item of a "children" array, down to the depth limit.
func countBelow(segment value, depth int) (count int, tooDeep bool) {
	children := segment.get("children")
	if !children.is(kindArray) || depth == MaxSegmentDepth {
		return 0, children.is(kindArray) && children.first().exists()
	}
	for each := children.first(); each.exists(); each = each.next() {
		below, isDeep := countBelow(each, depth+1)
		count, tooDeep = count+1+below, tooDeep || isDeep
	}
	return count, tooDeep
}

// A treeWalk gathers the findings of a tree whose root is at the pointer base.
type treeWalk struct {
	base  string
	found []finding
}

func treeRules(root *Segment, base string) []finding {
	walk := treeWalk{base: base}
	walk.siblings([]Segment{*root}, append(make([]byte, 0, 64), 'S'))
	return walk.found
}

// flag records a finding whose pointer starts at the Segment in that position.
func (w *treeWalk) flag(position []byte, found finding) {
	// S0.1.2 is at /children/1/children/2.
	found.pointer = w.base + strings.ReplaceAll(string(position[len("S0"):]), ".", "/children/") + found.pointer
	w.found = append(w.found, found)
}

// siblings checks a run of Segments whose ids start with the prefix, and all below them.
func (w *treeWalk) siblings(run []Segment, prefix []byte) {
	const kind = "/trigger/kind"
	for index := range run {
		segment, position := &run[index], strconv.AppendInt(prefix, int64(index), 10)
		if segment.ID != string(position) {
			w.flag(position, say.segmentID("/id", segment.ID, string(position)))
		}
		switch {
		case segment.Trigger.Kind != TriggerKindCorrection:
		case string(position) == "S0":
			w.flag(position, say.segmentCorrectionFirstRoot(kind))
		case index == 0:
			w.flag(position, say.segmentCorrectionFirstChild(kind, string(position)))
		case run[index-1].Outcome.Kind == SegmentOutcomeKindSuccess:
			prior := string(prefix) + strconv.Itoa(index-1)
			w.flag(position, say.segmentCorrectionAfterSuccess(kind, string(position), prior))
		}
		if meta, has := segment.Meta.Get(); has && meta != nil {
			w.metaText(position, "/meta/event_range/0", meta.EventRange.Value()[0])
			w.metaText(position, "/meta/event_range/1", meta.EventRange.Value()[1])
			w.metaText(position, "/meta/model", meta.Model.Value())
		}
		w.siblings(segment.Children.Value(), append(position, '.'))
	}
}

func (w *treeWalk) metaText(position []byte, pointer, text string) {
	if len(text) > MaxMetaChars && codePoints(text) > MaxMetaChars {
		w.flag(position, say.segmentLongMeta(pointer, codePoints(text)))
	}
}
