"""Choosing cases: by contract, by pattern, and from a file of known failures."""

from collections.abc import Collection, Sequence
from fnmatch import fnmatchcase

from outcome_contract._text import either, show
from outcome_contract.conformance.fixtures import Case, suite_version
from outcome_contract.errors import Refused


def select(
    cases: Sequence[Case], contracts: Collection[str] = (), patterns: Collection[str] = ()
) -> list[Case]:
    """The cases that name one of `contracts` and match one of `patterns`. Empty means any."""
    return [
        case
        for case in cases
        if (not contracts or case.contract in contracts)
        and (not patterns or any(fnmatchcase(case.id, pattern) for pattern in patterns))
    ]


def unmatched(cases: Sequence[Case], patterns: Collection[str]) -> list[str]:
    """A note for each pattern that selects none of `cases`."""
    areas = either(sorted({f"{case.id.partition('/')[0]}/" for case in cases}))
    return [
        f"No case matches {show(pattern)}. An id is AREA/TOPIC/NAME, and starts with {areas}."
        for pattern in patterns
        if not select(cases, patterns=[pattern])
    ]


def read_known_failures(data: bytes, source: str, cases: Sequence[Case]) -> set[str]:
    """The ids that a file lists: one id or pattern a line, with `#` before a comment."""
    try:
        lines = data.decode("utf-8-sig").splitlines()
    except UnicodeDecodeError:
        raise Refused("bad-known-failures", source, "it is not UTF-8", "save it as UTF-8") from None
    ids: set[str] = set()
    for number, line in enumerate(lines, 1):
        if pattern := line.partition("#")[0].strip():
            if not (matches := select(cases, patterns=[pattern])):
                raise Refused(
                    "bad-known-failures",
                    f"{source}:{number}",
                    f"{show(pattern)} matches no case in suite {suite_version()}",
                    "correct the line or remove it",
                )
            ids.update(case.id for case in matches)
    return ids
