"""`outcomes validate`. It imports little, since its start-up is most of a small check."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import click

from outcome_contract._text import plural
from outcome_contract._text.terminal import print_json, print_text
from outcome_contract.checking import (
    CONTRACTS,
    MAX_PROBLEMS,
    Options,
    Verdict,
    no_documents,
    options_from,
)
from outcome_contract.checking.sources import (
    STDIN,
    FileResult,
    Progress,
    check_files,
    find_files,
    usable_cores,
)
from outcome_contract.errors import Refused
from outcome_contract.surfaces.cli.config import chosen_project, config_options
from outcome_contract_generated import codes

if TYPE_CHECKING:
    from outcome_contract.checking import Project

INVALID = 3
#: Less input than this is done before a progress bar could be read.
_SLOW_BYTES = 32 << 20


def _complete_code(context: click.Context, option: click.Parameter, start: str) -> list[str]:
    from outcome_contract.catalogue import rules

    return [code for code in rules() if code.startswith(start)]


@click.command("validate", short_help="Check JSON files, folders or stdin against the contracts.")
@click.argument("paths", nargs=-1, metavar="[PATH...|-]", type=click.Path(readable=False))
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
    default=MAX_PROBLEMS,
    show_default=True,
    help="List at most this many; the verdict still covers everything.",
)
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
    exclude: tuple[str, ...],
    jobs: int,
    output: str | None,
    as_json: bool,
    config: str | None,
    no_config: bool,
    **flags: Any,
) -> None:
    """Check JSON documents, JSON Lines and journals.

    A folder stands for its .json, .jsonl and .ndjson files, without hidden folders and
    node_modules. With no PATH, or -, stdin is read.

    Exit codes: 0 valid, 3 invalid, 2 could not check (an unreadable path, or no documents).
    """
    if as_json and output not in (None, "json"):
        raise click.UsageError(f"--json and --format {output} contradict each other")
    output = "json" if as_json else output or "text"
    if (not paths or STDIN in paths) and sys.stdin is None:
        raise click.UsageError("stdin is closed; name a file or a folder")
    if not paths and sys.stdin.isatty():
        raise click.UsageError("name a file or a folder, or pipe JSON in")

    project = chosen_project(config, no_config)
    options = _options(project, excerpts=output == "text", **flags)
    files = find_files(paths or [STDIN], exclude + (project.exclude if project else ()))
    with _progress_bar(sum(file.size for file in files)) as progress:
        verdict, results = check_files(files, options, jobs, progress)

    refusal = _refusal(verdict, results)
    if output != "json":
        _writer(output)(verdict, results)
    elif not refusal:
        print_json(verdict.validation())
    if verdict.skipped and output not in ("text", "github"):
        print_text(f"Skipped {plural(verdict.skipped, 'document')}.", err=True)
    if refusal:
        refusal.problems = refusal.problems if output == "json" else []  # they are written already
        raise refusal
    if verdict.failed:
        sys.exit(INVALID)


def _writer(output: str) -> Callable[[Verdict, list[FileResult]], None]:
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
    contract: str | None,
    skip_unknown: bool,
    evidence_schema: tuple[str, ...],
    excerpts: bool,
    **settings: Any,
) -> Options:
    if settings["strict"] is None:
        del settings["strict"]
    if skip_unknown:
        settings["ignore"] += (codes.CONTRACT_UNKNOWN,)
    schemas = settings["evidence_schemas"] = {}
    for pair in evidence_schema:
        key, _, path = pair.partition("=")
        if not path or schemas.setdefault(key, path) != path:
            message = "expected CAPABILITY/OPERATION=FILE, once for each operation"
            raise click.BadParameter(message, param_hint="--evidence-schema")
    if project:
        contract, settings = contract or project.contract, project.settings(settings)  # type: ignore
    return options_from(contract, settings, excerpts=excerpts)


@contextmanager
def _progress_bar(size: int) -> Iterator[Progress]:
    if size < _SLOW_BYTES or not sys.stderr.isatty():
        yield lambda done: None
        return
    with click.progressbar(length=size, label="Checking", file=sys.stderr) as bar:
        yield bar.update


def _refusal(verdict: Verdict, results: list[FileResult]) -> Refused | None:
    """Why the input could not be checked in full, which outranks its being invalid."""
    validation = verdict.validation()
    unread = [(result.source, result.error.strerror) for result in results if result.error]
    if not unread:
        return None if verdict.documents else no_documents(validation)
    counts = {key: getattr(validation, key) for key in ("documents", "invalid", "omitted")}
    listed = ", ".join(f"{source} ({cause})" for source, cause in unread[:10])
    return Refused(
        "unreadable",
        unread[0][0] if len(unread) == 1 else plural(len(unread), "path"),
        f"it cannot be read ({unread[0][1]})" if len(unread) == 1 else f"cannot read {listed}",
        "check the spelling and the permissions, or leave a path out with --exclude",
        problems=validation.problems,
        data={"ok": False, **counts, "unreadable": [source for source, _ in unread]},
    )
