"""How fast pages draw in Chromium, and how fast transcripts import.

python -m benchmarks.pages [--sessions 1000]
"""

import argparse
import json
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import OUTCOMES, duration, race, race_commands, run, scaled, table
from outcome_contract.analyses.sessions import upsert_sessions
from outcome_contract.analyses.trees import save_analysis
from outcome_contract.store import close_stores, open_store
from tests.support.browser import chromium
from tests.support.surfaces import serving
from tests.support.transcripts import claude_code, said
from tests.support.trees import tree

SIZES = (1, scaled(500, least=2), scaled(5000, least=3))
TARGET_SECONDS = 1
PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
PARSE_ONLY = """
import json, pathlib, sys
for path in pathlib.Path(sys.argv[1]).rglob("*.jsonl"):
    for line in path.open("rb"):
        json.loads(line)
"""


def page_rows(sessions):
    store = open_store()
    slugs = [f"tree-{size}" for size in SIZES] + [f"other-{n}" for n in range(sessions)]
    upsert_sessions(store, [{"slug": slug, "status": "archived"} for slug in slugs])
    for size in SIZES:
        save_analysis(store, {"session_id": f"tree-{size}", "root": tree(size, size // 10)})
    close_stores()
    pages = {f"Flamegraph of {size:,}": f"/outcomes/tree-{size}" for size in SIZES}
    pages[f"Ledger of {len(slugs):,}"] = "/outcomes"
    with serving() as server, chromium() as browser:
        page = browser.new_page()
        page.goto(server.sign_in_url)
        for name, path in pages.items():
            served, drawn = race(
                lambda path=path: server.http.get(path).raise_for_status(),
                lambda path=path: (page.goto(server.url + path), page.evaluate(PAINTED)),
                rounds=5,
            )
            verdict = "met" if drawn <= TARGET_SECONDS else "**missed**"
            yield name, duration(served), duration(drawn), f"{TARGET_SECONDS} s, {verdict}"


def command_rows(folder):
    for size in SIZES:
        file = folder / "tree.json"
        file.write_text(json.dumps(tree(size, size // 10)))
        command = [OUTCOMES, "flamegraph", file]
        runs = race_commands(command, [*command, "-o", folder / "tree.html"], rounds=3)
        yield f"{size:,}", *(duration(each.seconds) for each in runs)


def conversation(turns):
    """Like a real one, it is mostly tool output, which the file holds twice."""
    for turn in range(turns):
        output = f"line {turn} of the output\n" * (turn % 10 * 30)
        call = {"type": "tool_use", "name": "Bash", "input": {"command": f"make step-{turn}"}}
        yield said("assistant", [{"type": "text", "text": "Trying the next step."}, call])
        result = [{"type": "tool_result", "content": output}]
        yield said("user", result, toolUseResult={"stdout": output})


def import_rows(folder, sessions):
    for files, turns in ((sessions // 10, 30), (sessions, 30), (1, sessions * 10)):
        source = folder / f"transcripts-{files}-{turns}"
        for number in range(files):
            claude_code(source, number, conversation(turns))
        megabytes = sum(path.stat().st_size for path in source.rglob("*.jsonl")) / 1e6
        env = os.environ | {"OUTCOMES_HOME": f"{source}-home"}
        first, again = (run(OUTCOMES, "sessions", "import", source, env=env) for _ in range(2))
        floor = run(sys.executable, "-c", PARSE_ONLY, source)
        yield (
            f"{files:,} ({megabytes:.0f} MB)",
            *(duration(each.seconds) for each in (first, again, floor)),
            f"{first.megabytes:.0f} MB",
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sessions", type=int, default=scaled(1000, least=10))
    sessions = parser.parse_args().sessions
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        os.environ.pop("OUTCOMES_DATABASE_URL", None)
        os.environ["OUTCOMES_HOME"] = str(folder / "home")
        table("Pages", ["Page", "Served", "Drawn in Chromium", "Target"], page_rows(sessions * 100))
        table("outcomes flamegraph", ["Segments", "Terminal", "Page"], command_rows(folder))
        table(
            "outcomes sessions import",
            ["Files", "Import", "Repeat", "json.loads alone", "Peak memory"],
            import_rows(folder, sessions),
        )


if __name__ == "__main__":
    main()
