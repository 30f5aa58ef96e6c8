import subprocess
from pathlib import Path

from tests.support.programs import OUTCOMES
from tests.support.surfaces import serving

CHECKS = (
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_schema_conformance",
    "ignored_auth",
    "unsupported_method",
)


def test_no_generated_request_gives_a_server_error_or_an_answer_off_its_schema(tmp_path):
    with serving() as server:
        done = subprocess.run(
            [
                Path(OUTCOMES).with_name("schemathesis"),
                "run",
                f"{server.url}/openapi.json",
                f"--header=X-API-Key: {server.key}",
                f"--checks={','.join(CHECKS)}",
                "--phases=examples,coverage,fuzzing",
                "--exclude-path-regex=/events$",  # A stream has no end to wait for.
                "--seed=1",
                "--max-examples=15",
                "--request-timeout=120",
                "--suppress-health-check=all",
                "--generation-database=none",
                "--no-color",
            ],
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr + server.log()
        assert "Traceback" not in server.log()
