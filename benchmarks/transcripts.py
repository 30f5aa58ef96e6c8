"""Importing Claude Code transcripts, beside agentsview, which also stores and indexes them."""

import os
import shutil
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks.claude_files import write_sessions
from benchmarks.measure import (
    COMPARED,
    OUTCOMES,
    SCRIPTS,
    duration,
    race_commands,
    run,
    scaled,
    table,
    verdict,
    versus,
)

SIZE = scaled(300_000_000)
MOST_MEGABYTES = 300
REPEAT_FACTOR = 1.5
# The peer gets an empty home and no network, so that it reads and sends nothing else.
OFFLINE = ["unshare", "--map-root-user", "--net"]
QUIET_PEER = {
    "AGENTSVIEW_NO_DAEMON": "1",
    "AGENTSVIEW_TELEMETRY_ENABLED": "0",
    "AGENTSVIEW_DISABLE_UPDATE_CHECK": "1",
}


def peak_megabytes(command, environment):
    """The most memory that a command's processes hold together, shared pages counted once."""
    peak = 0
    with psutil.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(each.memory_full_info().pss for each in family))
            time.sleep(0.1)
    return peak / 2**20


def main(folder):
    projects, home, peer_home = folder / "projects", folder / "outcomes", folder / "peer"
    count = write_sessions(projects, SIZE)
    ours = os.environ | {"OUTCOMES_HOME": str(home), "OUTCOMES_DATABASE_URL": ""}
    importing = [OUTCOMES, "sessions", "import", projects]
    megabytes = peak_megabytes(importing, ours)  # This also fills the scanner's cache.
    shutil.rmtree(home)
    first = run(*importing, env=ours)
    peer_home.mkdir()
    theirs = QUIET_PEER | {"PATH": os.environ["PATH"], "HOME": str(peer_home)}
    theirs |= {"CLAUDE_PROJECTS_DIR": str(projects)}
    peer = run(*OFFLINE, SCRIPTS / "agentsview", "sync", env=theirs, stderr=subprocess.DEVNULL)
    work = f"First import of {count} sessions, {SIZE / 1e6:.0f} MB"
    rows = [versus(work, first.seconds, peer.seconds, 2)]
    table("Importing transcripts", COMPARED, rows, ["agentsview"])

    [again] = race_commands(importing, env=ours)
    empty = ours | {"OUTCOMES_HOME": str(folder / "empty")}
    [stats] = race_commands([OUTCOMES, "analysis", "stats"], env=empty)
    factor = again.seconds / stats.seconds
    rows = [
        [
            "Memory of that import, in all its processes",
            f"{megabytes:.0f} MB",
            f"{MOST_MEGABYTES} MB, {verdict(megabytes <= MOST_MEGABYTES)}",
        ],
        [
            "Importing it again, against `analysis stats` on an empty store",
            f"{duration(again.seconds)}, {factor:.2f}x",
            f"{REPEAT_FACTOR}x, {verdict(factor <= REPEAT_FACTOR)}",
        ],
    ]
    table("Importing: memory, and a repeat", ["Work", "Ours", "Target"], rows)


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        main(Path(temporary))
