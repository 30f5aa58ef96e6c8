"""Reading many sessions, in an order in which they can be stored."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress

from outcome_contract.analyses.importing.assembling import Assembled, assemble
from outcome_contract.analyses.importing.families import Family
from outcome_contract.analyses.importing.files import is_compressed
from outcome_contract.checking.sources import Workers, usable_cores

_TASK_BYTES = 8 << 20
_TASKS_WORTH_A_PROCESS = 4


def origins_first(families: Sequence[Family]) -> Iterator[tuple[Family, Assembled]]:
    """Each family with its session. A fork that comes too early is read again, not held."""
    unstored = {family.slug for family in families}
    waiting: defaultdict[str, list[Family]] = defaultdict(list)
    for family, session in zip(families, _assemble_all(families), strict=True):
        if (origin := session.values.get("forked_from")) in unstored:
            waiting[origin].append(family)
            continue
        yield family, session
        ready = [family]
        for done in ready:
            unstored.remove(done.slug)
            for fork in waiting.pop(done.slug, ()):
                yield fork, assemble(fork)
                ready.append(fork)
    for ring in waiting.values():  # Each claims to be a fork of another.
        yield from ((family, assemble(family)) for family in ring)


def _assemble_all(families: Sequence[Family]) -> Iterator[Assembled]:
    """A second process reads while this one stores. A third would need a scanner of its own."""
    tasks = list(_tasks(families))
    with Workers(1, apart=len(tasks) >= _TASKS_WORTH_A_PROCESS and usable_cores() > 1) as workers:
        for sessions in workers.map(_assemble_each, ((task,) for task in tasks)):
            yield from sessions


def _assemble_each(families: Sequence[Family]) -> list[Assembled]:
    return [assemble(family) for family in families]


def _tasks(families: Sequence[Family]) -> Iterator[list[Family]]:
    """Few enough files to hold in memory. A compressed one may be of any size."""
    task, size = [], 0
    for family in families:
        task.append(family)
        for path in family.paths:
            with suppress(OSError):
                size += _TASK_BYTES if is_compressed(path) else path.stat().st_size
        if size >= _TASK_BYTES:
            yield task
            task, size = [], 0
    if task:
        yield task
