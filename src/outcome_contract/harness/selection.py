"""Choosing cases: by contract, by pattern, and from a file of known failures."""

from collections.abc import Collection, Sequence
from fnmatch import fnmatchcase

from outcome_contract.checking.wording import show
from outcome_contract.errors import Refused
from outcome_contract.harness.fixtures import Case, suite_version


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


def known_failures(data: bytes, source: str, cases: Sequence[Case]) -> set[str]:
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
