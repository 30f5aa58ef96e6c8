// Code generated from schemas/ by `nox -s generate`. DO NOT EDIT.

package outcomecontract

// detect gives the contract that a value means to follow, if any.
func detect(v value) Contract {
	if v.get("ax").exists() {
		return ContractActionOutcome
	}
	if v.get("type").isText("operation_outcome") {
		return ContractOperationOutcome
	}
	if v.get("type").isText("session") {
		return ContractJournal
	}
	if v.get("root").is(kindObject) {
		return ContractAnalysis
	}
	if v.get("trigger").is(kindObject) || v.get("goal").is(kindObject) {
		return ContractSegment
	}
	return Detect
}

// wrapper gives the finding for a value that wraps a document, and may bear its mark.
func wrapper(v value) *finding {
	if v.get("type").isText("operation_outcome") && v.get("outcome").exists() && v.size() <= 2 {
		return say.contractUnknownZiOutcomeEvent("").ref()
	}
	return nil
}

// nearMiss gives the one finding for a value that follows no contract. It shows none of it.
func nearMiss(v value) finding {
	if v.is(kindArray) {
		return say.contractUnknownArray("")
	}
	if !v.is(kindObject) {
		return say.contractUnknownScalar("", v)
	}
	if v.get("type").isText("session") {
		return say.contractUnknownJournalHeader("")
	}
	if v.get("type").isText("session_meta") && v.get("payload").exists() {
		return say.contractUnknownCodexLog("")
	}
	if v.get("type").exists() && v.get("sessionId").exists() || v.get("type").exists() && v.get("leafUuid").exists() || v.get("type").exists() && v.get("snapshot").exists() {
		return say.contractUnknownClaudeCodeLog("")
	}
	if v.get("type").isText("entry_appended") {
		return say.contractUnknownZiEntryEvent("")
	}
	if v.get("type").isText("session_event") {
		return say.contractUnknownZiFrame("")
	}
	if v.get("outcomes").is(kindArray) {
		return say.contractUnknownZiPage("")
	}
	if v.get("result").is(kindObject) && v.get("result").get("outcomes").exists() {
		return say.contractUnknownZiResponse("")
	}
	if v.get("outcome_analysis").is(kindObject) {
		return say.contractUnknownZimmerResponse("")
	}
	if v.get("schema").isText("outcome/1") || v.get("schema").isText("ax.outcome/1") || v.get("kind").isText("outcome/1") || v.get("kind").isText("ax.outcome/1") {
		return say.contractUnknownOldTag("")
	}
	if v.get("error").exists() && v.size() <= 1 {
		return say.contractUnknownBareError("")
	}
	return say.contractUnknownObject("")
}
