import pytest

from outcome_contract.journal import Journal


@pytest.fixture
def path(tmp_path):
    return tmp_path / "work.jsonl"


@pytest.fixture
def journal(path):
    with Journal(path) as opened:
        yield opened
