"""A team's project in a folder, and the code generated from it."""

import importlib.util
import json
import sys
from pathlib import Path

from outcome_contract.checking import read_project
from outcome_contract.project.generate.targets import generate
from tests.typescript.package import TOOLS, run

TARGETS = {"python": "team_outcomes.py", "typescript": "outcomes.mts"}
#: Every flag that makes the compiler stricter, since a team's own may have any of them.
_STRICTEST = """--strict --exactOptionalPropertyTypes --noUncheckedIndexedAccess --noUnusedLocals
    --noUnusedParameters --noPropertyAccessFromIndexSignature --noImplicitReturns --declaration
    --verbatimModuleSyntax --erasableSyntaxOnly --target es2022 --module node16"""


def write_project(folder, files, require=False, targets=TARGETS):
    """The project file's path. `files` are those of the evidence folder."""
    (folder / "evidence").mkdir(parents=True, exist_ok=True)
    for name, schema in files.items():
        (path := folder / "evidence" / name).parent.mkdir(exist_ok=True)
        path.write_text(json.dumps(schema))
    paths = "".join(f'{target} = "{path}"\n' for target, path in targets.items())
    text = f"[evidence]\nrequire = {str(require).lower()}\n[generate]\n{paths}"
    (config := folder / "outcomes.toml").write_text(text)
    return config


def generated(folder, files, **settings):
    generate(read_project(config := write_project(folder, files, **settings)))
    return config


def imported(folder):
    name = f"team_outcomes_{len(sys.modules)}"
    spec = importlib.util.spec_from_file_location(name, Path(folder, TARGETS["python"]))
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def compile_typescript(folder, *others):
    run(TOOLS / ".bin/tsc", *_STRICTEST.split(), TARGETS["typescript"], *others, cwd=folder)


def in_typescript(project, folder, body, given=None):
    """What an async function returns. It sees the compiled module as `team`, and `input`."""
    address = json.dumps((folder / "outcomes.mjs").as_uri())
    return project.evaluate(f"const team = await import({address}); {body}", given)
