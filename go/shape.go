package outcomecontract

// Looking for misspellings is slow, so it is done among this many of an object's keys.
const keysCompared = 50

// faults collects what the generated shape checks find.
type faults []finding

// A field is a key that an object's schema names.
type field struct {
	key                string
	required, nullable bool
}

// add records a value's fault. A number past a double's range is that fault, whatever it fails.
func (f *faults) add(v value, found finding) {
	if v.overflows() {
		found = say.jsonNumberRange("")
	}
	found.pointer = v.pointer()
	*f = append(*f, found.placed(int(v.node().start)))
}

func (f *faults) wrongType(v value, expected string) {
	if v.is(kindString) {
		f.add(v, say.schemaTypeString("", v, expected))
	} else {
		f.add(v, say.schemaTypeOther("", show(v), expected))
	}
}

func (f *faults) wrongChoice(v value, choices []any) {
	f.add(v, say.schemaTypeChoice("", show(v), oneOf(choices), didYouMean(v.text(), choices)))
}

func (f *faults) missingKeys(object value, fields []field) {
	var missing []string
	for _, each := range fields {
		if each.required && !object.get(each.key).exists() {
			missing = append(missing, each.key)
		}
	}
	misspelled := map[string]string{}
	member := object.first()
	for count := 0; count < keysCompared && member.exists(); count, member = count+1, member.next() {
		if isKnown(member.key(), fields) {
			continue
		}
		if meant, found := likeliest(member.key(), missing); found {
			misspelled[meant] = member.key()
		}
	}
	for _, each := range fields {
		if !contains(missing, each.key) {
			continue
		}
		pointer := child(object.pointer(), each.key)
		found := say.schemaRequiredMissing(pointer, each.key)
		if stray, has := misspelled[each.key]; has {
			found = say.schemaRequiredMisspelled(pointer, each.key, stray)
		} else if each.nullable {
			found = say.schemaRequiredNullable(pointer, each.key)
		}
		*f = append(*f, found.placed(int(object.node().start)))
	}
}

func (f *faults) unknownKeys(object value, fields []field) {
	var unused []string
	for _, each := range fields {
		if !object.get(each.key).exists() {
			unused = append(unused, each.key)
		}
	}
	for count, member := 0, object.first(); member.exists(); count, member = count+1, member.next() {
		if isKnown(member.key(), fields) {
			continue
		}
		hint := ""
		if count < keysCompared {
			hint = didYouMean(member.key(), unused)
		}
		found := say.schemaUnknownKeyNamed(member.pointer(), member.key(), hint)
		*f = append(*f, found.placed(int(member.name().node().start)))
	}
}

func isKnown(key string, fields []field) bool {
	for _, each := range fields {
		if each.key == key {
			return true
		}
	}
	return false
}
