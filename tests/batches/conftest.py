import pytest

from outcome_contract.analyses.batches.pump import leave_all
from tests.support.analyzer import analyzer  # noqa: F401


@pytest.fixture(autouse=True)
def _no_pump_outlives_its_test(request):
    for name in {"store", "sqlite_store"} & set(request.fixturenames):
        request.getfixturevalue(name)  # So that the database is dropped after the pumps leave.
    yield
    leave_all()
