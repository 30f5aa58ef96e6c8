package outcomecontract

// rules checks the id's bytes and the bounds on evidence. No message shows any of the evidence.
func (o *OperationOutcome) rules(source value) (found []finding) {
	if size := len(o.OperationID); size > MaxOperationIDBytes {
		found = append(found, say.operationIDTooLong("/operationId", size))
	}
	var evidence census
	evidence.take(source.get("evidence"), 1)
	if evidence.bytes > MaxEvidenceBytes {
		evidence = census{isExact: true}
		evidence.take(source.get("evidence"), 1)
	}
	switch {
	case evidence.values > MaxEvidenceValues:
		found = append(found, say.operationEvidenceValues("/evidence"))
	case evidence.depth > MaxEvidenceDepth:
		found = append(found, say.operationEvidenceDepth("/evidence", evidence.depth))
	case evidence.overflows:
		found = append(found, say.jsonNumberRange("/evidence"))
	case evidence.bytes > MaxEvidenceBytes:
		found = append(found, say.operationEvidenceBytes("/evidence", evidence.bytes))
	}
	return found
}

// mostNumberBytes is the longest that JSON.stringify writes a number.
const mostNumberBytes = 25

// A census is what a value holds. If it is exact, its bytes are those that JSON.stringify would
// write. If not they are at least as many, and far quicker to count.
type census struct {
	values, depth, bytes int
	overflows, isExact   bool
}

func (c *census) take(v value, depth int) {
	c.values++
	if depth > c.depth {
		c.depth = depth
	}
	if !v.is(kindArray) && !v.is(kindObject) {
		c.takeScalar(v)
		return
	}
	c.bytes += len("[]")
	for part := v.first(); part.exists() && c.values <= MaxEvidenceValues; part = part.next() {
		if v.is(kindObject) {
			c.takeScalar(part.name())
			c.bytes += len(":")
		}
		c.take(part, depth+1)
		if part.next().exists() {
			c.bytes += len(",")
		}
	}
}

func (c *census) takeScalar(v value) {
	switch {
	case v.overflows():
		c.overflows = true
	case v.is(kindNumber) && c.isExact:
		c.bytes += len(spelled(v.number()))
	case v.is(kindNumber):
		c.bytes += mostNumberBytes
	case v.node().escaped && c.isExact:
		c.bytes += len(appendQuoted(nil, v.text()))
	default:
		c.bytes += len(v.source())
	}
}
