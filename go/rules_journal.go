package outcomecontract

// limit says why a file with this header is not checked further: it is in another format.
func (*JournalHeader) limit(header value) *finding {
	version := header.get("version")
	number, isInteger := version.int64()
	switch {
	case !version.is(kindNumber) || version.overflows():
		return nil // The shape check says what is wrong with it.
	case isInteger && contains(journalVersions, int(number)):
		return nil
	case isInteger && number == 3:
		return say.journalVersionPi("/version", oneOf(journalVersions)).ref()
	}
	return say.journalVersionOther("/version", version, oneOf(journalVersions)).ref()
}

func (e *JournalEntry) rules(value) []finding {
	if contains(entryTypes, e.Type) {
		return nil
	}
	hint := didYouMean(e.Type, append([]string{"operation_outcome"}, entryTypes...))
	return []finding{say.journalUnknownType("/type", e.Type, hint)}
}

// A chain is a journal's entries so far.
type chain struct {
	ids, operationIDs map[string]struct{}
	// The id that the next entry must name, which is nil for the first. It is not known after a
	// line whose own id could not be read.
	last      *string
	knowsLast bool
}

func newChain(headerIsSound bool) *chain {
	return &chain{ids: map[string]struct{}{}, operationIDs: map[string]struct{}{}, knowsLast: headerIsSound}
}

// skip passes a line that holds no entry.
func (c *chain) skip() { c.knowsLast = false }

// add takes the next entry, and says what is wrong with its place. A field with a fault of shape
// among the entry's own findings is not judged.
func (c *chain) add(entry Entry, own []finding) (found []finding) {
	isSound := func(pointer string) bool {
		for _, each := range own {
			if (each.pointer == pointer || each.pointer == "") && contains(shapeCodes, each.code) {
				return false
			}
		}
		return true
	}
	id, parent := entry.link()
	expected, wasKnown := c.last, c.knowsLast
	c.last, c.knowsLast = &id, isSound("/id")
	if c.knowsLast && repeats(c.ids, id) {
		return []finding{say.journalRepeatedID("/id", id)}
	}
	switch {
	case !wasKnown || !isSound("/parentId"):
	case expected == nil && parent != nil:
		found = append(found, say.journalChainFirst("/parentId", parent))
	case expected != nil && (parent == nil || *parent != *expected):
		found = append(found, say.journalChainLater("/parentId", parent, expected))
	}
	outcome, isOutcome := entry.(*OperationOutcome)
	if isOutcome && isSound("/operationId") && repeats(c.operationIDs, outcome.OperationID) {
		found = append(found, say.journalRepeatedOperation("/operationId", outcome.OperationID))
	}
	return found
}

// repeats adds an id to those seen, and reports whether it was there already.
func repeats(seen map[string]struct{}, id string) bool {
	before := len(seen)
	seen[id] = struct{}{}
	return len(seen) == before
}
