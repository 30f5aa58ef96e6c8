"""Running a project's targets."""

from importlib import import_module
from itertools import permutations
from pathlib import Path
from typing import NamedTuple

from outcome_contract.checking import Project
from outcome_contract.errors import Refused
from outcome_contract.project.generate.building import build
from outcome_contract.project.generate.model import Target
from outcome_contract.project.generate.writing import state_of, write


class Output(NamedTuple):
    target: str
    path: Path
    #: What it was before this run: "current", "missing" or "stale".
    state: str


def generate(project: Project, check: bool = False) -> list[Output]:
    """Bring each target up to date; with `check`, only look. If any is refused, none is written."""
    if not project.generate:
        fix = 'add a [generate] table with a path, such as python = "outcomes_generated.py"'
        raise Refused("bad-config", str(project.path), "it names nothing to generate", fix)
    files = _files(project)
    outputs = [Output(target, path, state_of(path, text)) for target, path, text in files]
    paths = [output.path.resolve() for output in outputs]
    if any(one.is_relative_to(other) for one, other in permutations(paths, 2)):
        problem = "two of its targets are the same file, or one is inside another"
        raise Refused("bad-config", str(project.path), problem, "give each its own path")
    for output, (_, path, text) in zip(outputs, files, strict=True):
        if output.state != "current" and not check:
            write(path, text)
    return outputs


def _files(project: Project) -> list[tuple[str, Path, str]]:
    files = []
    try:
        model = build(project.evidence_files(), project.require)
        for target, place in project.generate.items():
            emit: Target = import_module(f"{__package__}.{target}").emit
            files += [(target, path, text) for path, text in emit(model, place).items()]
    except RecursionError:
        thing, problem = f"the evidence schemas of {project.path}", "they are nested too deeply"
        raise Refused("unsupported-schema", thing, problem, "flatten the longest chain") from None
    return files
