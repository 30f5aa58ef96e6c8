from tests.typescript.conftest import project  # noqa: F401
