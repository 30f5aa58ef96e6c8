from tests.support.analyzer import analyzer  # noqa: F401
