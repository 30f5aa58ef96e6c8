"""How every benchmark times things and prints them."""

import json
import os
import re
import sqlite3
import subprocess
import sys
import sysconfig
import time
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
SCRIPTS = Path(sysconfig.get_path("scripts"))
OUTCOMES = str(SCRIPTS / "outcomes")
#: The share of each benchmark's full size to run, which `python -m benchmarks --scale` sets.
SCALE = float(os.environ.get("BENCHMARK_SCALE", 1))


def scaled(size, least=1):
    """A full-size count of documents, bytes or requests, reduced by `SCALE`."""
    return max(least, round(size * SCALE))


def race(*contenders, rounds=7):
    """Each function's least time in seconds, over rounds in which they take turns."""
    best = [float("inf")] * len(contenders)
    for _ in range(rounds):
        for index, contender in enumerate(contenders):
            start = time.perf_counter()
            contender()
            best[index] = min(best[index], time.perf_counter() - start)
    return best


class Run(NamedTuple):
    seconds: float
    megabytes: float


def run(*command, expect=0, **options):
    """Run a command with its output discarded: its time, and its largest process's peak memory."""
    # A child's peak starts at its parent's size, so a small process in between does the measuring.
    reader, writer = os.pipe()
    done = subprocess.run(
        [sys.executable, "-S", "-E", "-c", _WATCH, str(writer), *map(str, command)],
        **{"stdout": subprocess.DEVNULL, **options},
        pass_fds=[writer],
    )
    os.close(writer)
    with os.fdopen(reader) as figures:
        seconds, kilobytes = figures.read().split()
    if done.returncode != expect:
        raise RuntimeError(f"{command} exited with {done.returncode}, not {expect}")
    return Run(float(seconds), int(kilobytes) / 1024)


_WATCH = """
import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[2], sys.argv[2:], os.environ), 0)
os.write(int(sys.argv[1]), f"{time.perf_counter() - start} {usage.ru_maxrss}".encode())
sys.exit(os.waitstatus_to_exitcode(status))
"""


def megabytes(field, process="self"):
    """A figure of a running process on Linux: its peak, "VmHWM", or its size now, "VmRSS"."""
    status = Path(f"/proc/{process}/status").read_text()
    return int(re.search(rf"{field}:\s*(\d+)", status)[1]) / 1024


def race_commands(*commands, rounds=5, **options):
    """Each command's quickest `Run`, over rounds in which they take turns."""
    runs = [[run(*command, **options) for command in commands] for _ in range(rounds)]
    return [min(column) for column in zip(*runs, strict=True)]


def node_modules():
    """Install the Node peers' packages (Ajv) beside the benchmarks, if they are not there."""
    if not (HERE / "node_modules").is_dir():
        subprocess.run(["npm", "install", "--silent", "--no-package-lock"], cwd=HERE, check=True)


def version(name):
    """The version in use of "Node", "Ajv", "SQLite" or a Python distribution."""
    if name == "Node":
        return subprocess.check_output(["node", "--version"], text=True).strip().removeprefix("v")
    if name == "Ajv":
        node_modules()
        return json.loads((HERE / "node_modules/ajv/package.json").read_bytes())["version"]
    return sqlite3.sqlite_version if name == "SQLite" else metadata.version(name)


def duration(seconds):
    for unit, size in (("s", 1), ("ms", 1e-3)):
        if seconds >= size:
            return f"{seconds / size:.3g} {unit}" if seconds < 1000 * size else f"{seconds:.0f} s"
    return f"{seconds * 1e6:.3g} µs"


def verdict(met):
    return "met" if met else "**missed**"


def versus(work, ours, peer, target):
    """A row for `COMPARED`: both times, how many times faster we are, and the verdict."""
    ratio = peer / ours
    judged = f"{target}x, {verdict(ratio >= target)}"
    return [work, duration(ours), duration(peer), f"{ratio:.2f}x", judged]


def within(work, ours, other, most, show=duration):
    """A row for a figure that may be `most` times another: both, their ratio, and the verdict."""
    judged = f"{most}x, {verdict(ours <= most * other)}"
    return [work, show(ours), show(other), f"{ours / other:.2f}x", judged]


COMPARED = ["Work", "Ours", "Peer", "Speed", "Target"]


def table(title, columns, rows, peers=()):
    """Print a Markdown table, each row as soon as it has been measured.

    `peers` names what the product is compared with, each as `version` takes it.
    """
    print(f"\n### {title}\n")
    if peers:
        print(f"Peers: {', '.join(f'{name} {version(name)}' for name in peers)}.\n")
    if SCALE != 1:
        print(f"Run at --scale {SCALE:g}. Targets are set for the full size.\n")
    print(f"| {' | '.join(columns)} |\n{'|---' * len(columns)}|", flush=True)
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
