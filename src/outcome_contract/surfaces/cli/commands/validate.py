"""`outcomes validate`. It imports little, since its start-up is most of a small check."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from os.path import realpath
from typing import TYPE_CHECKING, Any

import click
from msgspec import structs

from outcome_contract._text import plural
from outcome_contract._text.terminal import print_json, print_text
from outcome_contract.checking import CONTRACTS, MAX_PROBLEMS, Options, options_from
from outcome_contract.checking.sources import STDIN, Progress, check_files, find_files, usable_cores
from outcome_contract.errors import Refused
from outcome_contract.surfaces.cli.config import chosen_project, config_options
from outcome_contract.surfaces.cli.formats.run import Run
from outcome_contract.surfaces.cli.formats.summary import caveats
from outcome_contract_generated import codes

if TYPE_CHECKING:
    from outcome_contract.checking import Project
    from outcome_contract.surfaces.cli.accepting import Accepting

INVALID = 3
#: Less input than this is done before a progress bar could be read.
_SLOW_BYTES = 32 << 20
#: How many problems of one kind a person is shown, before their count.
_REPEATS = 5
#: A path that click does not look at, so that our own refusal says what is wrong with it.
_FILE = click.Path(readable=False)


def _complete_code(context: click.Context, option: click.Parameter, start: str) -> list[str]:
    from outcome_contract.catalogue import rules

    return [code for code in rules() if code.startswith(start)]


@click.command("validate", short_help="Check JSON files, folders or stdin against the contracts.")
@click.argument("paths", nargs=-1, metavar="[PATH...|-]", type=_FILE)
@click.option("--contract", type=click.Choice(CONTRACTS), help="Use this contract; do not detect.")
@click.option("--strict/--no-strict", default=None, help="Fail on warnings too.")
@click.option(
    "--ignore",
    metavar="CODE",
    multiple=True,
    shell_complete=_complete_code,
    help="Leave out this rule. Repeatable.",
)
@click.option("--exclude", metavar="GLOB", multiple=True, help="Skip these paths. Repeatable.")
@click.option("--skip-unknown", is_flag=True, help="Skip documents that follow no contract.")
@click.option("--at", metavar="POINTER", default="", help="Check the value at this JSON Pointer.")
@click.option("--each", is_flag=True, help="Check each item of an array.")
@click.option(
    "--evidence-schema",
    metavar="CAPABILITY/OPERATION=FILE",
    multiple=True,
    help="Check that operation's evidence against this JSON Schema. Repeatable.",
)
@click.option("--zi-evidence", is_flag=True, help="Check the evidence of Zi's own producers.")
@click.option(
    "--max-problems",
    metavar="N",
    type=click.IntRange(0),
    help=f"List at most this many, without grouping repeats.  [default: {MAX_PROBLEMS}]",
)
@click.option("--baseline", metavar="FILE", type=_FILE, help="Accept the problems in this file.")
@click.option("--no-baseline", is_flag=True, help="Do not use the project's baseline.")
@click.option(
    "--write-baseline", metavar="FILE", type=_FILE, help="Record today's problems as accepted."
)
@click.option("--allow-empty", is_flag=True, help="Exit 0 if there is no document to check.")
@click.option(
    "--jobs",
    metavar="N",
    type=click.IntRange(1),
    default=usable_cores,
    show_default="one a core",
    help="Use at most this many processes.",
)
@click.option(
    "--format",
    "output",
    type=click.Choice(["text", "json", "github", "sarif", "junit"]),
    help="How to write the result to stdout.  [default: text]",
)
@click.option("--json", "as_json", is_flag=True, help="The same as --format json.")
@config_options
def command(
    paths: tuple[str, ...],
    jobs: int,
    output: str | None,
    as_json: bool,
    allow_empty: bool,
    config: str | None,
    no_config: bool,
    baseline: str | None,
    no_baseline: bool,
    write_baseline: str | None,
    **flags: Any,
) -> None:
    """Check JSON documents, JSON Lines and journals.

    A folder stands for its .json, .jsonl and .ndjson files, compressed or not, without hidden
    folders and node_modules. With no PATH, or -, stdin is read.

    Exit codes: 0 valid, 3 invalid, 2 could not check (an unreadable path, or no documents).
    """
    if as_json and output not in (None, "json"):
        raise click.UsageError(f"--json and --format {output} contradict each other")
    output = "json" if as_json else output or "text"
    if not paths and sys.stdin.isatty():
        raise click.UsageError("name a file or a folder, or pipe JSON in")
    if sum(map(bool, (baseline, no_baseline, write_baseline))) > 1:
        raise click.UsageError("give only one of --baseline, --no-baseline and --write-baseline")

    project = chosen_project(config, no_config)
    options = _options(project, output == "text", **flags)
    if project and project.baseline and not (baseline or no_baseline):
        baseline = str(project.baseline)
    baseline = write_baseline or baseline
    accepting = _accepting(baseline, bool(write_baseline)) if baseline else None
    links: list[str] = []
    files = find_files(paths or [STDIN], options.exclude, links)
    if accepting:
        files = accepting.applied_to(files)
    with _progress_bar(sum(file.size for file in files)) as progress:
        verdict, results = check_files(files, options, jobs, progress)

    notes = _notes(project, links, write_baseline)
    run = Run(verdict, results, notes, not (verdict.documents or allow_empty))
    refusal = run.refusal()
    if accepting and not refusal:
        run.notes += accepting.finish(verdict, results)
    _write(run, output, refusal)
    if verdict.failed:
        sys.exit(INVALID)


def _notes(project: "Project | None", links: list[str], written: str | None) -> list[str]:
    notes = [f"Using {project.path}."] if project else []
    if written and project and (own := project.baseline) and realpath(own) != realpath(written):
        notes.append(f"Its baseline is {own}, not {written}.")
    if links:
        count = plural(len(links), "link")
        notes.append(f"Did not follow {count} to a folder, such as {links[0]}.")
    return notes


def _write(run: Run, output: str, refusal: Refused | None) -> None:
    """Write the run in that format, and then raise the refusal, if there is one."""
    if output != "json":
        _writer(output)(run)
    elif not refusal:
        print_json(run.verdict.validation())
    if output not in ("text", "github"):  # which have these lines in their summary
        for line in caveats(run):
            print_text(line, err=True)
    if refusal:
        if output != "json":
            refusal.problems = []  # they have been written already
        raise refusal


def _writer(output: str) -> Callable[[Run], None]:
    """Only the format that is asked for is imported."""
    match output:
        case "github":
            from outcome_contract.surfaces.cli.formats.github import write
        case "junit":
            from outcome_contract.surfaces.cli.formats.junit import write
        case "sarif":
            from outcome_contract.surfaces.cli.formats.sarif import write
        case _:
            from outcome_contract.surfaces.cli.formats.text import write
    return write


def _options(
    project: "Project | None",
    for_a_person: bool,
    contract: str | None,
    exclude: tuple[str, ...],
    skip_unknown: bool,
    evidence_schema: tuple[str, ...],
    **flags: Any,
) -> Options:
    settings: Any = {name: value for name, value in flags.items() if value is not None}
    if skip_unknown:
        settings["ignore"] += (codes.CONTRACT_UNKNOWN,)
    schemas: dict[str, str] = settings.setdefault("evidence_schemas", {})
    for pair in evidence_schema:
        key, _, path = pair.partition("=")
        if not path or schemas.setdefault(key, path) != path:
            message = "expected CAPABILITY/OPERATION=FILE, once for each operation"
            raise click.BadParameter(message, param_hint="--evidence-schema")
    options = (project.options if project else options_from)(contract, settings)
    return structs.replace(
        options,
        exclude=options.exclude + exclude,
        excerpts=for_a_person,
        max_repeats=_REPEATS if for_a_person and "max_problems" not in settings else 0,
    )


def _accepting(path: str, writes: bool) -> "Accepting":
    from outcome_contract.surfaces.cli.accepting import Accepting

    return Accepting(path, writes)


@contextmanager
def _progress_bar(size: int) -> Iterator[Progress]:
    if size < _SLOW_BYTES or not sys.stderr.isatty():
        yield lambda done: None
        return
    with click.progressbar(length=size, label="Checking", file=sys.stderr) as bar:
        yield bar.update
