"""ATIF, Harbor's format: one JSON document, which may name others that belong to its session."""

import re
from collections.abc import Iterator
from pathlib import Path

from outcome_contract.analyses.events import Event
from outcome_contract.analyses.importing.content import (
    Record,
    content_text,
    count_in,
    nested,
    nonblank,
    objects,
)
from outcome_contract.analyses.importing.files import File
from outcome_contract.analyses.importing.transcript import (
    Identity,
    Transcript,
)

FORMAT = "atif"
_CONTINUATION = re.compile(r"\.(cont-\d+)\.json$")


def identify(path: Path, record: Record) -> Identity | None:
    """The runtime is the agent that it names. A continuation has its session's id, plus a mark."""
    match record:
        case {"schema_version": str(version), "steps": list()} if version.startswith("ATIF"):
            name = re.sub(r"[^a-z0-9_]+", "-", str(nested(record, "agent").get("name", "")).lower())
            runtime = name.strip("-")[:64] if re.match(r"[a-z]", name) else FORMAT
            session = nonblank(record.get("session_id") or record.get("trajectory_id"))
            session = session or f"{path.absolute().parent.name}-{path.stem}"
            if (mark := _CONTINUATION.search(path.name)) and not session.endswith(mark[1]):
                session += f"-{mark[1]}"
            return Identity(runtime, session, format=FORMAT)
    return None


def companions(path: Path, document: Record) -> Iterator[tuple[Path, bool]]:
    """The files that it names, each with whether it continues this one, or is a sub-agent's.

    A transcript is others' text, so only files in its own folder or beneath it are followed.
    """
    named = [(document.get("continued_trajectory_ref"), True)]
    for step in objects(document.get("steps")):
        for result in objects(nested(step, "observation").get("results")):
            references = objects(result.get("subagent_trajectory_ref"))
            named += [(reference.get("trajectory_path"), False) for reference in references]
    for name, continues in named:
        if isinstance(name, str) and name.endswith(".json") and name.isprintable():
            relative = Path(name)
            if not relative.anchor and ".." not in relative.parts:
                yield path.parent / relative, continues


def read(file: File, transcript: Transcript) -> None:
    """Steps are named by their number. No result says whether its call failed."""
    document, identity = file.document(), transcript.identity
    transcript.model = nonblank(nested(document, "agent").get("model_name"))
    transcript.aliases.append(file.path.name)
    mark = _CONTINUATION.search(file.path.name)
    prefix = identity.prefix or (f"{mark[1]}-" if mark else "")
    for index, step in enumerate(objects(document.get("steps")), 1):
        transcript.begin(f"{prefix}step-{index}", step.get("timestamp"))
        text, copied = content_text(step.get("message")), bool(step.get("is_copied_context"))
        before = len(transcript.events)
        calls: list[Event] = []
        match source := nonblank(step.get("source")):
            case "user" if not copied or index == 1:
                transcript.say("user", text)
            case "user":  # What was handed over from an earlier agent.
                transcript.say("system", text, long=True)
            case "system":
                transcript.say("system", text)
            case "agent":
                calls = _reply(transcript, step, text)
            case _:
                transcript.unknown[f"source/{source}"] += 1
        _observe(transcript, step, calls)
        for event in transcript.events[before:] if copied else ():
            event["inherited"] = True


def _reply(transcript: Transcript, step: Record, text: str) -> list[Event]:
    reply = transcript.reply(step.get("model_name") or transcript.model)
    metrics = nested(step, "metrics")
    given, cached = count_in(metrics.get("prompt_tokens")), count_in(metrics.get("cached_tokens"))
    written = count_in(nested(metrics, "extra").get("cache_creation_input_tokens"))
    fresh = max(given - cached - written, 0)
    reply.count(fresh, metrics.get("completion_tokens"), cached, written)
    reply.cost_usd = metrics.get("cost_usd")
    said = transcript.say("assistant", text)
    calls = [
        transcript.call(call.get("tool_call_id"), call.get("function_name"), call.get("arguments"))
        for call in objects(step.get("tool_calls"))
    ]
    reply.first = said or next(iter(calls), None)
    return calls


def _observe(transcript: Transcript, step: Record, calls: list[Event]) -> None:
    results = objects(nested(step, "observation").get("results"))
    only_call = calls[0]["call"] if len(calls) == len(results) == 1 else None
    for result in results:
        call = nonblank(result.get("source_call_id")) or only_call
        if call or content_text(result.get("content")):
            transcript.result(call, result.get("content"), None)
        for reference in objects(result.get("subagent_trajectory_ref")):
            if call and (name := nonblank(reference.get("trajectory_path"))):
                transcript.spawns[name.rpartition("/")[2]] = call
