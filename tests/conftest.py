import os
import signal

import pytest

pytest_plugins = ["tests.support.databases", "tests.support.slowness"]

# A background job inherits these as ignored, and would pass that on to the commands under test.
for name in ("SIGINT", "SIGQUIT", "SIGHUP"):
    if (number := getattr(signal, name, None)) and signal.getsignal(number) is signal.SIG_IGN:
        signal.signal(number, lambda *ignored: None)


@pytest.fixture(autouse=True)
def outcomes_home(tmp_path_factory, monkeypatch):
    """Give every test its own data folder, and keep it away from the real one."""
    for name in [name for name in os.environ if name.startswith(("OUTCOME", "OTEL_", "ZI_"))]:
        monkeypatch.delenv(name)
    scratch = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("OUTCOMES_HOME", str(scratch / "outcomes"))
    monkeypatch.setenv("ZI_AGENT_DIR", str(scratch / "zi"))
    return scratch / "outcomes"
