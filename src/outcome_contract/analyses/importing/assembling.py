"""Reading a family of files into one session. It needs no database, so any process can do it."""

import re
from copy import copy
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path, PureWindowsPath
from typing import Any

from outcome_contract._text.secrets import mask_all
from outcome_contract.analyses.events import MAIN, Event
from outcome_contract.analyses.importing.families import Family, Remark, slug_of
from outcome_contract.analyses.importing.files import Unusable
from outcome_contract.analyses.importing.inheritance import History, inherited_by_subagent
from outcome_contract.analyses.importing.keeping import OTHER_LIMIT, Keeper, TooLarge
from outcome_contract.analyses.importing.runtimes import read
from outcome_contract.analyses.importing.titles import title_of
from outcome_contract.analyses.importing.transcript import Identity, Transcript
from outcome_contract.analyses.sessions.differences import Hints
from outcome_contract.analyses.sessions.names import as_name
from outcome_contract.store.tables.masked import MaskedText

_WORKTREE = re.compile(r"[\\/](?:\.claude[\\/]worktrees|\.worktrees)[\\/].*", re.DOTALL)


@dataclass
class Assembled:
    """What a family's files hold. With no `path`, they gave no session.

    `inherited` has, for some threads, the ids of the events that another thread also has.
    """

    path: Path | None = None
    values: dict[str, Any] = field(default_factory=dict)
    threads: dict[str, list[Event]] = field(default_factory=dict)
    hints: dict[str, Hints] = field(default_factory=dict)
    inherited: dict[str, set[str]] = field(default_factory=dict)
    last_active: datetime | None = None
    reply_ids: list[str] = field(default_factory=list)
    secrets: int = 0
    unknown: int = 0
    skipped: list[Remark] = field(default_factory=list)
    warnings: list[Remark] = field(default_factory=list)


def assemble(family: Family) -> Assembled:
    """The session in these files, masked, cut and priced."""
    try:
        return _Assembler(family).assemble()
    except TooLarge as reason:
        return Assembled(skipped=[Remark(str(path), str(reason)) for path in family.paths])


class _Assembler:
    def __init__(self, family: Family) -> None:
        self._family = family
        self._session = Assembled()
        self._keeper = Keeper()
        self._parents: dict[str, History] = {}
        self._with_files = {member.id for member in family.members if member.parent}

    def assemble(self) -> Assembled:
        family, session = self._family, self._session
        # Gemini copies a session into its newer form, so one id can have two identities.
        mains = [member for member in family.members if member.parent is None]
        if not (found := self._longest(mains)):
            reason = f"it is a sub-agent's, and session {family.root.id} could not be read"
            orphans = (family.members[member] for member in family.members if member.parent)
            session.skipped += [Remark(str(path), reason) for paths in orphans for path in paths]
            return session
        session.path, main = found
        parts = {member: self._longest([member]) for member in family.members if member.parent}
        others = [found[1] for found in parts.values() if found]
        mirrors = [mirror for part in (main, *others) for mirror in part.mirrored if mirror.events]
        session.threads[MAIN] = main.events
        session.hints[MAIN] = Hints(unsettled=main.unsettled)
        spawns = {k: call for part in (*mirrors, *others, main) for k, call in part.spawns.items()}
        for part in (*others, *mirrors):
            if part.identity not in family.continuations:
                self._add_subagent(part, spawns, is_mirror=part.identity not in parts)
        for part in others:
            if part.identity in family.continuations:
                self._continue(part)
        session.last_active = max(filter(None, (part.last_active for part in (main, *others))))
        session.reply_ids = main.reply_ids
        self._describe(main)
        return session

    def _longest(self, identities: list[Identity]) -> tuple[Path, Transcript] | None:
        """The longest file with this id. A backup, or a reverted Codex thread, makes several."""
        session, best = self._session, None
        readable = []
        for identity in identities:
            is_continuation = identity in self._family.continuations
            for path in self._family.members[identity]:
                # A continuation's prompts are a person's, as a sub-agent's are not.
                own = identity._replace(parent=None) if is_continuation else identity
                try:
                    transcript, left_out = read(own, path, copy(self._keeper), self._with_files)
                except TooLarge:
                    raise
                except Unusable as reason:
                    session.skipped.append(Remark(str(path), str(reason)))
                    continue
                transcript.identity = identity
                readable.append(path)
                if best is None or len(transcript.events) > len(best[1].events):
                    best = path, transcript, left_out
        if best is None:
            return None
        path, transcript, left_out = best
        why = f"{path} holds the same session, and at least as much of it"
        session.skipped += [Remark(str(other), why) for other in readable if other != path]
        self._keeper = transcript.keeper
        session.unknown += transcript.unknown.total()
        session.warnings += [Remark(str(path), remark) for remark in left_out]
        return path, transcript

    def _add_subagent(self, part: Transcript, spawns: dict[str, str], *, is_mirror: bool) -> None:
        session, name = self._session, as_name(part.identity.id)
        if name in session.threads:
            return
        above = as_name(part.identity.parent or "")
        above = above if above in session.threads else MAIN
        parent = self._parents.setdefault(above, History(session.threads[above]))
        count = inherited_by_subagent(part.events, parent, forked=bool(part.origin))
        if count:
            session.inherited[name] = {event["id"] for event in part.events[:count]}
        calls = (spawns.get(alias) for alias in (part.identity.id, *part.aliases))
        if call := next(filter(None, calls), None):
            for event in part.events[:1] + part.events[count : count + 1]:
                event["parent_call"] = call  # On the first, with or without what is inherited.
        session.threads[name] = part.events
        session.hints[name] = Hints(unsettled=part.unsettled, mirrored=is_mirror)

    def _continue(self, part: Transcript) -> None:
        """Add a file that takes up the main thread, and opens with copies of what came before."""
        session = self._session
        said = {event["text"] for events in session.threads.values() for event in events}
        copied = {e["id"] for e in part.events if e.get("inherited") and e["text"] in said}
        session.inherited.setdefault(MAIN, set()).update(copied)
        session.threads[MAIN] = session.threads[MAIN] + part.events
        session.hints[MAIN].unsettled.update(part.unsettled)

    def _describe(self, main: Transcript) -> None:
        """Unknown fields are left out, so that stored values stay."""
        session, root = self._session, self._family.root
        [name], secrets = mask_all([self._family.name or main.name or ""])
        # A Windows path splits at either kind of slash.
        project = PureWindowsPath(_WORKTREE.sub("", main.folder or "")).name
        origin = main.origin and slug_of(root._replace(id=main.origin))
        title = name[:OTHER_LIMIT] or title_of(session.threads[MAIN])
        known = {
            "slug": self._family.slug,
            "title": title and MaskedText(title),
            "agent_root": as_name(project) if project.strip() else None,
            "agent_runtime": root.runtime,
            "model": _busiest_model(session.threads[MAIN]) or (main.model and as_name(main.model)),
            "created_at": main.started,
            "forked_from": origin if origin != self._family.slug else None,
        }
        session.values = {key: value for key, value in known.items() if value is not None}
        session.secrets = self._keeper.secrets + secrets


def _busiest_model(events: list[Event]) -> str | None:
    """The one with the most replies, and of those the one that wrote most."""
    work: dict[str, tuple[int, int]] = {}
    for event in reversed(events):
        if model := event.get("model"):
            replies, output = work.get(model, (0, 0))
            work[model] = replies + 1, output + event.get("usage", {}).get("output", 0)
    return max(work, key=work.__getitem__, default=None)
