"""Sorting files into sessions: each has a main file, and perhaps its sub-agents' and copies."""

import os
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

from msgspec import Struct

from outcome_contract.analyses.importing.files import Unusable
from outcome_contract.analyses.importing.runtimes import Identified
from outcome_contract.analyses.importing.transcript import Identity
from outcome_contract.analyses.sessions.names import as_name


class Remark(Struct):
    """Why a file was skipped, or what was left out of it."""

    path: str
    reason: str


@dataclass
class Family:
    """One session's files, by whose they are. A parent comes before its sub-agents."""

    root: Identity
    members: dict[Identity, list[Path]] = field(default_factory=dict)
    continuations: set[Identity] = field(default_factory=set)
    name: str | None = None  # Its title, if that is kept apart from its files.

    @property
    def slug(self) -> str:
        """The session's."""
        return slug_of(self.root)

    @property
    def name_digest(self) -> str:
        """It changes when `name` does."""
        return sha256(ascii(self.name).encode()).hexdigest()[:16]

    @property
    def paths(self) -> list[Path]:
        """Every file."""
        return [path for paths in self.members.values() for path in paths]


def slug_of(identity: Identity) -> str:
    """The runtime and the agent's own id. An ATIF export is not the session that it was made of."""
    runtime = f"atif-{identity.runtime}" if identity.format == "atif" else identity.runtime
    return as_name(f"{runtime}-{quote(identity.id, '', errors='surrogatepass')}")


def identify_all(
    files: Sequence[Path], identify: Callable[[Path], Identified], skipped: list[Remark]
) -> dict[Path, Identified]:
    """Whose each file is, and each further file that one of them names."""
    found = {}
    pending = list(files)
    listed: dict[str, Path] = {}
    for path in pending:
        try:
            found[path] = identified = identify(path)
        except Unusable as reason:
            skipped.append(Remark(str(path), str(reason)))
            continue
        for name, _ in identified.companions:
            listed = listed or {str(file.absolute()): file for file in files}
            if name not in listed and os.path.lexists(name):
                listed[name] = Path(name)
                pending.append(listed[name])
    return found


def sort_into_families(files: Mapping[Path, Identified], skipped: list[Remark]) -> list[Family]:
    """The sessions that these files make. A sub-agent's file without its parent's is skipped."""
    copies: defaultdict[Identity, list[Path]] = defaultdict(list)
    identities, continuations = _with_companions(files)
    for path, identity in identities.items():
        copies[identity].append(path)
    children: defaultdict[tuple[str, str | None], list[Identity]] = defaultdict(list)
    for identity in copies:
        children[identity.runtime, identity.parent].append(identity)
    families: dict[str, Family] = {}
    for root in [identity for identity in copies if identity.parent is None]:
        family = families.setdefault(slug_of(root), Family(root))
        members = [root]
        for member in members:
            family.members[member] = copies.pop(member)
            members += children.pop((member.runtime, member.id), ())
        family.continuations |= continuations.intersection(members)
    for orphan, paths in copies.items():
        reason = f"it is a sub-agent's; import it with session {orphan.parent}"
        skipped += [Remark(str(path), reason) for path in paths]
    return list(families.values())


def _with_companions(
    files: Mapping[Path, Identified],
) -> tuple[dict[Path, Identity], set[Identity]]:
    """A file that another names is that one's child, whatever it says of itself."""
    identities = {path: identified.identity for path, identified in files.items()}
    naming = {path: found.companions for path, found in files.items() if found.companions}
    if not naming:
        return identities, set()
    listed = {str(path.absolute()): path for path in files}
    named = {listed.get(name) for companions in naming.values() for name, _ in companions}
    continuations = set()
    parents = [path for path in naming if path not in named]
    placed = set(parents)
    for parent in parents:
        for name, continues in naming.get(parent, ()):
            child = listed.get(name)
            if child is not None and child not in placed:
                placed.add(child)
                parents.append(child)
                own = identities[parent]
                child_id = f"{child.stem.removeprefix('trajectory.')} of {own.id}"
                identities[child] = own._replace(id=child_id, parent=own.id)
                continuations |= {identities[child]} if continues else set()
    return identities, continuations
