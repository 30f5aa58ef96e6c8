"""Building Go programs against the module, as a user's own module would."""

import os
import shutil
import subprocess

from tests.support.programs import ROOT, need


def go(*arguments, cwd):
    """Run the go command, which may fetch nothing, and give what it printed."""
    offline = os.environ | {"GOPROXY": "off", "GOTOOLCHAIN": "local", "GOFLAGS": "-buildvcs=false"}
    command = [need("go"), *map(str, arguments)]
    done = subprocess.run(command, cwd=cwd, env=offline, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def new_module(folder):
    folder.mkdir(parents=True, exist_ok=True)
    go("mod", "init", "service", cwd=folder)
    replace = f"-replace=outcomecontract={ROOT / 'go'}"
    go("mod", "edit", "-require=outcomecontract@v0.0.0", replace, cwd=folder)
    return folder


def build(main, folder):
    """The program whose source is the file `main`, built in a new module."""
    shutil.copy(main, new_module(folder))
    go("build", "-o", "program", cwd=folder)
    return folder / "program"
