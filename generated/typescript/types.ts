// Generated from schemas/ by `nox -s generate`. Do not edit.

/** Whether other people can see what an action does. */
export type Effect = "private" | "others";

/** done: it happened. queued: accepted, not performed yet. planned: a dry run. needs-human: only a person can go on. uncertain: it may have happened. refused: checked and not done. failed: tried and proven not done. */
export type State = "done" | "queued" | "planned" | "needs-human" | "uncertain" | "refused" | "failed";

/** Who can see an action's effect. */
export interface Audience {
  /** True when nobody but the caller can see it. */
  only: boolean;
  /** Who can see it, in particular rather than in general. */
  who: string;
}

/** The thing that an action works on. */
export interface Target {
  /** What sort of thing it is, such as conversation. */
  kind: string;
  /** The reference that the tool takes back. */
  id: string;
  /** Its name, for a person. */
  name?: string;
}

/** The check that an effect holds, made apart from the transport's answer. */
export interface Postcondition {
  /** Whether a check was made. */
  checked: boolean;
  /** What the check found; null while the effect cannot be observed. */
  holds: boolean | null;
  /** What was read, or why nothing was. */
  how: string;
}

/** The durable record of a request. */
export interface Receipt {
  /** The id that finds the request again. */
  id: string;
  /** When it was made, as an RFC 3339 time. Other text gets a warning. */
  at: string;
  /** Who made it. */
  by: string;
  /** Why it was made. Required when other people can see the effect. */
  why: string | null;
}

/** One valid next action. */
export interface NextStep {
  /** The exact command to run. */
  command: string;
  /** Why one would run it. */
  why: string;
  /** Present, and true, when the command works only in a checkout of the tool's source. */
  sourceCheckout?: true;
}

/** Why an action was refused or failed. */
export interface ActionError {
  /** A stable name for the cause. */
  code: string;
  /** The exit code that a command gives for it. */
  exit: number;
  /** What the error is about. */
  thing: string;
  /** What is wrong with it. */
  problem: string;
  /** What to do about it, or null. */
  fix: string | null;
  /** The thing, the problem and the fix as one line. */
  message: string;
}

/** Why only a person can go on, and how to resume. */
export interface Human {
  /** What the person must do. */
  reason: string;
  /** The step to run once they have. */
  resume: NextStep;
}

/** What became of an action, in Ouro's outcome/1 format. The action.* rules say what each state requires. Other top-level keys carry the action's results. */
export interface ActionOutcome {
  /** The format and its version. */
  ax: "outcome/1";
  /** The action's name, such as message.send. */
  action: string;
  /** Whether other people can see what the action does. */
  effect: "private" | "others";
  /** Who can see it. */
  audience: Audience;
  /** What was acted on, or null. */
  target: Target | null;
  /** What became of the action. */
  state: "done" | "queued" | "planned" | "needs-human" | "uncertain" | "refused" | "failed";
  /** What happened, in a sentence for a person. */
  summary: string;
  /** Whether the effect was checked, and what the check found. */
  postcondition: Postcondition;
  /** The durable record of the request, or null. */
  receipt: Receipt | null;
  /** Exact commands that are worth running next. */
  next: Array<NextStep>;
  /** Why the action was refused or failed. Leave it out otherwise; it is never null. */
  error?: ActionError;
  /** What only a person can do. Required in the state needs-human. */
  human?: Human;
}

/** How an operation ended. */
export type Result = "succeeded" | "failed" | "cancelled";

/** The terminal record of one operation, in Zi's format. No other keys are allowed. */
export interface OperationOutcome {
  /** Marks the record as an operation outcome. */
  type: "operation_outcome";
  /** Identifies this entry in its journal. */
  id: string;
  /** The id of the journal entry before this one; null for the first. */
  parentId: string | null;
  /** When the entry was appended. */
  timestamp: string;
  /** Identifies the operation; a journal holds one outcome for each. Its length limit counts UTF-8 bytes. */
  operationId: string;
  /** The family of operations that the producer owns, such as shell. */
  capability: string;
  /** What was done within the capability, such as background_task. */
  operation: string;
  /** How the operation ended. */
  result: "succeeded" | "failed" | "cancelled";
  /** How long the operation took, in milliseconds. */
  durationMs: number;
  /** Any JSON value, null included, whose meaning belongs to the producer. The operation.evidence-* rules bound its size. Keep secrets out of it. */
  evidence: unknown;
}

/** The first line of a journal. It is not part of the chain, and other keys are ignored. */
export interface JournalHeader {
  /** Marks the line as a journal's header. */
  type: "session";
  /** The journal format's version. */
  version: 1 | 2;
  /** Identifies the journal, which Zi calls a session. */
  id: string;
  /** When the journal was created. */
  timestamp: string;
  /** The project folder that the journal belongs to. */
  cwd: string;
}

/** The entry types, besides operation_outcome, that Zi reads at revision 4b22064a or 4ccf4f74. */
export type EntryType = "message" | "model_change" | "thinking_level_change" | "retry" | "compaction" | "custom" | "custom_message" | "work_plan" | "subagent" | "background_task_result" | "subagent_work_result" | "agent_spawn_reserved" | "agent_spawn_committed" | "agent_spawn_aborted" | "agent_turn_reserved" | "agent_turn_started" | "agent_turn_settled" | "agent_mail_queued" | "agent_mail_delivered" | "agent_completion_delivered";

/** A journal line that is not an operation outcome. Only its place in the chain is checked; its other keys are its payload. */
export interface JournalEntry {
  /** What the entry holds. A type that EntryType does not list gets the warning journal.unknown-type. */
  type: string;
  /** Identifies this entry in its journal. */
  id: string;
  /** The id of the journal entry before this one; null for the first. */
  parentId: string | null;
  /** When the entry was appended. */
  timestamp: string;
}

/** What started a Segment. */
export interface Trigger {
  /** Correction means that the prior sibling missed its goal, so the root and a first child are always New. */
  kind: "New" | "Correction";
  /** Who started it. */
  source: "user" | "agent" | "subagent";
}

/** What a Segment set out to do. */
export interface Goal {
  /** The goal, in a sentence. */
  text: string;
  /** Plan for finding out or deciding, Action for changing something. */
  kind: "Plan" | "Action";
}

/** Whether a Segment met its own goal. */
export interface SegmentOutcome {
  /** The verdict. */
  kind: "Success" | "Failure";
  /** Why, in one short clause. Required on a Success too. */
  explanation: string;
}

/** Measurements of a Segment. Each may be missing or null. */
export interface SegmentMeta {
  /** The ids of the first and the last transcript event in the Segment. */
  event_range?: [string, string] | null;
  /** Seconds from its first event to its last. */
  wall_clock_s?: number | null;
  /** Tokens that the model read. */
  tokens_in?: number | null;
  /** Tokens that the model wrote. */
  tokens_out?: number | null;
  /** The model that did the work. */
  model?: string | null;
}

/** One coherent unit of an agent's work, in Zimmer's format: what triggered it, its goal and its outcome. The root Segment is the whole transcript. Other keys are ignored. */
export interface Segment {
  /** The Segment's position: S0 for the root, then the parent's id, a dot and the index from 0, as in S0.1.0. */
  id: string;
  /** What started this Segment. */
  trigger: Trigger;
  /** What this Segment set out to do. */
  goal: Goal;
  /** Whether it met its own goal. A child's Failure does not change its parent's outcome. */
  outcome: SegmentOutcome;
  /** Measurements, where they are known. */
  meta?: SegmentMeta | null;
  /** The Segments inside this one, in order. Missing, null or empty for a leaf. */
  children?: Array<Segment> | null;
}

/** A Segment tree with the session that it describes: what Zimmer's save takes. Other keys are ignored. */
export interface Analysis {
  /** The archived session that was analyzed: its id (a number, or a string of digits) or its slug. */
  session_id: number | string;
  /** The session that produced the analysis. */
  analyzer_session_id?: number | null;
  /** The version of the Segment format. */
  schema_version?: "1";
  /** The Segment that covers the whole transcript. */
  root: Segment;
  /** The analyzer's remarks on the analysis as a whole. */
  notes?: string | null;
}

/** How much a finding matters. */
export type Severity = "error" | "warning";

/** One finding about a document. */
export interface Problem {
  /** The rule's stable code, as the catalogue lists it. */
  code: string;
  /** An error makes the document invalid; a warning does so only in a strict check. */
  severity: "error" | "warning";
  /** Where it is, as an RFC 6901 JSON Pointer. For a missing key, where the key belongs. In a journal, it starts at the entry's line. */
  pointer: string;
  /** What was found and what was expected. */
  message: string;
  /** The file that the document was read from. */
  source?: string;
  /** The line, from 1, when the document was read from text. */
  line?: number;
  /** The column, from 1, in code points. */
  column?: number;
}

/** The verdict on some input. The verdict and the counts always cover all of it. */
export interface Validation {
  /** True when at least one document was checked and nothing failed. */
  ok: boolean;
  /** How many documents were checked. A whole journal is one. */
  documents: number;
  /** How many of them are invalid. */
  invalid: number;
  /** The findings, in the order of the input. */
  problems: Array<Problem>;
  /** How many more problems there were past the most that was asked for. */
  omitted: number;
  /** How many documents were not checked, because the rule that stopped their check is ignored. Absent if none. */
  skipped?: number;
  /** How many problems were left out, because their rules are ignored. Absent if none. */
  ignored?: number;
  /** How many problems were left out, because a baseline accepts them. Absent if none. */
  baselined?: number;
}
