# Generated from schemas/ by `nox -s generate`. Do not edit.

from __future__ import annotations

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType, field
from outcome_contract_generated.scalars import Number, OnlyTrue

Effect: TypeAlias = Literal["private", "others"]


State: TypeAlias = Literal[
    "done", "queued", "planned", "needs-human", "uncertain", "refused", "failed"
]


class Audience(Struct, gc=False, kw_only=True, forbid_unknown_fields=True):
    """Who can see an action's effect."""

    only: bool
    who: Annotated[str, Meta(min_length=1)]


class Target(Struct, gc=False, kw_only=True, forbid_unknown_fields=True):
    """The thing that an action works on."""

    kind: Annotated[str, Meta(min_length=1)]
    id: Annotated[str, Meta(min_length=1)]
    name: str | UnsetType = UNSET


class Postcondition(Struct, gc=False, kw_only=True, forbid_unknown_fields=True):
    """The check that an effect holds, made apart from the transport's answer."""

    checked: bool
    holds: bool | None
    how: Annotated[str, Meta(min_length=1)]


class Receipt(Struct, gc=False, kw_only=True, forbid_unknown_fields=True):
    """The durable record of a request."""

    id: Annotated[str, Meta(min_length=1)]
    at: Annotated[str, Meta(min_length=1)]
    by: Annotated[str, Meta(min_length=1)]
    why: str | None


class NextStep(Struct, gc=False, kw_only=True, forbid_unknown_fields=True):
    """One valid next action."""

    command: Annotated[str, Meta(min_length=1)]
    why: Annotated[str, Meta(min_length=1)]
    source_checkout: OnlyTrue | UnsetType = field(name="sourceCheckout", default=UNSET)


class ActionError(Struct, gc=False, kw_only=True, forbid_unknown_fields=True):
    """Why an action was refused or failed."""

    code: Annotated[str, Meta(min_length=1)]
    exit: Annotated[int, Meta(ge=-9007199254740991, le=9007199254740991)]
    thing: str
    problem: str
    fix: str | None
    message: Annotated[str, Meta(min_length=1)]


class Human(Struct, gc=False, kw_only=True, forbid_unknown_fields=True):
    """Why only a person can go on, and how to resume."""

    reason: Annotated[str, Meta(min_length=1)]
    resume: NextStep


class ActionOutcome(Struct, gc=False, kw_only=True, forbid_unknown_fields=True):
    """What became of an action, in Ouro's outcome/1 format. The action.* rules say what each state requires. Other top-level keys carry the action's results."""

    ax: Literal["outcome/1"]
    action: Annotated[str, Meta(min_length=1)]
    effect: Literal["private", "others"]
    audience: Audience
    target: Target | None
    state: Literal["done", "queued", "planned", "needs-human", "uncertain", "refused", "failed"]
    summary: Annotated[str, Meta(min_length=1)]
    postcondition: Postcondition
    receipt: Receipt | None
    next: Annotated[list[NextStep], Meta(max_length=1000)]
    error: ActionError | UnsetType = UNSET
    human: Human | UnsetType = UNSET


Result: TypeAlias = Literal["succeeded", "failed", "cancelled"]


class OperationOutcome(Struct, gc=False, kw_only=True, forbid_unknown_fields=True):
    """The terminal record of one operation, in Zi's format. No other keys are allowed."""

    type: Literal["operation_outcome"]
    id: str
    parent_id: str | None = field(name="parentId")
    timestamp: Annotated[str, Meta(min_length=1)]
    operation_id: Annotated[str, Meta(min_length=1)] = field(name="operationId")
    capability: Annotated[str, Meta(max_length=64, min_length=1)]
    operation: Annotated[str, Meta(max_length=64, min_length=1)]
    result: Literal["succeeded", "failed", "cancelled"]
    duration_ms: Annotated[int, Meta(ge=0, le=9007199254740991)] = field(name="durationMs")
    evidence: Any


class JournalHeader(Struct, gc=False, kw_only=True, forbid_unknown_fields=True):
    """The first line of a journal. It is not part of the chain, and other keys are ignored."""

    type: Literal["session"]
    version: Literal[1, 2]
    id: str
    timestamp: Annotated[str, Meta(min_length=1)]
    cwd: str


EntryType: TypeAlias = Literal[
    "message",
    "model_change",
    "thinking_level_change",
    "retry",
    "compaction",
    "custom",
    "custom_message",
    "work_plan",
    "subagent",
    "background_task_result",
    "subagent_work_result",
    "agent_spawn_reserved",
    "agent_spawn_committed",
    "agent_spawn_aborted",
    "agent_turn_reserved",
    "agent_turn_started",
    "agent_turn_settled",
    "agent_mail_queued",
    "agent_mail_delivered",
    "agent_completion_delivered",
]


class JournalEntry(Struct, gc=False, kw_only=True, forbid_unknown_fields=True):
    """A journal line that is not an operation outcome. Only its place in the chain is checked; its other keys are its payload."""

    type: str
    id: str
    parent_id: str | None = field(name="parentId")
    timestamp: Annotated[str, Meta(min_length=1)]


class Trigger(Struct, gc=False, kw_only=True, forbid_unknown_fields=True):
    """What started a Segment."""

    kind: Literal["New", "Correction"]
    source: Literal["user", "agent", "subagent"]


class Goal(Struct, gc=False, kw_only=True, forbid_unknown_fields=True):
    """What a Segment set out to do."""

    text: Annotated[str, Meta(max_length=500, min_length=1)]
    kind: Literal["Plan", "Action"]


class SegmentOutcome(Struct, gc=False, kw_only=True, forbid_unknown_fields=True):
    """Whether a Segment met its own goal."""

    kind: Literal["Success", "Failure"]
    explanation: Annotated[str, Meta(max_length=140, min_length=1)]


class SegmentMeta(Struct, gc=False, kw_only=True, forbid_unknown_fields=True):
    """Measurements of a Segment. Each may be missing or null."""

    event_range: tuple[str, str] | None | UnsetType = UNSET
    wall_clock_s: Number | None | UnsetType = UNSET
    tokens_in: (
        Annotated[int, Meta(ge=-9007199254740991, le=9007199254740991)] | None | UnsetType
    ) = UNSET
    tokens_out: (
        Annotated[int, Meta(ge=-9007199254740991, le=9007199254740991)] | None | UnsetType
    ) = UNSET
    model: str | None | UnsetType = UNSET


class Segment(Struct, gc=False, kw_only=True, forbid_unknown_fields=True):
    """One coherent unit of an agent's work, in Zimmer's format: what triggered it, its goal and its outcome. The root Segment is the whole transcript. Other keys are ignored."""

    id: str
    trigger: Trigger
    goal: Goal
    outcome: SegmentOutcome
    meta: SegmentMeta | None | UnsetType = UNSET
    children: list[Segment] | None | UnsetType = UNSET


SessionIdInteger: TypeAlias = Annotated[int, Meta(ge=1, le=9007199254740991)]


SessionIdString: TypeAlias = Annotated[str, Meta(min_length=1)]


class Analysis(Struct, gc=False, kw_only=True, forbid_unknown_fields=True):
    """A Segment tree with the session that it describes: what Zimmer's save takes. Other keys are ignored."""

    session_id: SessionIdInteger | SessionIdString
    root: Segment
    analyzer_session_id: (
        Annotated[int, Meta(ge=-9007199254740991, le=9007199254740991)] | None | UnsetType
    ) = UNSET
    schema_version: Literal["1"] | UnsetType = UNSET
    notes: str | None | UnsetType = UNSET


Severity: TypeAlias = Literal["error", "warning"]


class Problem(Struct, gc=False, kw_only=True, forbid_unknown_fields=True):
    """One finding about a document."""

    code: str
    severity: Literal["error", "warning"]
    pointer: str
    message: str
    source: str | UnsetType = UNSET
    line: Annotated[int, Meta(ge=1)] | UnsetType = UNSET
    column: Annotated[int, Meta(ge=1)] | UnsetType = UNSET


class Validation(Struct, gc=False, kw_only=True, forbid_unknown_fields=True):
    """The verdict on some input. The verdict and the counts always cover all of it."""

    ok: bool
    documents: Annotated[int, Meta(ge=0, le=9007199254740991)]
    invalid: Annotated[int, Meta(ge=0, le=9007199254740991)]
    problems: list[Problem]
    omitted: Annotated[int, Meta(ge=0, le=9007199254740991)]
    skipped: Annotated[int, Meta(ge=0, le=9007199254740991)] | UnsetType = UNSET
    ignored: Annotated[int, Meta(ge=0, le=9007199254740991)] | UnsetType = UNSET
    baselined: Annotated[int, Meta(ge=0, le=9007199254740991)] | UnsetType = UNSET


class Rule(Struct, gc=False, kw_only=True, forbid_unknown_fields=True):
    """One entry of the rule catalogue."""

    code: str
    severity: Literal["error", "warning"]
    checked_by: Literal["reader", "schema", "code"]
    reason: str
    fix: str
    points_at: str
    portable: bool
