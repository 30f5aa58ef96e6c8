"""The endpoint to beat: FastAPI and pydantic, checking shape alone and asking for no key."""

import socket
from typing import Annotated, Any, Literal

import uvicorn
from fastapi import FastAPI
from pydantic import BaseModel, Field, NonNegativeInt

Text = Annotated[str, Field(min_length=1)]
Name = Annotated[str, Field(max_length=64, pattern="^[a-z][a-z0-9_-]*$")]


class OperationOutcome(BaseModel, extra="forbid"):
    type: Literal["operation_outcome"]
    id: str
    parentId: str | None
    timestamp: Text
    operationId: Text
    capability: Name
    operation: Name
    result: Literal["succeeded", "failed", "cancelled"]
    durationMs: NonNegativeInt
    evidence: Any


class Trigger(BaseModel):
    kind: Literal["New", "Correction"]
    source: Literal["user", "agent", "subagent"]


class Goal(BaseModel):
    text: Annotated[Text, Field(max_length=500)]
    kind: Literal["Plan", "Action"]


class Outcome(BaseModel):
    kind: Literal["Success", "Failure"]
    explanation: Annotated[Text, Field(max_length=140)]


class Meta(BaseModel):
    event_range: tuple[str, str] | None = None
    wall_clock_s: float | None = None
    tokens_in: int | None = None
    tokens_out: int | None = None
    model: str | None = None


class Segment(BaseModel):
    id: str
    trigger: Trigger
    goal: Goal
    outcome: Outcome
    meta: Meta | None = None
    children: list["Segment"] | None = None


class Verdict(BaseModel):
    ok: bool = True
    documents: int = 1
    invalid: int = 0
    problems: list[Any] = []
    omitted: int = 0


class OperationRequest(BaseModel):
    document: OperationOutcome


class SegmentRequest(BaseModel):
    document: Segment


app = FastAPI()


@app.post("/operation-outcome")
async def operation_outcome(request: OperationRequest) -> Verdict:
    return Verdict()


@app.post("/segment")
async def segment(request: SegmentRequest) -> Verdict:
    return Verdict()


if __name__ == "__main__":
    listener = socket.create_server(("127.0.0.1", 0))
    print(listener.getsockname()[1], flush=True)
    uvicorn.Server(uvicorn.Config(app, log_level="warning", server_header=False)).run([listener])
