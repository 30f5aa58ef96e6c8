"""Marks as `slow` each test that starts another program, so that `nox -s quick` leaves it out."""

import inspect

import pytest

#: The fixtures and helpers through which tests start programs.
SLOW_NAMES = {
    *("browser", "chromium"),
    *("server", "serving", "mcp_client"),
    *("postgres", "running_postgres"),
    *("clone", "install", "project"),
    *("OUTCOMES", "analyzer", "run_validator", "subprocess", "multiprocessing"),
}


def is_slow(test, fixtures):
    """Whether a test function reaches one of `SLOW_NAMES`, itself or through the tests' helpers."""
    return not SLOW_NAMES.isdisjoint(_names_reached(test, fixtures))


def _names_reached(test, fixtures):
    yield from fixtures
    seen, pending = set(), [test, *map(test.__globals__.get, fixtures)]
    while pending:
        found = pending.pop()
        if not (callable(found) and str(getattr(found, "__module__", "")).startswith("tests.")):
            continue
        if id(found := inspect.unwrap(found)) in seen:
            continue
        seen.add(id(found))
        if inspect.isclass(found):
            pending += vars(found).values()
        elif inspect.isfunction(found):
            names = _names_in(found.__code__) & found.__globals__.keys()
            yield from names
            pending += map(found.__globals__.get, names)


def _names_in(code):
    inner = [_names_in(constant) for constant in code.co_consts if inspect.iscode(constant)]
    return set(code.co_names).union(*inner)


@pytest.hookimpl(tryfirst=True)  # Before pytest's own hook selects by marker.
def pytest_collection_modifyitems(items):
    for item in items:
        fixtures = list(item.fixturenames)
        # A fixture asks for the server only as it runs, and only for this parameter.
        given = item.callspec.params.values() if hasattr(item, "callspec") else ()
        if any(isinstance(each, str) and each == "postgresql" for each in given):
            fixtures.append("postgres")
        if is_slow(inspect.unwrap(item.function), fixtures):
            item.add_marker(pytest.mark.slow)
