import pytest

from tests.support.surfaces import serving


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """One server for the tests that do not depend on what it has stored."""
    scratch = tmp_path_factory.mktemp("server")
    env = {
        "OUTCOMES_HOME": scratch / "outcomes",
        "ZI_AGENT_DIR": scratch / "zi",
        "OUTCOMES_ANALYZER": "",
        "OUTCOMES_API_KEY": "",
        "OUTCOMES_DATABASE_URL": "",
    }
    with serving("--allow-host", "outcomes.example", env=env) as running:
        yield running
