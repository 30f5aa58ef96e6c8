# Generated from schemas/ by `nox -s generate`. Do not edit.

from __future__ import annotations

from typing import Any, Literal

from outcome_contract_generated.pydantic_base import Part
from pydantic import MISSING, ConfigDict, Field


class Audience(Part):
    """Who can see an action's effect."""

    only: bool = Field(..., description="True when nobody but the caller can see it.")
    who: str = Field(
        ...,
        description="Who can see it, in particular rather than in general.",
        json_schema_extra={
            "allOf": [
                {
                    "pattern": "[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]"
                }
            ]
        },
    )


class Target(Part):
    """The thing that an action works on."""

    kind: str = Field(
        ...,
        description="What sort of thing it is, such as conversation.",
        json_schema_extra={
            "allOf": [
                {
                    "pattern": "[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]"
                }
            ]
        },
    )
    id: str = Field(
        ...,
        description="The reference that the tool takes back.",
        json_schema_extra={
            "allOf": [
                {
                    "pattern": "[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]"
                }
            ]
        },
    )
    name: str | MISSING = Field(default=MISSING, description="Its name, for a person.")


class Postcondition(Part):
    """The check that an effect holds, made apart from the transport's answer."""

    checked: bool = Field(..., description="Whether a check was made.")
    holds: bool | None = Field(
        ..., description="What the check found; null while the effect cannot be observed."
    )
    how: str = Field(
        ...,
        description="What was read, or why nothing was.",
        json_schema_extra={
            "allOf": [
                {
                    "pattern": "[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]"
                }
            ]
        },
    )


class Receipt(Part):
    """The durable record of a request."""

    id: str = Field(
        ...,
        description="The id that finds the request again.",
        json_schema_extra={
            "allOf": [
                {
                    "pattern": "[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]"
                }
            ]
        },
    )
    at: str = Field(
        ...,
        description="When it was made, as an RFC 3339 time. Other text gets a warning.",
        json_schema_extra={
            "allOf": [
                {
                    "pattern": "[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]"
                }
            ]
        },
    )
    by: str = Field(
        ...,
        description="Who made it.",
        json_schema_extra={
            "allOf": [
                {
                    "pattern": "[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]"
                }
            ]
        },
    )
    why: str | None = Field(
        ..., description="Why it was made. Required when other people can see the effect."
    )


class NextStep(Part):
    """One valid next action."""

    command: str = Field(
        ...,
        description="The exact command to run.",
        json_schema_extra={
            "allOf": [
                {
                    "pattern": "[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]"
                }
            ]
        },
    )
    why: str = Field(
        ...,
        description="Why one would run it.",
        json_schema_extra={
            "allOf": [
                {
                    "pattern": "[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]"
                }
            ]
        },
    )
    source_checkout: Literal[True] | MISSING = Field(
        default=MISSING,
        alias="sourceCheckout",
        description="Present, and true, when the command works only in a checkout of the tool's source.",
    )


class ActionError(Part):
    """Why an action was refused or failed."""

    code: str = Field(
        ...,
        description="A stable name for the cause.",
        json_schema_extra={
            "allOf": [
                {
                    "pattern": "[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]"
                }
            ]
        },
    )
    exit: int = Field(
        ...,
        description="The exit code that a command gives for it.",
        json_schema_extra={"minimum": -9007199254740991, "maximum": 9007199254740991},
    )
    thing: str = Field(..., description="What the error is about.")
    problem: str = Field(..., description="What is wrong with it.")
    fix: str | None = Field(..., description="What to do about it, or null.")
    message: str = Field(
        ...,
        description="The thing, the problem and the fix as one line.",
        json_schema_extra={
            "allOf": [
                {
                    "pattern": "[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]"
                }
            ]
        },
    )


class Human(Part):
    """Why only a person can go on, and how to resume."""

    reason: str = Field(
        ...,
        description="What the person must do.",
        json_schema_extra={
            "allOf": [
                {
                    "pattern": "[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]"
                }
            ]
        },
    )
    resume: NextStep


class ActionOutcome(Part):
    """What became of an action, in Ouro's outcome/1 format. The action.* rules say what each state requires. Other top-level keys carry the action's results."""

    ax: Literal["outcome/1"] = Field(..., description="The format and its version.")
    action: str = Field(
        ...,
        description="The action's name, such as message.send.",
        json_schema_extra={
            "allOf": [
                {
                    "pattern": "[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]"
                }
            ]
        },
    )
    effect: Literal["private", "others"] = Field(
        ..., description="Whether other people can see what the action does."
    )
    audience: Audience
    target: Target | None
    state: Literal["done", "queued", "planned", "needs-human", "uncertain", "refused", "failed"] = (
        Field(..., description="What became of the action.")
    )
    summary: str = Field(
        ...,
        description="What happened, in a sentence for a person.",
        json_schema_extra={
            "allOf": [
                {
                    "pattern": "[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]"
                }
            ]
        },
    )
    postcondition: Postcondition
    receipt: Receipt | None
    next: list[NextStep] = Field(
        ...,
        description="Exact commands that are worth running next.",
        json_schema_extra={"maxItems": 1000},
    )
    error: ActionError | MISSING = MISSING
    human: Human | MISSING = MISSING


class OperationOutcome(Part):
    """The terminal record of one operation, in Zi's format. No other keys are allowed."""

    model_config = ConfigDict(
        extra="forbid",
    )
    type: Literal["operation_outcome"] = Field(
        ..., description="Marks the record as an operation outcome."
    )
    id: str = Field(..., description="Identifies this entry in its journal.")
    parent_id: str | None = Field(
        ...,
        alias="parentId",
        description="The id of the journal entry before this one; null for the first.",
    )
    timestamp: str = Field(
        ...,
        description="When the entry was appended.",
        json_schema_extra={
            "allOf": [
                {
                    "pattern": "^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])$"
                }
            ]
        },
    )
    operation_id: str = Field(
        ...,
        alias="operationId",
        description="Identifies the operation; a journal holds one outcome for each. Its length limit counts UTF-8 bytes.",
        json_schema_extra={"minLength": 1, "allOf": [{"pattern": "^[^\\x00]*$"}]},
    )
    capability: str = Field(
        ...,
        description="The family of operations that the producer owns, such as shell.",
        json_schema_extra={"maxLength": 64, "allOf": [{"pattern": "^[a-z][a-z0-9_-]*$"}]},
    )
    operation: str = Field(
        ...,
        description="What was done within the capability, such as background_task.",
        json_schema_extra={"maxLength": 64, "allOf": [{"pattern": "^[a-z][a-z0-9_-]*$"}]},
    )
    result: Literal["succeeded", "failed", "cancelled"] = Field(
        ..., description="How the operation ended."
    )
    duration_ms: int = Field(
        ...,
        alias="durationMs",
        description="How long the operation took, in milliseconds.",
        json_schema_extra={"minimum": 0, "maximum": 9007199254740991},
    )
    evidence: Any = Field(
        ...,
        description="Any JSON value, null included, whose meaning belongs to the producer. The operation.evidence-* rules bound its size. Keep secrets out of it.",
    )


class Trigger(Part):
    """What started a Segment."""

    kind: Literal["New", "Correction"] = Field(
        ...,
        description="Correction means that the prior sibling missed its goal, so the root and a first child are always New.",
    )
    source: Literal["user", "agent", "subagent"] = Field(..., description="Who started it.")


class Goal(Part):
    """What a Segment set out to do."""

    text: str = Field(
        ...,
        description="The goal, in a sentence.",
        json_schema_extra={
            "maxLength": 500,
            "allOf": [
                {
                    "pattern": "[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]"
                }
            ],
        },
    )
    kind: Literal["Plan", "Action"] = Field(
        ..., description="Plan for finding out or deciding, Action for changing something."
    )


class SegmentOutcome(Part):
    """Whether a Segment met its own goal."""

    kind: Literal["Success", "Failure"] = Field(..., description="The verdict.")
    explanation: str = Field(
        ...,
        description="Why, in one short clause. Required on a Success too.",
        json_schema_extra={
            "maxLength": 140,
            "allOf": [
                {
                    "pattern": "[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]"
                }
            ],
        },
    )


class SegmentMeta(Part):
    """Measurements of a Segment. Each may be missing or null."""

    event_range: list[str] | None | MISSING = Field(
        default=MISSING,
        description="The ids of the first and the last transcript event in the Segment.",
        json_schema_extra={"minItems": 2, "maxItems": 2},
    )
    wall_clock_s: int | float | None | MISSING = Field(
        default=MISSING,
        description="Seconds from its first event to its last.",
        json_schema_extra={"minimum": -1.7976931348623157e+308, "maximum": 1.7976931348623157e+308},
    )
    tokens_in: int | None | MISSING = Field(
        default=MISSING,
        description="Tokens that the model read.",
        json_schema_extra={"minimum": -9007199254740991, "maximum": 9007199254740991},
    )
    tokens_out: int | None | MISSING = Field(
        default=MISSING,
        description="Tokens that the model wrote.",
        json_schema_extra={"minimum": -9007199254740991, "maximum": 9007199254740991},
    )
    model: str | None | MISSING = Field(default=MISSING, description="The model that did the work.")


class SegmentNode(Part):
    """One coherent unit of an agent's work, in Zimmer's format: what triggered it, its goal and its outcome. The root Segment is the whole transcript. Other keys are ignored."""

    id: str = Field(
        ...,
        description="The Segment's position: S0 for the root, then the parent's id, a dot and the index from 0, as in S0.1.0.",
    )
    trigger: Trigger
    goal: Goal
    outcome: SegmentOutcome
    meta: SegmentMeta | None | MISSING = MISSING
    children: list[SegmentNode] | None | MISSING = Field(
        default=MISSING,
        description="The Segments inside this one, in order. Missing, null or empty for a leaf.",
    )


class Analysis(Part):
    """A Segment tree with the session that it describes: what Zimmer's save takes. Other keys are ignored."""

    session_id: int | str = Field(
        ...,
        description="The archived session that was analyzed: its id (a number, or a string of digits) or its slug.",
        json_schema_extra={
            "minimum": 1,
            "maximum": 9007199254740991,
            "allOf": [
                {
                    "pattern": "[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]"
                }
            ],
        },
    )
    analyzer_session_id: int | None | MISSING = Field(
        default=MISSING,
        description="The session that produced the analysis.",
        json_schema_extra={"minimum": -9007199254740991, "maximum": 9007199254740991},
    )
    schema_version: Literal["1"] | MISSING = Field(
        default=MISSING, description="The version of the Segment format."
    )
    root: SegmentNode
    notes: str | None | MISSING = Field(
        default=MISSING, description="The analyzer's remarks on the analysis as a whole."
    )


SegmentNode.model_rebuild()
