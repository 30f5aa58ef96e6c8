"""`outcomes generate`."""

import click

from outcome_contract.errors import Refused, needs_extra
from outcome_contract.surfaces.cli.config import FILE_NAME, chosen_project, config_option
from outcome_contract.surfaces.cli.output import json_option, print_json, print_text

_OUT_OF_DATE = 3
_CHECKED = {"current": "is up to date", "missing": "is missing", "stale": "is out of date"}


@click.command("generate")
@click.option("--check", is_flag=True, help="Write nothing, and exit 3 if a file is out of date.")
@config_option
@json_option
def command(check: bool, config: str | None, as_json: bool) -> None:
    """Write typed code from the project's evidence schemas.

    The [generate] table of outcomes.toml names a path for each language: python, typescript or go.
    A file that this command did not write is never replaced.
    """
    project = chosen_project(config)
    if project is None:
        fix = "write one with `outcomes init`, or name one with --config"
        raise Refused("bad-config", FILE_NAME, "there is none here or in a folder above", fix)
    with needs_extra("generate"):
        from outcome_contract.project.generate.targets import generate

    outputs = generate(project, check)
    ok = not check or all(output.state == "current" for output in outputs)
    if as_json:
        files = [
            {"target": target, "path": str(path), "state": state if check else _after(state)}
            for target, path, state in outputs
        ]
        print_json({"ok": ok, "files": files})
    else:
        for _, path, state in outputs:
            wrote = not check and state != "current"
            print_text(f"Wrote {path}." if wrote else f"{path} {_CHECKED[state]}.")
        if not project.evidence_files():
            print_text(f"{project.path} names no evidence schemas, so the code checks no evidence.")
        if not ok:
            print_text("Run `outcomes generate`, and commit what it writes.")
    if not ok:
        raise click.exceptions.Exit(_OUT_OF_DATE)


def _after(state: str) -> str:
    return state if state == "current" else "written"
