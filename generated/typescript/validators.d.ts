// Generated from schemas/ by `nox -s generate`. Do not edit.

export function ActionOutcome(value: unknown): boolean;
export function OperationOutcome(value: unknown): boolean;
export function JournalHeader(value: unknown): boolean;
export function JournalEntry(value: unknown): boolean;
export function Analysis(value: unknown): boolean;
export function Segment(value: unknown): boolean;
