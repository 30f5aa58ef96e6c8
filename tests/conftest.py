import os

import pytest

pytest_plugins = ["tests.support.databases"]


@pytest.fixture(autouse=True)
def outcomes_home(tmp_path_factory, monkeypatch):
    """Give every test its own data folder, and keep it away from the real one."""
    for name in [name for name in os.environ if name.startswith(("OUTCOME", "ZI_"))]:
        monkeypatch.delenv(name)
    scratch = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("OUTCOMES_HOME", str(scratch / "outcomes"))
    monkeypatch.setenv("ZI_AGENT_DIR", str(scratch / "zi"))
    return scratch / "outcomes"
