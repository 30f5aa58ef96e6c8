"""A mixed load on two servers and one PostgreSQL, through a killed server and a database crash.

The servers have their own data folders, and reach the database, which holds the journals too,
through PgBouncer. Everything is on loopback. It exits 1 if an answer was untrue or malformed, or
if memory grew.
"""

import sys
import tempfile
from collections import Counter
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import median

import click

from benchmarks.measure import COMPARED, duration, scaled, table, versus
from benchmarks.other_code import SERVE, checkout, importing_from
from benchmarks.stress.checks import exported, faults, levels
from benchmarks.stress.load import CLIENTS, run_load
from tests.support.databases import postgres_programs, running_postgres
from tests.support.proxies import daemon, pgbouncer
from tests.support.surfaces import serving

POOLED_CONNECTIONS = 20  # PgBouncer's default
SAVE_TARGET = 5


def traffic(results):
    for kind in sorted({result.kind for result in results}):
        own = [result for result in results if result.kind == kind]
        endings = Counter(result.ending for result in own)
        times = sorted(result.seconds for result in own)
        counts = (endings[ending] for ending in ("ok", "failed", "uncertain", "cut off"))
        waits = (median(times), times[len(times) * 99 // 100], times[-1])
        yield [kind, *(f"{count:,}" for count in counts), *map(duration, waits)]


def load_on_other_code(folder, seconds, postgres, home):
    """The same load on another checkout's servers, with no pooler, which they may not work with."""
    with ExitStack() as stack:
        env = {
            "OUTCOMES_HOME": home,
            "OUTCOMES_DATABASE_URL": stack.enter_context(postgres.database()),
            **importing_from(folder),
        }
        start = partial(serving, env=env, command=SERVE)
        return run_load(seconds, postgres, lambda: stack.enter_context(start()))[0]


def median_save(results):
    return median(each.seconds for each in results if (each.kind, each.ending) == ("save", "ok"))


@click.command(help=__doc__)
@click.option("--minutes", type=click.FloatRange(0.1), default=scaled(10), show_default=True)
@click.option(
    "--against",
    metavar="FOLDER|REF",
    help="Then put the same load on this checkout or git ref, and compare the saves.",
)
@click.option(
    "--against-minutes",
    type=click.FloatRange(0.1),
    help="How long the other code runs. By default, as long as ours.",
)
def main(minutes, against, against_minutes):
    against_minutes = against_minutes or minutes
    programs = postgres_programs() or sys.exit("PostgreSQL is not installed")
    if not daemon("pgbouncer"):
        sys.exit("PgBouncer is not installed")
    with ExitStack() as stack:

        def scratch():
            return Path(stack.enter_context(tempfile.TemporaryDirectory()))

        other = against and checkout(against, scratch())
        postgres = stack.enter_context(running_postgres(programs, durable=True))
        url = stack.enter_context(postgres.database())
        with pgbouncer(postgres, url, POOLED_CONNECTIONS) as pooled, ExitStack() as servers:

            def start_server():
                env = {"OUTCOMES_HOME": scratch(), "OUTCOMES_DATABASE_URL": pooled}
                return servers.enter_context(serving(env=env))

            results, samples, outage = run_load(minutes * 60, postgres, start_server)
        memory = {name: levels(sizes) for name, sizes in samples.items() if name != "Killed"}
        found = faults(results, memory, outage, url, exported(url, scratch()))
        theirs = other and load_on_other_code(other, against_minutes * 60, postgres, scratch())
    columns = ["Request", "Done", "Failed", "Uncertain", "Cut off", "Median", "99%", "Longest"]
    title = f"requests from {CLIENTS} clients in"
    table(f"{len(results):,} {title} {minutes:g} min", columns, traffic(results))
    if theirs:
        table(
            f"{against}: {len(theirs):,} {title} {against_minutes:g} min", columns, traffic(theirs)
        )
        saves = versus("The median save", median_save(results), median_save(theirs), SAVE_TARGET)
        table(f"Against {against}", COMPARED, [saves])
    rows = ([name, *(f"{size:.0f} MiB" for size in sizes)] for name, sizes in memory.items())
    table("Memory", ["Server", "Once warm", "At the end"], rows)
    verdicts = (
        [promise, f"**no**: {len(broken):,}, such as {broken[0]}" if broken else "yes"]
        for promise, broken in found.items()
    )
    table("Checks", ["Promise", "Kept"], verdicts)
    sys.exit(any(found.values()))


if __name__ == "__main__":
    main()
