import shutil

import pytest
from filelock import FileLock

from tests.support.programs import need
from tests.typescript.package import Project, install


@pytest.fixture(scope="session")
def project(tmp_path_factory, worker_id):
    """The installed package. It is built once a run, by whichever worker needs it first."""
    need("node"), need("npm")
    own = tmp_path_factory.getbasetemp()
    scratch = (own if worker_id == "master" else own.parent) / "npm"
    with FileLock(scratch.with_suffix(".lock")):
        built = Project(scratch / "project")
        if not built.installed.exists():
            shutil.rmtree(scratch, ignore_errors=True)
            install(scratch)
    return built
