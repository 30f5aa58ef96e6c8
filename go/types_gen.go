// Code generated from schemas/ by `nox -s generate`. DO NOT EDIT.

package outcomecontract

import (
	"encoding/json"
)

// Audience: Who can see an action's effect.
type Audience struct {
	// True when nobody but the caller can see it.
	Only bool `json:"only"`

	// Who can see it, in particular rather than in general.
	Who string `json:"who"`
}

// MarshalJSON writes only the keys that are present.
func (m Audience) MarshalJSON() ([]byte, error) {
	return MarshalModel(m)
}

// UnmarshalJSON matches keys exactly. It does not validate.
func (m *Audience) UnmarshalJSON(data []byte) error {
	return UnmarshalModel(data, m)
}

// Target: The thing that an action works on.
type Target struct {
	// What sort of thing it is, such as conversation.
	Kind string `json:"kind"`

	// The reference that the tool takes back.
	ID string `json:"id"`

	// Its name, for a person.
	Name *string `json:"name,omitempty"`
}

// MarshalJSON writes only the keys that are present.
func (m Target) MarshalJSON() ([]byte, error) {
	return MarshalModel(m)
}

// UnmarshalJSON matches keys exactly. It does not validate.
func (m *Target) UnmarshalJSON(data []byte) error {
	return UnmarshalModel(data, m)
}

// Postcondition: The check that an effect holds, made apart from the transport's answer.
type Postcondition struct {
	// Whether a check was made.
	Checked bool `json:"checked"`

	// What the check found; null while the effect cannot be observed.
	Holds *bool `json:"holds"`

	// What was read, or why nothing was.
	How string `json:"how"`
}

// MarshalJSON writes only the keys that are present.
func (m Postcondition) MarshalJSON() ([]byte, error) {
	return MarshalModel(m)
}

// UnmarshalJSON matches keys exactly. It does not validate.
func (m *Postcondition) UnmarshalJSON(data []byte) error {
	return UnmarshalModel(data, m)
}

// Receipt: The durable record of a request.
type Receipt struct {
	// The id that finds the request again.
	ID string `json:"id"`

	// When it was made, as an RFC 3339 time. Other text gets a warning.
	At string `json:"at"`

	// Who made it.
	By string `json:"by"`

	// Why it was made. Required when other people can see the effect.
	Why *string `json:"why"`
}

// MarshalJSON writes only the keys that are present.
func (m Receipt) MarshalJSON() ([]byte, error) {
	return MarshalModel(m)
}

// UnmarshalJSON matches keys exactly. It does not validate.
func (m *Receipt) UnmarshalJSON(data []byte) error {
	return UnmarshalModel(data, m)
}

// NextStep: One valid next action.
type NextStep struct {
	// The exact command to run.
	Command string `json:"command"`

	// Why one would run it.
	Why string `json:"why"`

	// Present, and true, when the command works only in a checkout of the tool's source.
	SourceCheckout bool `json:"sourceCheckout,omitempty"`
}

// MarshalJSON writes only the keys that are present.
func (m NextStep) MarshalJSON() ([]byte, error) {
	return MarshalModel(m)
}

// UnmarshalJSON matches keys exactly. It does not validate.
func (m *NextStep) UnmarshalJSON(data []byte) error {
	return UnmarshalModel(data, m)
}

// ActionError: Why an action was refused or failed.
type ActionError struct {
	// A stable name for the cause.
	Code string `json:"code"`

	// The exit code that a command gives for it.
	Exit int64 `json:"exit"`

	// What the error is about.
	Thing string `json:"thing"`

	// What is wrong with it.
	Problem string `json:"problem"`

	// What to do about it, or null.
	Fix *string `json:"fix"`

	// The thing, the problem and the fix as one line.
	Message string `json:"message"`
}

// MarshalJSON writes only the keys that are present.
func (m ActionError) MarshalJSON() ([]byte, error) {
	return MarshalModel(m)
}

// UnmarshalJSON matches keys exactly. It does not validate.
func (m *ActionError) UnmarshalJSON(data []byte) error {
	return UnmarshalModel(data, m)
}

// Human: Why only a person can go on, and how to resume.
type Human struct {
	// What the person must do.
	Reason string `json:"reason"`

	// The step to run once they have.
	Resume NextStep `json:"resume"`
}

// MarshalJSON writes only the keys that are present.
func (m Human) MarshalJSON() ([]byte, error) {
	return MarshalModel(m)
}

// UnmarshalJSON matches keys exactly. It does not validate.
func (m *Human) UnmarshalJSON(data []byte) error {
	return UnmarshalModel(data, m)
}

// ActionOutcome: What became of an action, in Ouro's outcome/1 format. The action.* rules say what
// each state requires. Other top-level keys carry the action's results.
type ActionOutcome struct {
	// The format and its version.
	Ax string `json:"ax"`

	// The action's name, such as message.send.
	Action string `json:"action"`

	// Whether other people can see what the action does.
	Effect Effect `json:"effect"`

	// Who can see it.
	Audience Audience `json:"audience"`

	// What was acted on, or null.
	Target *Target `json:"target"`

	// What became of the action.
	State State `json:"state"`

	// What happened, in a sentence for a person.
	Summary string `json:"summary"`

	// Whether the effect was checked, and what the check found.
	Postcondition Postcondition `json:"postcondition"`

	// The durable record of the request, or null.
	Receipt *Receipt `json:"receipt"`

	// Exact commands that are worth running next.
	Next []NextStep `json:"next"`

	// Why the action was refused or failed. Leave it out otherwise; it is never null.
	Error *ActionError `json:"error,omitempty"`

	// What only a person can do. Required in the state needs-human.
	Human *Human `json:"human,omitempty"`

	// Extra holds its other keys.
	Extra map[string]json.RawMessage `json:"-"`
}

// MarshalJSON writes only the keys that are present.
func (m ActionOutcome) MarshalJSON() ([]byte, error) {
	return MarshalModel(m)
}

// UnmarshalJSON matches keys exactly. It does not validate.
func (m *ActionOutcome) UnmarshalJSON(data []byte) error {
	return UnmarshalModel(data, m)
}

// OperationOutcome: The terminal record of one operation, in Zi's format. No other keys are
// allowed.
type OperationOutcome struct {
	// Marks the record as an operation outcome.
	Type string `json:"type"`

	// Identifies this entry in its journal.
	ID string `json:"id"`

	// The id of the journal entry before this one; null for the first.
	ParentID *string `json:"parentId"`

	// When the entry was appended.
	Timestamp string `json:"timestamp"`

	// Identifies the operation; a journal holds one outcome for each. Its length limit counts UTF-8
	// bytes.
	OperationID string `json:"operationId"`

	// The family of operations that the producer owns, such as shell.
	Capability string `json:"capability"`

	// What was done within the capability, such as background_task.
	Operation string `json:"operation"`

	// How the operation ended.
	Result Result `json:"result"`

	// How long the operation took, in milliseconds.
	DurationMs int64 `json:"durationMs"`

	// Any JSON value, null included, whose meaning belongs to the producer. The operation.evidence-*
	// rules bound its size. Keep secrets out of it.
	Evidence json.RawMessage `json:"evidence"`
}

// MarshalJSON writes only the keys that are present.
func (m OperationOutcome) MarshalJSON() ([]byte, error) {
	return MarshalModel(m)
}

// UnmarshalJSON matches keys exactly. It does not validate.
func (m *OperationOutcome) UnmarshalJSON(data []byte) error {
	return UnmarshalModel(data, m)
}

// JournalHeader: The first line of a journal. It is not part of the chain, and other keys are
// ignored.
type JournalHeader struct {
	// Marks the line as a journal's header.
	Type string `json:"type"`

	// The journal format's version.
	Version int64 `json:"version"`

	// Identifies the journal, which Zi calls a session.
	ID string `json:"id"`

	// When the journal was created.
	Timestamp string `json:"timestamp"`

	// The project folder that the journal belongs to.
	Cwd string `json:"cwd"`

	// Extra holds its other keys.
	Extra map[string]json.RawMessage `json:"-"`
}

// MarshalJSON writes only the keys that are present.
func (m JournalHeader) MarshalJSON() ([]byte, error) {
	return MarshalModel(m)
}

// UnmarshalJSON matches keys exactly. It does not validate.
func (m *JournalHeader) UnmarshalJSON(data []byte) error {
	return UnmarshalModel(data, m)
}

// JournalEntry: A journal line that is not an operation outcome. Only its place in the chain is
// checked; its other keys are its payload.
type JournalEntry struct {
	// What the entry holds. A type that EntryType does not list gets the warning journal.unknown-type.
	Type string `json:"type"`

	// Identifies this entry in its journal.
	ID string `json:"id"`

	// The id of the journal entry before this one; null for the first.
	ParentID *string `json:"parentId"`

	// When the entry was appended.
	Timestamp string `json:"timestamp"`

	// Extra holds its other keys.
	Extra map[string]json.RawMessage `json:"-"`
}

// MarshalJSON writes only the keys that are present.
func (m JournalEntry) MarshalJSON() ([]byte, error) {
	return MarshalModel(m)
}

// UnmarshalJSON matches keys exactly. It does not validate.
func (m *JournalEntry) UnmarshalJSON(data []byte) error {
	return UnmarshalModel(data, m)
}

// Trigger: What started a Segment.
type Trigger struct {
	// Correction means that the prior sibling missed its goal, so the root and a first child are always
	// New.
	Kind TriggerKind `json:"kind"`

	// Who started it.
	Source TriggerSource `json:"source"`
}

// MarshalJSON writes only the keys that are present.
func (m Trigger) MarshalJSON() ([]byte, error) {
	return MarshalModel(m)
}

// UnmarshalJSON matches keys exactly. It does not validate.
func (m *Trigger) UnmarshalJSON(data []byte) error {
	return UnmarshalModel(data, m)
}

// Goal: What a Segment set out to do.
type Goal struct {
	// The goal, in a sentence.
	Text string `json:"text"`

	// Plan for finding out or deciding, Action for changing something.
	Kind GoalKind `json:"kind"`
}

// MarshalJSON writes only the keys that are present.
func (m Goal) MarshalJSON() ([]byte, error) {
	return MarshalModel(m)
}

// UnmarshalJSON matches keys exactly. It does not validate.
func (m *Goal) UnmarshalJSON(data []byte) error {
	return UnmarshalModel(data, m)
}

// SegmentOutcome: Whether a Segment met its own goal.
type SegmentOutcome struct {
	// The verdict.
	Kind SegmentOutcomeKind `json:"kind"`

	// Why, in one short clause. Required on a Success too.
	Explanation string `json:"explanation"`
}

// MarshalJSON writes only the keys that are present.
func (m SegmentOutcome) MarshalJSON() ([]byte, error) {
	return MarshalModel(m)
}

// UnmarshalJSON matches keys exactly. It does not validate.
func (m *SegmentOutcome) UnmarshalJSON(data []byte) error {
	return UnmarshalModel(data, m)
}

// SegmentMeta: Measurements of a Segment. Each may be missing or null.
type SegmentMeta struct {
	// The ids of the first and the last transcript event in the Segment.
	EventRange Optional[[2]string] `json:"event_range,omitempty"`

	// Seconds from its first event to its last.
	WallClockS Optional[float64] `json:"wall_clock_s,omitempty"`

	// Tokens that the model read.
	TokensIn Optional[int64] `json:"tokens_in,omitempty"`

	// Tokens that the model wrote.
	TokensOut Optional[int64] `json:"tokens_out,omitempty"`

	// The model that did the work.
	Model Optional[string] `json:"model,omitempty"`
}

// MarshalJSON writes only the keys that are present.
func (m SegmentMeta) MarshalJSON() ([]byte, error) {
	return MarshalModel(m)
}

// UnmarshalJSON matches keys exactly. It does not validate.
func (m *SegmentMeta) UnmarshalJSON(data []byte) error {
	return UnmarshalModel(data, m)
}

// Segment: One coherent unit of an agent's work, in Zimmer's format: what triggered it, its goal
// and its outcome. The root Segment is the whole transcript. Other keys are ignored.
type Segment struct {
	// The Segment's position: S0 for the root, then the parent's id, a dot and the index from 0, as in
	// S0.1.0.
	ID string `json:"id"`

	// What started this Segment.
	Trigger Trigger `json:"trigger"`

	// What this Segment set out to do.
	Goal Goal `json:"goal"`

	// Whether it met its own goal. A child's Failure does not change its parent's outcome.
	Outcome SegmentOutcome `json:"outcome"`

	// Measurements, where they are known.
	Meta Optional[*SegmentMeta] `json:"meta,omitempty"`

	// The Segments inside this one, in order. Missing, null or empty for a leaf.
	Children Optional[[]Segment] `json:"children,omitempty"`
}

// MarshalJSON writes only the keys that are present.
func (m Segment) MarshalJSON() ([]byte, error) {
	return MarshalModel(m)
}

// UnmarshalJSON matches keys exactly. It does not validate.
func (m *Segment) UnmarshalJSON(data []byte) error {
	return UnmarshalModel(data, m)
}

// Analysis: A Segment tree with the session that it describes: what Zimmer's save takes. Other keys
// are ignored.
type Analysis struct {
	// The archived session that was analyzed: its id (a number, or a string of digits) or its slug.
	SessionID any `json:"session_id"`

	// The session that produced the analysis.
	AnalyzerSessionID Optional[int64] `json:"analyzer_session_id,omitempty"`

	// The version of the Segment format.
	SchemaVersion string `json:"schema_version,omitempty"`

	// The Segment that covers the whole transcript.
	Root Segment `json:"root"`

	// The analyzer's remarks on the analysis as a whole.
	Notes Optional[string] `json:"notes,omitempty"`
}

// MarshalJSON writes only the keys that are present.
func (m Analysis) MarshalJSON() ([]byte, error) {
	return MarshalModel(m)
}

// UnmarshalJSON matches keys exactly. It does not validate.
func (m *Analysis) UnmarshalJSON(data []byte) error {
	return UnmarshalModel(data, m)
}

// Problem: One finding about a document.
type Problem struct {
	// The rule's stable code, as the catalogue lists it.
	Code string `json:"code"`

	// An error makes the document invalid; a warning does so only in a strict check.
	Severity Severity `json:"severity"`

	// Where it is, as an RFC 6901 JSON Pointer. For a missing key, where the key belongs. In a journal,
	// it starts at the entry's line.
	Pointer string `json:"pointer"`

	// What was found and what was expected.
	Message string `json:"message"`

	// The file that the document was read from.
	Source *string `json:"source,omitempty"`

	// The line, from 1, when the document was read from text.
	Line int64 `json:"line,omitempty"`

	// The column, from 1, in code points.
	Column int64 `json:"column,omitempty"`
}

// MarshalJSON writes only the keys that are present.
func (m Problem) MarshalJSON() ([]byte, error) {
	return MarshalModel(m)
}

// UnmarshalJSON matches keys exactly. It does not validate.
func (m *Problem) UnmarshalJSON(data []byte) error {
	return UnmarshalModel(data, m)
}

// Validation: The verdict on some input. The verdict and the counts always cover all of it.
type Validation struct {
	// True when at least one document was checked and nothing failed.
	OK bool `json:"ok"`

	// How many documents were checked. A whole journal is one.
	Documents int64 `json:"documents"`

	// How many of them are invalid.
	Invalid int64 `json:"invalid"`

	// The findings, in the order of the input.
	Problems []Problem `json:"problems"`

	// How many more problems there were past the most that was asked for.
	Omitted int64 `json:"omitted"`

	// How many documents were not checked, because the rule that stopped their check is ignored. Absent
	// if none.
	Skipped int64 `json:"skipped,omitempty"`

	// How many problems were left out, because their rules are ignored. Absent if none.
	Ignored int64 `json:"ignored,omitempty"`

	// How many problems were left out, because a baseline accepts them. Absent if none.
	Baselined int64 `json:"baselined,omitempty"`
}

// MarshalJSON writes only the keys that are present.
func (m Validation) MarshalJSON() ([]byte, error) {
	return MarshalModel(m)
}

// UnmarshalJSON matches keys exactly. It does not validate.
func (m *Validation) UnmarshalJSON(data []byte) error {
	return UnmarshalModel(data, m)
}

// Effect: Whether other people can see what an action does.
type Effect string

// The values of Effect.
const (
	EffectPrivate Effect = "private"
	EffectOthers  Effect = "others"
)

// State: done: it happened. queued: accepted, not performed yet. planned: a dry run. needs-human:
// only a person can go on. uncertain: it may have happened. refused: checked and not done. failed:
// tried and proven not done.
type State string

// The values of State.
const (
	StateDone       State = "done"
	StateQueued     State = "queued"
	StatePlanned    State = "planned"
	StateNeedsHuman State = "needs-human"
	StateUncertain  State = "uncertain"
	StateRefused    State = "refused"
	StateFailed     State = "failed"
)

// Result: How an operation ended.
type Result string

// The values of Result.
const (
	ResultSucceeded Result = "succeeded"
	ResultFailed    Result = "failed"
	ResultCancelled Result = "cancelled"
)

// EntryType: The entry types, besides operation_outcome, that Zi reads at revision 4b22064a or
// 4ccf4f74.
type EntryType string

// The values of EntryType.
const (
	EntryTypeMessage                  EntryType = "message"
	EntryTypeModelChange              EntryType = "model_change"
	EntryTypeThinkingLevelChange      EntryType = "thinking_level_change"
	EntryTypeRetry                    EntryType = "retry"
	EntryTypeCompaction               EntryType = "compaction"
	EntryTypeCustom                   EntryType = "custom"
	EntryTypeCustomMessage            EntryType = "custom_message"
	EntryTypeWorkPlan                 EntryType = "work_plan"
	EntryTypeSubagent                 EntryType = "subagent"
	EntryTypeBackgroundTaskResult     EntryType = "background_task_result"
	EntryTypeSubagentWorkResult       EntryType = "subagent_work_result"
	EntryTypeAgentSpawnReserved       EntryType = "agent_spawn_reserved"
	EntryTypeAgentSpawnCommitted      EntryType = "agent_spawn_committed"
	EntryTypeAgentSpawnAborted        EntryType = "agent_spawn_aborted"
	EntryTypeAgentTurnReserved        EntryType = "agent_turn_reserved"
	EntryTypeAgentTurnStarted         EntryType = "agent_turn_started"
	EntryTypeAgentTurnSettled         EntryType = "agent_turn_settled"
	EntryTypeAgentMailQueued          EntryType = "agent_mail_queued"
	EntryTypeAgentMailDelivered       EntryType = "agent_mail_delivered"
	EntryTypeAgentCompletionDelivered EntryType = "agent_completion_delivered"
)

// Severity: How much a finding matters.
type Severity string

// The values of Severity.
const (
	SeverityError   Severity = "error"
	SeverityWarning Severity = "warning"
)

// TriggerKind is one of a few words.
type TriggerKind string

// The values of TriggerKind.
const (
	TriggerKindNew        TriggerKind = "New"
	TriggerKindCorrection TriggerKind = "Correction"
)

// TriggerSource is one of a few words.
type TriggerSource string

// The values of TriggerSource.
const (
	TriggerSourceUser     TriggerSource = "user"
	TriggerSourceAgent    TriggerSource = "agent"
	TriggerSourceSubagent TriggerSource = "subagent"
)

// GoalKind is one of a few words.
type GoalKind string

// The values of GoalKind.
const (
	GoalKindPlan   GoalKind = "Plan"
	GoalKindAction GoalKind = "Action"
)

// SegmentOutcomeKind is one of a few words.
type SegmentOutcomeKind string

// The values of SegmentOutcomeKind.
const (
	SegmentOutcomeKindSuccess SegmentOutcomeKind = "Success"
	SegmentOutcomeKindFailure SegmentOutcomeKind = "Failure"
)
