import json
import os
import shutil
import subprocess
from pathlib import Path

from outcome_contract.actions import validate_outcome
from tests.support.programs import OUTCOMES, need


def test_it_lists_the_tools_and_gets_a_refusal_without_throwing(server, tmp_path):
    project = shutil.copytree(Path(__file__).with_name("typescript_client"), tmp_path / "client")
    install = [need("npm"), "ci", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund"]
    subprocess.run(install, cwd=project, check=True)
    env = os.environ | {"OUTCOMES_API_KEY": server.key}
    over_stdio, over_http = (
        json.loads(subprocess.check_output([need("node"), "client.js", way], cwd=project, env=env))
        for way in (OUTCOMES, f"{server.url}/mcp")
    )
    assert over_stdio == over_http
    assert "validate_document" in over_stdio["tools"]
    assert over_stdio["answer"]["structuredContent"]["code"] == "segment.id"
    assert over_stdio["refusal"]["isError"]
    assert validate_outcome(over_stdio["refusal"]["structuredContent"]).errors == []
