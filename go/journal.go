package outcomecontract

import "strings"

// Journal is a whole file of Zi's: a header, and an entry on each further line.
type Journal struct {
	Header  JournalHeader
	Entries []Entry
}

// Entry is a line of a journal: an *OperationOutcome, or a *JournalEntry of any other type.
type Entry interface {
	// link gives the entry's id and its parent's.
	link() (id string, parent *string)
}

func (o *OperationOutcome) link() (string, *string) { return o.ID, o.ParentID }
func (e *JournalEntry) link() (string, *string)     { return e.ID, e.ParentID }

// Outcomes gives the entries that are operation outcomes.
func (j *Journal) Outcomes() []*OperationOutcome {
	var outcomes []*OperationOutcome
	for _, entry := range j.Entries {
		if outcome, is := entry.(*OperationOutcome); is {
			outcomes = append(outcomes, outcome)
		}
	}
	return outcomes
}

// lines walks the lines that are not blank, each with its ending. Only LF ends one.
type lines struct {
	line, rest string
	number     int
}

func (l *lines) advance() bool {
	for l.rest != "" {
		end := strings.IndexByte(l.rest, '\n') + 1
		if end == 0 {
			end = len(l.rest)
		}
		l.line, l.rest = l.rest[:end], l.rest[end:]
		l.number++
		if !isBlank(l.line) {
			return true
		}
	}
	return false
}

func startsWithHeader(text string) bool {
	all, r := lines{rest: text}, newReader()
	defer r.release()
	if !all.advance() {
		return false
	}
	first, _ := r.read(all.line)
	return detect(first) == ContractJournal
}

func isHeader(v value) bool { return v.get("type").isText("session") }

// journal checks a text that is not blank, from a file of this size.
func (j *job) journal(text string, size int) *Journal {
	journal, all := new(Journal), lines{rest: text}
	all.advance()
	root, fault := j.read(all.line)
	var found []finding
	if fault != nil {
		found = append(found, *fault)
	} else if !isHeader(root) {
		found = append(found, say.journalHeaderMissing(""))
	} else if foreign := journal.Header.limit(root); foreign != nil {
		j.stop(inOrder([]finding{*foreign}, root)[0], all.line, all.number)
		return nil
	} else {
		found = j.findings(documentTypes["journal-header"], &journal.Header, root)
	}
	j.add(found, all.line, all.number)

	links := newChain(len(found) == 0)
	for all.advance() {
		entry, found := j.entry(all.line, links)
		j.add(found, all.line, all.number)
		if entry != nil && j.parses {
			journal.Entries = append(journal.Entries, entry)
		}
	}
	if size > MaxZiJournalBytes {
		j.add([]finding{say.journalTooLarge("", size)}, "", 1)
	}
	return journal
}

// entry checks a line after the header. The entry is nil if the line holds none.
func (j *job) entry(line string, links *chain) (Entry, []finding) {
	root, fault := j.read(line)
	if fault == nil && isHeader(root) {
		fault = say.journalHeaderSecond("").ref()
	}
	if fault != nil {
		links.skip()
		isCut := fault.code == CodeJSONSyntax || fault.code == CodeJSONEncoding
		if isCut && !strings.HasSuffix(line, "\n") {
			return nil, []finding{say.journalTornLine("")}
		}
		return nil, []finding{*fault}
	}
	doctype := documentTypes["journal-entry"]
	if root.get("type").isText("operation_outcome") {
		doctype = documentTypes[string(ContractOperationOutcome)]
	}
	entry := doctype.newModel().(Entry)
	found := j.findings(doctype, entry, root)
	return entry, inOrder(append(links.add(entry, found), found...), root)
}
