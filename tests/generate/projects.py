"""A team's project in a folder, and the code generated from it."""

import base64
import importlib.util
import json
import subprocess
import sys
from pathlib import Path

from msgspec import to_builtins

from outcome_contract.checking import read_project
from outcome_contract.project.generate.targets import generate
from tests.go.module import build, go
from tests.support.programs import ROOT, need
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


def in_go(folder, texts):
    """What the package `outcomes`, which must be formatted and pass vet, makes of each text."""
    program = build(ROOT / "tests/go/team_probe/main.go", folder)
    assert subprocess.check_output([need("gofmt"), "-d", folder], text=True)[:2000] == ""
    go("vet", "./...", cwd=folder)
    asked = json.dumps([base64.b64encode(text.encode()).decode() for text in texts]).encode()
    return json.loads(subprocess.check_output([program], input=asked), parse_int=float)


def places(problems):
    """What every language must give alike, from problems as models or as JSON."""
    return sorted((each["code"], each["pointer"]) for each in to_builtins(problems))
