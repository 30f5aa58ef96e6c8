"""What `outcomes validate` does before it reads its first file."""

import subprocess
import sys

from tests.support.programs import ROOT

SCRIPT = """
import atexit, gc, sys
atexit.register(lambda: print(gc.isenabled(), *sys.modules, file=sys.stderr))
from outcome_contract.surfaces.cli import main
main()
"""


def test_one_valid_document_loads_little_and_leaves_the_collector_running():
    command = [sys.executable, "-c", SCRIPT, "validate", ROOT / "examples/valid/operation.json"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    collecting, *imported = done.stderr.split()
    assert (collecting, "outcome_contract.checking.documents" in imported) == ("True", True)
    for part in ("checker", "evidence", "project_file", "shape", "sources.journals"):
        assert f"outcome_contract.checking.{part}" not in imported
