"""Reading many sessions, in an order in which they can be stored."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from outcome_contract.analyses.importing.assembling import Assembled, assemble
from outcome_contract.analyses.importing.families import Family


def origins_first(families: Sequence[Family]) -> Iterator[tuple[Family, Assembled]]:
    """Each family with its session. A fork that comes too early is read again, not held."""
    unstored = {family.slug for family in families}
    waiting: defaultdict[str, list[Family]] = defaultdict(list)
    for family, session in zip(families, map(assemble, families), strict=True):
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
