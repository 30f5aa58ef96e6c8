import pytest

from outcome_contract.journal import Journal
from outcome_contract.store import close_stores, open_store


@pytest.fixture
def path(tmp_path):
    return tmp_path / "work.jsonl"


@pytest.fixture
def journal(path):
    with Journal(path) as opened:
        yield opened


@pytest.fixture(scope="module")
def module_database(postgres):
    with postgres.database() as url:
        yield url
        close_stores()


@pytest.fixture
def shared(module_database, monkeypatch, outcomes_home):
    """New named journals go to PostgreSQL, which has none yet. It gives a way to run SQL."""
    monkeypatch.setenv("OUTCOMES_DATABASE_URL", module_database)

    def execute(statement):
        with open_store().write() as db:
            db.exec_driver_sql(statement)

    execute("DELETE FROM journal_lines")
    return execute


@pytest.fixture(params=["file", "postgresql"])
def remove(request, outcomes_home):
    """Named journals are in each home in turn. It gives a way to remove the journal `work`."""
    if request.param == "file":
        return (outcomes_home / "journals/work.jsonl").unlink
    execute = request.getfixturevalue("shared")
    return lambda: execute("DELETE FROM journal_lines WHERE journal = 'work'")


@pytest.fixture
def named(remove):
    """The journal `work`, in each home in turn."""
    with Journal.named("work") as opened:
        yield opened
