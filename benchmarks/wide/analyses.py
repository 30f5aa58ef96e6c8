"""Sessions in the store: their transcripts, their trees, and the views and pages over them."""

import json
import uuid
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import partial
from urllib.parse import urlencode

from benchmarks.filled_store import fill
from benchmarks.wide.checking import flat_tree, segments
from benchmarks.wide.feature import API, Feature, Input
from benchmarks.wide.journals import endpoint
from outcome_contract.analyses import views
from outcome_contract.analyses.filters import parse_filters
from outcome_contract.analyses.sessions import session_journal, transcript_page, upsert_session
from outcome_contract.analyses.trees import save_analysis
from tests.support import analyses, documents
from tests.support.documents import sentence

START = datetime(2026, 3, 1, tzinfo=UTC)


def _events(count, rng, tools=8):
    """Turns of a prompt, a reply, a call and its result."""
    usage = {"input": 900, "output": 40, "cache_read": 0, "cache_write": 0}
    for n in range(count):
        call = {"call": f"c{n // 4}", "tool": f"tool-{n // 4 % tools}"}
        ended = {"role": "tool_error", "result": "failed"}
        if rng.random() < 0.9:
            ended = {"role": "tool_result", "result": "succeeded"}
        reply = {"role": "assistant", "model": "m", "usage": usage, "cost_usd": 0.01}
        kind = [{"role": "user"}, reply, {"role": "tool_call"} | call, ended | call][n % 4]
        at = (START + timedelta(seconds=n)).isoformat()
        yield {"id": f"e{n}", "at": at, "text": sentence(rng, 1, 60), **kind}


def _session(given, rng, transcript=lambda size, rng: list(_events(size, rng))):
    session = {"slug": given.path.stem, "status": "archived"}
    session["transcript"] = transcript(given.size, rng)
    with closing(given.store()) as store:
        upsert_session(store, session)
    return json.dumps(session)


def _huge_event(size, rng):
    return [{"id": "e0", "role": "user", "text": sentence(rng, 150 * size, 150 * size)}]


def _many_tools(size, rng):
    return list(_events(4 * size, rng, tools=size))


def _sub_agents(size, rng):
    own = {"role": "assistant", "text": "Done."}
    started = ({"id": f"a{n}", "agent": f"a{n}", "parent_call": f"c{n}"} for n in range(size))
    return [*_events(4 * size, rng), *(own | each for each in started)]


def _cite(segment, first):
    """Give each Segment a turn of its own, then its children's. Returns the next event's number."""
    after = first + 4
    for child in segment["children"]:
        after = _cite(child, after)
    segment["meta"]["event_range"] = [f"e{first}", f"e{after - 1}"]
    return after


def _analysis(given, rng, shape=documents.segment):
    root, slug = shape(rng, given.size), given.path.stem
    for segment in segments(root):
        segment["goal"]["text"] = sentence(rng, 2, 40)
    with closing(given.store()) as store:
        analyses.add(store, slug, transcript=list(_events(_cite(root, 0), rng)))
        analyses.save(store, slug, root)
    return json.dumps({"session_id": slug, "root": root})


def _store(given, _):
    with closing(given.store()) as store:
        fill(store, given.size)
    return ""


SESSION = Input("talk.json", "events", 10, 1000, _session)
ODD_SESSIONS = {
    name: Input(f"{slug}.json", unit, 1, 200, partial(_session, transcript=make))
    for name, slug, unit, make in (
        ("one huge event", "huge", "KB", _huge_event),
        ("many tools", "toolbox", "tools", _many_tools),
        ("many sub-agents", "crowd", "sub-agents", _sub_agents),
    )
}
ANALYSIS = Input("drawn.json", "Segments", 5, 300, _analysis)
FLAT = Input("level.json", "siblings", 5, 300, partial(_analysis, shape=flat_tree))
STORE = Input("filled", "analyses", 20, 2000, _store, home="store")


def _new_session(given):
    session = given.value
    return lambda: session | {"slug": f"s-{uuid.uuid4()}"}


def _adder(given):
    store, session = given.store(), _new_session(given)
    return lambda: upsert_session(store, session())


def _saver(given):
    return partial(save_analysis, given.store(), given.value)


def _calls(given):
    store = given.store()
    return lambda: list(session_journal(store, "talk"))


def _prompt(given):
    return ["analysis", "prompt", given.path.stem]


def _range(given):
    return {"from_event": f"e{given.size - 8}", "to_event": f"e{given.size - 1}"}


def _flags(arguments):
    return [f"--{name.replace('_', '-')}={value}" for name, value in arguments.items()]


def _transcript(name, arguments, **more):
    return Feature(
        name,
        SESSION,
        Python=lambda g: partial(transcript_page, g.store(), "talk", **arguments(g)),
        HTTP=lambda g: (f"{API}/sessions/talk/transcript?{urlencode(arguments(g))}", None),
        MCP=lambda g: ("get_session_transcript", {"session_id": "talk", **arguments(g)}),
        **more,
    )


def _view(name, view, page, filters=(), **options):
    arguments = dict(filters) | options

    def in_python(given):
        store = given.store()
        read = getattr(views, f"{view}_view")
        return partial(read, store, parse_filters(store, dict(filters)), **options)

    return Feature(
        name,
        STORE,
        Python=in_python,
        CLI=lambda g: ["analysis", view.replace("_", "-"), *_flags(arguments)],
        HTTP=lambda g: (f"{API}/views/{view}?{urlencode(arguments)}", None),
        MCP=lambda g: ("get_outcome_analysis", {"view": view, **arguments}),
        Page=f"{page}?{urlencode(arguments)}",
    )


def _odd_session(name, input):
    page = f"/outcomes/{input.file.removesuffix('.json')}"
    yield Feature(f"add a session, {name}", input, Python=_adder)
    yield Feature(f"analyzer prompt, {name}", input, CLI=_prompt)
    yield Feature(f"session page, {name}", input, Page=page)


FEATURES = [
    Feature(
        "add a session",
        SESSION,
        Python=_adder,
        CLI=lambda g: ["sessions", "add", g.path],
        HTTP=lambda g: (f"{API}/sessions", _new_session(g)),
    ),
    _transcript("transcript page", lambda g: {}, Page="/outcomes/talk"),
    _transcript(
        "transcript range",
        _range,
        CLI=lambda g: ["sessions", "transcript", "talk", *_flags(_range(g))],
    ),
    Feature("find in a transcript", SESSION, Page="/outcomes/talk?find=the"),
    Feature(
        "sessions journal",
        SESSION,
        Python=_calls,
        CLI=lambda g: ["sessions", "journal", "talk"],
    ),
    Feature("analyzer prompt", SESSION, CLI=_prompt),
    *(feature for odd in ODD_SESSIONS.items() for feature in _odd_session(*odd)),
    Feature(
        "save and ground",
        ANALYSIS,
        Python=_saver,
        CLI=lambda g: ["analysis", "save", g.path],
        HTTP=lambda g: (f"{API}/outcome_analyses", g.value),
        MCP=lambda g: ("save_outcome_analysis", g.value),
    ),
    Feature("save a flat tree", FLAT, Python=_saver),
    Feature(
        "view analysis",
        ANALYSIS,
        Python=lambda g: partial(views.analysis_view, g.store(), "drawn"),
        CLI=lambda g: ["analysis", "show", "drawn"],
        HTTP=lambda g: (f"{API}/views/analysis?session_id=drawn", None),
        MCP=lambda g: ("get_outcome_analysis", {"session_id": "drawn", "whole": True}),
        Page="/outcomes/drawn",
    ),
    Feature("view a flat tree", FLAT, Page="/outcomes/level"),
    Feature("flamegraph", ANALYSIS, CLI=lambda g: ["flamegraph", g.path]),
    Feature("flamegraph as HTML", ANALYSIS, CLI=lambda g: ["flamegraph", g.path, "-o", "-"]),
    Feature(
        "export analyses",
        ANALYSIS,
        CLI=lambda g: ["export", "--analyses", "--endpoint", endpoint()],
    ),
    _view("ledger", "ledger", "/outcomes"),
    _view("ledger by cost", "ledger", "/outcomes", sort="cost_usd"),
    _view("ledger by title", "ledger", "/outcomes", sort="title"),
    _view("search", "ledger", "/outcomes", {"q": "everywhere word2"}),
    _view("stats", "stats", "/outcomes/stats"),
    _view("trend", "stats", "/outcomes/stats", group_by="week"),
    _view("failures", "failures", "/outcomes/failures"),
    _view("failures by time", "failures", "/outcomes/failures", sort="agent_s"),
    _view("tools", "tools", "/outcomes/tools"),
    _view("goal checks", "goal_checks", "/outcomes/goal_checks"),
]
