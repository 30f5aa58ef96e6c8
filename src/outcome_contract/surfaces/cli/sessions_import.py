"""`outcomes sessions import`."""

from __future__ import annotations

import sys
from collections import Counter
from typing import TYPE_CHECKING

import click

from outcome_contract.errors import Refused
from outcome_contract.surfaces.cli.output import json_option, print_text

if TYPE_CHECKING:
    from outcome_contract.analyses.importing import Imported
    from outcome_contract.models import ActionOutcome


@click.command("import")
@click.argument(
    "paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(readable=False)
)
@json_option
def command(paths: tuple[str, ...], as_json: bool) -> None:
    """Import Claude Code, Codex, pi and Zi transcripts.

    Each PATH is a transcript, or a folder to search. A session that has been idle for 30 minutes
    is archived, and can then be analyzed. It is safe to repeat, and sends nothing anywhere.

    \b
    Claude Code  ~/.claude/projects
    Codex        ~/.codex/sessions
    pi           ~/.pi/agent/sessions
    Zi           ~/.zi/agent/sessions
    """
    from outcome_contract._text import printable
    from outcome_contract.actions.adapters import print_and_exit
    from outcome_contract.analyses.importing import import_transcripts, transcript_files
    from outcome_contract.store import open_store
    from outcome_contract.surfaces.cli.tree import PROGRAM

    files = transcript_files(paths)
    with click.progressbar(
        length=len(files),
        label="Importing",
        show_pos=True,
        file=sys.stderr,
        hidden=not sys.stderr.isatty(),
    ) as progress:
        imported = import_transcripts(open_store(), files, lambda: progress.update(1))
    if not as_json:
        for label, remarks in (("Skipped", imported.skipped), ("Warning:", imported.warnings)):
            for remark in remarks:
                print_text(printable(f"{label} {remark.path}: {remark.reason}"), err=True)
    print_and_exit(_outcome(imported, paths), PROGRAM, json=as_json)


def _outcome(imported: Imported, paths: tuple[str, ...]) -> ActionOutcome:
    from outcome_contract._json.values import to_json_value
    from outcome_contract._text import plural
    from outcome_contract.actions import next_step, outcome
    from outcome_contract.models import Postcondition

    sessions = imported.sessions
    if not sessions:
        raise Refused(
            "no-transcripts",
            paths[0] if len(paths) == 1 else "the paths",
            "every file was skipped" if imported.skipped else "no .jsonl file is there",
            "name Claude Code, Codex, pi or Zi transcripts, or a folder that holds some",
            data=to_json_value(imported),
        )
    changes = Counter(session.change for session in sessions)
    counts = {
        **{change: changes[change] for change in ("created", "updated", "unchanged", "shorter")},
        "active": sum(not session.idle for session in sessions),
        "stale": sum(session.stale for session in sessions),
        "skipped": len(imported.skipped),
    }
    listed = ", ".join(f"{count:,} {change}" for change, count in sorted(changes.items()))
    summary = f"Read {plural(len(sessions), 'session')}: {listed}."
    for key, sentence in {
        "active": "Active in the last 30 minutes, so not archived by this import: {:,}.",
        "stale": "Analyses now stale: {:,}.",
        "skipped": "Files skipped: {:,}.",
    }.items():
        if counts[key]:
            summary += " " + sentence.format(counts[key])
    return outcome(
        action="sessions.import",
        state="done",
        summary=summary,
        postcondition=Postcondition(checked=True, holds=True, how="the database committed them"),
        next=[next_step("outcomes analysis ledger", "list the archived sessions")],
        extra={"counts": counts, **to_json_value(imported)},
    )
