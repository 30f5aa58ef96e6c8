import sqlite3
import stat
import subprocess
import sys
from contextlib import closing

import pytest
from sqlalchemy import insert, update
from sqlalchemy.exc import IntegrityError

from outcome_contract.errors import Failed, Refused
from outcome_contract.store import Store, migrations, open_store, store_exists
from outcome_contract.store.tables import analyses, sessions
from tests.support.analyses import HOSTILE, add, contents, save

OPEN = "from outcome_contract.store import open_store; open_store()"


def set_revision(store, name):
    with store.engine.begin() as db:
        db.execute(update(migrations.revision).values(version_num=name))


def test_the_default_store_needs_no_setup_and_is_private(outcomes_home, request):
    assert not store_exists()
    assert not outcomes_home.exists()
    add(request.getfixturevalue("sqlite_store"))
    assert store_exists()
    assert stat.S_IMODE(outcomes_home.stat().st_mode) == 0o700
    for name in ("outcomes.db", "outcomes.db-wal"):
        assert stat.S_IMODE((outcomes_home / name).stat().st_mode) == 0o600


def test_the_data_folder_may_have_any_name(tmp_path, monkeypatch, request):
    folder = tmp_path / "100%25 of it? #é"
    monkeypatch.setenv("OUTCOMES_HOME", str(folder))
    add(request.getfixturevalue("sqlite_store"))
    assert (folder / "outcomes.db").stat().st_size > 0
    assert list(tmp_path.iterdir()) == [folder]


def test_a_newer_database_is_refused_untouched(store):
    add(store)
    set_revision(store, "9999")
    before = contents(store)
    for attempt in (lambda: Store(store.url), lambda: add(store, "b")):
        with pytest.raises(Refused, match=r"newer release wrote it \(format 9999") as refusal:
            attempt()
        assert refusal.value.code == "database-too-new"
    assert contents(store) == before


def test_a_newer_file_keeps_every_byte(tmp_path):
    path = tmp_path / "newer.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("CREATE TABLE outcomes_revision AS SELECT '9999' AS version_num")
    before = path.read_bytes()
    with pytest.raises(Refused):
        Store(f"sqlite:///{path}")
    assert path.read_bytes() == before


def test_processes_may_race_to_create_the_database(database_url):
    script = f"import alembic.command, outcome_contract.store; print(); input(); {OPEN}"
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    racers = [subprocess.Popen([sys.executable, "-uc", script], **pipes) for _ in range(4)]
    for racer in racers:
        racer.stdout.readline()
    for racer in racers:
        racer.stdin.write(b"\n")
        racer.stdin.flush()
    assert [(racer.communicate()[1], racer.returncode) for racer in racers] == [(b"", 0)] * 4
    assert add(open_store())["id"] == 1


def test_an_up_to_date_database_opens_without_alembic(sqlite_store):
    script = f"{OPEN}; import sys; print('alembic' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


def test_a_failed_write_leaves_nothing(store):
    add(store)
    before = contents(store)

    def fail():
        with store.write() as db:
            db.execute(update(sessions).values(status="failed"))
            raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        fail()
    assert contents(store) == before


def test_a_read_is_one_snapshot(store):
    add(store)
    with store.read() as db:
        before = db.execute(sessions.select()).all()
        add(store, "b")
        assert db.execute(sessions.select()).all() == before


def test_the_index_itself_allows_one_current_analysis(store):
    add(store)
    save(store)
    twin = contents(store)[analyses.name][0]._asdict() | {"id": 2}
    with pytest.raises(IntegrityError), store.write() as db:
        db.execute(insert(analyses), twin)


@pytest.mark.parametrize(
    ("url", "problem"),
    [
        ("outcomes.db", "not a database URL"),
        ("mysql://user:hunter2@/outcomes", "only PostgreSQL and SQLite"),
        ("postgresql://user:my@hunter2@/outcomes", "written as %40"),
        ("sqlite://", "nothing would be kept"),
        ("sqlite:///~no-such-user/outcomes.db", "home folder is unknown"),
    ],
)
def test_a_bad_url_is_explained(url, problem):
    with pytest.raises(Failed, match=problem) as failure:
        Store(url)
    assert "hunter2" not in str(failure.value)


def test_a_database_without_an_encoding_works(postgres):
    with postgres.database("ENCODING SQL_ASCII TEMPLATE template0") as url:
        store = Store(url)
        session = add(store, "é", title=HOSTILE)
        store.close()
    assert (session["slug"], session["title"]) == ("é", HOSTILE)


def test_a_missing_server_is_a_failure_that_hides_the_password(tmp_path):
    with pytest.raises(Failed, match="check OUTCOMES_DATABASE_URL") as failure:
        Store(f"postgresql://user:hunter2@/outcomes?host={tmp_path}&password=hunter2")
    assert "hunter2" not in str(failure.value)
    assert failure.value.status == 503


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("Not a database.\n" * 100)
    with pytest.raises(Failed, match="file is not a database"):
        Store(f"sqlite:///{path}")
    assert path.read_text() == "Not a database.\n" * 100


def test_a_folder_that_is_not_there_is_named(tmp_path):
    with pytest.raises(Failed, match="cannot be created"):
        Store(f"sqlite:///{tmp_path}/missing/outcomes.db")
