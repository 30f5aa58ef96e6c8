"""`nox -s quick` tells a slow test by what it uses, however indirectly."""

import pytest

from tests.support.programs import outcomes
from tests.support.slowness import is_slow


def in_process():
    return sorted("subprocess") and in_process


def by_a_helper():
    outcomes("--version")


def in_a_nested_function():
    return lambda: by_a_helper()


class Runner:
    def run(self):
        by_a_helper()


def by_a_class():
    return Runner()


@pytest.fixture
def version():
    by_a_helper()


@pytest.mark.parametrize(
    ("test", "fixtures", "slow"),
    [
        (in_process, ["tmp_path"], False),
        (in_process, ["page", "browser"], True),
        (in_process, ["version"], True),
        (by_a_helper, [], True),
        (in_a_nested_function, [], True),
        (by_a_class, [], True),
    ],
)
def test_what_is_slow(test, fixtures, slow):
    assert is_slow(test, fixtures) is slow


def test_only_the_postgresql_half_of_a_database_test_is_slow(request, database_url):
    marked = request.node.get_closest_marker("slow") is not None
    assert marked == database_url.startswith("postgresql")
