package outcomecontract

// rules checks the id's bytes and the bounds on evidence. No message shows any of the evidence.
func (o *OperationOutcome) rules(source value) (found []finding) {
	if size := len(o.OperationID); size > MaxOperationIDBytes {
		found = append(found, say.operationIDTooLong("/operationId", size))
	}
	var evidence census
	switch evidence.take(source.get("evidence"), 1); {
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

// A census is what a value holds. Its bytes are those that JSON.stringify would write.
type census struct {
	values, depth, bytes int
	overflows            bool
}

func (c *census) take(v value, depth int) {
	if c.values++; depth > c.depth {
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
		if c.take(part, depth+1); part.next().exists() {
			c.bytes += len(",")
		}
	}
}

func (c *census) takeScalar(v value) {
	switch {
	case v.is(kindNumber):
		c.overflows = c.overflows || v.overflows()
		c.bytes += len(spelled(v.number()))
	case v.node().escaped:
		c.bytes += len(appendQuoted(nil, v.text()))
	default:
		c.bytes += len(v.source())
	}
}
