"""`outcomes diff`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from outcome_contract.errors import Refused
from outcome_contract.surfaces.cli.config import FILE_NAME, chosen_project, config_options
from outcome_contract.surfaces.cli.output import print_json

if TYPE_CHECKING:
    from outcome_contract.checking import Project
    from outcome_contract.project.diff import Comparison

BREAKING = 3


@click.command("diff", short_help="Show which changes to evidence schemas break someone.")
@click.argument("paths", nargs=-1, metavar="[OLD] [NEW]", type=click.Path(readable=False))
@click.option("--against", metavar="GIT_REF", help="Take OLD from this branch, tag or commit.")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option(
    "--require/--no-require",
    default=None,
    help="Whether a record is refused if its operation has no schema.  [default: as the project]",
)
@click.option(
    "--format",
    "output",
    type=click.Choice(["text", "json", "github"]),
    help="How to write the result to stdout.  [default: text]",
)
@click.option("--json", "as_json", is_flag=True, help="The same as --format json.")
@config_options
def command(
    paths: tuple[str, ...],
    against: str | None,
    strict: bool,
    require: bool | None,
    output: str | None,
    as_json: bool,
    config: str | None,
    no_config: bool,
) -> None:
    """Compare two schemas, or two evidence folders, and show a value that each change breaks.

    With --against, NEW is the project's evidence folder unless you name a schema or a folder.

    A change narrows if a value that fitted is now refused, and widens if one that was refused now
    fits. It is unknown if that could not be decided.

    Exit codes: 0 no error, 3 an error (or with --strict, a warning), 2 could not compare.
    """
    if as_json and output not in (None, "json"):
        raise click.UsageError(f"--json and --format {output} contradict each other")
    if len(paths) not in ((2,) if against is None else (0, 1)):
        raise click.UsageError("name OLD and NEW, or give --against GIT_REF and at most NEW")
    project = chosen_project(config, no_config)
    comparison = _compare([*map(Path, paths)], against, project, require)
    if as_json or output == "json":
        print_json(comparison.as_json(strict))
    else:
        from outcome_contract.surfaces.cli.formats import changes

        write = changes.write_github if output == "github" else changes.write_text
        write(comparison, strict, paths[0] if against is None else against)
    if not comparison.ok(strict):
        sys.exit(BREAKING)


def _compare(
    paths: list[Path], ref: str | None, project: "Project | None", flag: bool | None
) -> "Comparison":
    from outcome_contract.project.diff import compare_paths, compare_with_ref

    require = bool(project and project.require) if flag is None else flag
    if ref is None:
        return compare_paths(paths[0], paths[1], require)
    folder = project.evidence_folder if project else None
    if paths and not (folder and folder.resolve() == paths[0].resolve()):
        return compare_with_ref(ref, paths[0], None, require)
    if folder is None:
        problem = "it has no [evidence] table" if project else "there is none here or above"
        fix = "name the schema or the folder to compare, or run `outcomes init`"
        raise Refused("no-schemas", str(project.path) if project else FILE_NAME, problem, fix)
    return compare_with_ref(ref, folder, project, flag)
