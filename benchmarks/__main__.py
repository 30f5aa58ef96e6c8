"""Print the hardware and the libraries' versions, then run benchmarks, each in its own process."""

import argparse
import math
import os
import platform
import re
import shutil
import subprocess
import sys
from contextlib import suppress
from importlib import metadata
from pathlib import Path

from benchmarks.measure import HERE, SCALE, table, version

USUAL = [
    *("library", "command", "evidence", "extensions", "diff", "serving", "conformance"),
    *("typescript", "golang", "journal", "journal_postgres", "telemetry"),
    *("transcripts", "analyses", "batches", "pages", "memory"),
]
NAMES = [*USUAL, "stress", "wide"]
LIBRARIES = [
    *("msgspec", "fastjsonschema", "click", "starlette", "uvicorn", "mcp", "sqlalchemy", "psycopg"),
    *("pydantic", "fastapi", "orjson", "jsonschema-rs", "check-jsonschema"),
]


def processor():
    with suppress(OSError):
        if named := re.search(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text()):
            return named[1]
    return platform.machine()


def versions():
    for name in LIBRARIES:
        with suppress(metadata.PackageNotFoundError):
            yield f"{name} {version(name)}"


def machine():
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    yield "Hardware", f"{processor()}, {os.cpu_count()} cores, {memory / 2**30:.0f} GB"
    yield "System", platform.platform()
    yield "Python", f"{platform.python_version()}, with SQLite {version('SQLite')}"
    if shutil.which("node"):
        yield "Node", version("Node")
    yield "Libraries", ", ".join(versions())


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument(
        "names",
        nargs="*",
        metavar="NAME",
        help=f"{', '.join(NAMES)} (default: all but stress and wide)",
    )
    parser.add_argument(
        "--scale", type=float, default=SCALE, help="the share of the full size to run, such as 0.01"
    )
    options = parser.parse_args()
    if not 0 < options.scale < math.inf:
        parser.error("--scale must be a number above 0")
    os.environ["BENCHMARK_SCALE"] = str(options.scale)
    names = options.names or USUAL
    if unknown := [name for name in names if name not in NAMES]:
        parser.error(f"there is no benchmark {unknown[0]}; choose from {', '.join(NAMES)}")
    table("The machine", ["Part", "Version"], machine())
    failed = [
        name
        for name in names
        if subprocess.call([sys.executable, "-m", f"benchmarks.{name}"], cwd=HERE.parent)
    ]
    if failed:
        sys.exit(f"These benchmarks did not finish: {', '.join(failed)}")


if __name__ == "__main__":
    main()
