"""How fast pages draw in Chromium."""

import os
from tempfile import TemporaryDirectory

from benchmarks.measure import duration, race, scaled, table, verdict
from outcome_contract.analyses import demo
from outcome_contract.analyses.sessions import upsert_sessions
from outcome_contract.analyses.trees import save_analysis
from outcome_contract.store import close_stores, open_store
from tests.support.browser import chromium
from tests.support.surfaces import serving
from tests.support.trees import citing, tree

SIZES = (1, scaled(5000, least=2))
SESSIONS = scaled(2000)
EVENTS = scaled(20_000, least=200)
TARGET_SECONDS = 1
PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def long_transcript():
    for turn in range(EVENTS // 2):
        call = {"call": f"c{turn}", "tool": "Bash", "at": "2026-03-01T09:00:00Z"}
        reply = {"usage": {"input": 900, "output": 90}, "cost_usd": 0.01}
        text = f'Bash {{"command": "make step-{turn}"}}'
        yield {"id": f"e{2 * turn}", "role": "tool_call", "text": text, **call, **reply}
        ending = {"role": "tool_result", "result": "succeeded"}
        if turn % 10 == 0:
            ending = {"role": "tool_error", "result": "failed"}
        output = f"line {turn} of the output\n" * (turn % 10 * 6)
        yield {"id": f"e{2 * turn + 1}", "text": output, **call, **ending}


def save_long_session(store):
    """It has a Segment for each hundred events, of which one in five failed."""
    record = {"slug": "long", "status": "archived", "transcript": list(long_transcript())}
    upsert_sessions(store, [record])
    steps = [
        citing(f"S0.{at}", f"e{first}", f"e{first + 99}", "Success" if at % 5 else "Failure")
        for at, first in enumerate(range(0, EVENTS - 99, 100))
    ]
    root = citing("S0", "e0", f"e{EVENTS // 2 * 2 - 1}", children=steps)
    save_analysis(store, {"session_id": "long", "root": root})


def page_rows():
    store = open_store()
    slugs = [f"tree-{size}" for size in SIZES] + [f"other-{n}" for n in range(SESSIONS)]
    upsert_sessions(store, [{"slug": slug, "status": "archived"} for slug in slugs])
    for size in SIZES:
        save_analysis(store, {"session_id": f"tree-{size}", "root": tree(size, size // 10)})
    demo.fill(store)
    save_long_session(store)
    close_stores()
    pages = {f"Flamegraph of {size:,}": f"/outcomes/tree-{size}" for size in SIZES}
    pages |= {
        f"Session of {EVENTS:,} events": "/outcomes/long",
        "One Segment of it": "/outcomes/long?segment=S0.0",
        "Words found in it": "/outcomes/long?find=make+step",
        f"Ledger of {len(slugs):,}": "/outcomes",
        "A search of it": "/outcomes?q=checkout",
        **{name.capitalize(): f"/outcomes/{name}" for name in ("failures", "tools", "stats")},
    }
    with serving() as server, chromium() as browser:
        page = browser.new_page()
        page.goto(server.sign_in_url)
        for name, path in pages.items():
            served, drawn = race(
                lambda path=path: server.http.get(path).raise_for_status(),
                lambda path=path: (page.goto(server.url + path), page.evaluate(PAINTED)),
                rounds=3,
            )
            judged = f"{TARGET_SECONDS} s, {verdict(drawn <= TARGET_SECONDS)}"
            yield name, duration(served), duration(drawn), judged


def main():
    with TemporaryDirectory() as scratch:
        os.environ.pop("OUTCOMES_DATABASE_URL", None)
        os.environ["OUTCOMES_HOME"] = scratch
        table("Pages", ["Page", "Served", "Drawn in Chromium", "Target"], page_rows())


if __name__ == "__main__":
    main()
