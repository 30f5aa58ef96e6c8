"""`outcomes init`."""

import json
from pathlib import Path

import click

from outcome_contract._text import plural
from outcome_contract.checking.evidence.folder import SUFFIX
from outcome_contract.project.drafting import PROJECT_TEXT, survey, write_new
from outcome_contract.surfaces.cli.config import FILE_NAME, chosen_project, config_options
from outcome_contract.surfaces.cli.output import print_text


@click.command("init", short_help="Start a project, with schemas drafted from your records.")
@click.argument("paths", nargs=-1, metavar="[PATH...|-]", type=click.Path(readable=False))
@config_options
def command(paths: tuple[str, ...], config: str | None, no_config: bool) -> None:
    """Write outcomes.toml, and a draft schema for each operation that the records in PATH have.

    A draft has the types and the required keys that were seen, and no value. Nothing is
    overwritten: in a project, this only adds the schemas that are missing.
    """
    is_new = config is not None and not no_config and not Path(config).exists()
    project = None if is_new else chosen_project(config, no_config)
    found = survey(paths, project.exclude if project else ())
    file = project.path if project else Path(config or FILE_NAME)
    folder = (project and project.evidence_folder) or file.parent / "evidence"

    _write(file, PROJECT_TEXT)
    drafted = False
    for operation, draft in sorted(found.drafts.items()):
        text = json.dumps(draft.schema(operation), indent=2, ensure_ascii=False) + "\n"
        source = f", from {plural(draft.records, 'record')}"
        drafted |= _write(folder / f"{operation}{SUFFIX}", text, source)
    if not folder.exists():
        _write(folder / ".gitkeep", "")  # git keeps no empty folder, and a missing one is an error
    if found.invalid:
        skipped = plural(found.invalid, "invalid document")
        print_text(f"Left out {skipped}; `outcomes validate` says what is wrong.")
        print_text(f"  The first is in {found.first_fault}")
    if project and not project.evidence_folder:
        print_text(f"Add the line [evidence] to {file}, or no schema is applied.")
    if drafted:
        print_text(
            "A draft says only what its records had in common. Read each before you commit it."
        )
    elif not found.drafts:
        print_text(f"Put each schema at {folder / 'CAPABILITY' / 'OPERATION'}{SUFFIX}.")


def _write(path: Path, text: str, source: str = "") -> bool:
    written = write_new(path, text)
    print_text(f"Wrote {path}{source}." if written else f"Kept {path}, which was there.")
    return written
