import random

import pytest


@pytest.fixture
def rng():
    return random.Random(2)


@pytest.fixture
def save(tmp_path, monkeypatch):
    """Writes a file in the folder that the command runs in, and gives its name."""
    monkeypatch.chdir(tmp_path)

    def save(name, data):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        return name

    return save
