"""Time every feature through every interface, on a small input, a large one and ten times that."""

import argparse
import random
import re
import sys
import tempfile
import traceback
from pathlib import Path

from benchmarks.measure import duration, table
from benchmarks.wide.features import FEATURES
from benchmarks.wide.interfaces import Interfaces

SIZES = ["Small", "Large", "Ten times"]
COLUMNS = ["Feature", "Interface", "Input", *SIZES, "Growth"]
#: Ten times the work, and some room for noise and the processor's caches.
MOST_GROWTH = 15


def figures(interfaces, scratch, feature, interface, seed):
    runs = []
    for name, size in zip(SIZES, feature.input.sizes, strict=True):
        url = interfaces.database_url(name) if feature.input.postgres else ""
        given = feature.input.made(scratch / name, size, seed, url)
        runs.append(interfaces.measure(interface, feature, given))
        yield f"{duration(runs[-1].seconds)}, {runs[-1].megabytes:.0f} MB"
    growth = runs[2].seconds / runs[1].seconds
    yield f"{growth:.1f}x" if growth <= MOST_GROWTH else f"**{growth:.1f}x**"


def rows(chosen, seed, cpu):
    failures = 0
    # Not the system's temporary folder, which may be in memory, where a sync costs nothing.
    with (
        tempfile.TemporaryDirectory(dir=Path.cwd(), prefix=".benchmark-") as scratch,
        Interfaces(Path(scratch), cpu=cpu) as interfaces,
    ):
        for feature, interface in chosen:
            sizes = " / ".join(f"{size:,}" for size in feature.input.sizes)
            row = [feature.name, interface, f"{sizes} {feature.input.unit}"]
            try:
                row += figures(interfaces, Path(scratch), feature, interface, seed)
            except Exception:  # The other rows are still worth having.
                traceback.print_exc()
                row.append("**failed**")
                failures += 1
            yield row
    if failures:
        sys.exit(f"Rows that failed: {failures}")


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.wide", description=__doc__)
    parser.add_argument("filter", nargs="?", default="", help="a regex on 'FEATURE INTERFACE'")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="default: fresh")
    parser.add_argument("--cpu", action="store_true", help="processor time, for a busy machine")
    options = parser.parse_args()
    chosen = [
        (feature, interface)
        for feature in FEATURES
        for interface in feature.calls
        if re.search(options.filter, f"{feature.name} {interface}", re.IGNORECASE)
    ]
    if not chosen:
        parser.error(f"no row matches; the features are {', '.join(f.name for f in FEATURES)}")
    title = f"{'Processor time' if options.cpu else 'Time'} and peak memory, seed {options.seed}"
    table(title, COLUMNS, rows(chosen, options.seed, options.cpu))


if __name__ == "__main__":
    main()
