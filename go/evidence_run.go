package outcomecontract

// An evidenceRun is the checking of one outcome's evidence.
type evidenceRun struct {
	checks  []evidenceCheck
	results map[checkedValue][]evidenceFault
	// The members of each wide object met so far, by key.
	indexes map[value]map[string]value
}

type checkedValue struct {
	check int64
	value value
}

func (r *evidenceRun) check(index int64, v value) (faults []evidenceFault) {
	check, key := &r.checks[index], checkedValue{index, v}
	isKept := check.Recursive && (v.is(kindObject) || v.is(kindArray))
	if isKept {
		if known, has := r.results[key]; has {
			return known
		}
	}
	for at := range check.Steps {
		if step := &check.Steps[at]; step.On == "" || isOfType(v, step.On) {
			faults = r.take(step, v, faults)
		}
	}
	if isKept {
		if r.results == nil {
			r.results = map[checkedValue][]evidenceFault{}
		}
		faults = distinct(faults)
		r.results[key] = faults
	}
	return faults
}

// member is object.get, for a schema that may look up hundreds of keys in one object.
func (r *evidenceRun) member(object value, key string) value {
	const mostScanned = 16
	index, isWide := r.indexes[object]
	if !isWide && object.size() <= mostScanned {
		return object.get(key)
	}
	if !isWide {
		index = map[string]value{}
		for each := object.first(); each.exists(); each = each.next() {
			index[each.key()] = each
		}
		if r.indexes == nil {
			r.indexes = map[value]map[string]value{}
		}
		r.indexes[object] = index
	}
	return index[key]
}

func (r *evidenceRun) passes(index int64, v value) bool { return len(r.check(index, v)) == 0 }

func (r *evidenceRun) countPassing(index int64, array value) (count float64) {
	for item := array.first(); item.exists(); item = item.next() {
		if r.passes(index, item) {
			count++
		}
	}
	return count
}

// distinct keeps the first fault at each place.
func distinct(faults []evidenceFault) (kept []evidenceFault) {
	seen := map[evidencePlace]bool{}
	for _, fault := range faults {
		if !seen[fault.evidencePlace] {
			seen[fault.evidencePlace] = true
			kept = append(kept, fault)
		}
	}
	return kept
}
