"""Files beside a shared database, and moving them into it."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest.mock import patch

import pytest

from outcome_contract.checking.shape import shape_problems
from outcome_contract.errors import Failed, Refused
from outcome_contract.journal import DuplicateOperation, Journal, ReadOnlyJournal
from outcome_contract.journal.moving import move_in
from outcome_contract.journal.report import report
from tests.support.journals import draft, entry, flags, message, operation_ids, write_zi_journal
from tests.support.programs import outcomes
from tests.support.waiting import eventually


@pytest.fixture
def local(shared, outcomes_home):
    """The file of the journal `work`, as the first release wrote it."""
    (outcomes_home / "journals").mkdir(parents=True)
    sample = Path(__file__).with_name("format-1.jsonl")
    return shutil.copy(sample, outcomes_home / "journals/work.jsonl")


def answer(*arguments):
    return json.loads(outcomes(*arguments, "--json").stdout)


def test_a_file_stays_local_and_says_so_until_it_is_imported(local):
    appended = answer("journal", "append", "work", *flags("a"))
    assert (appended["local"], "journal import work" in appended["summary"]) == (True, True)
    page, made = answer("journal", "list", "work"), report().data
    assert (page.pop("local"), page["total"], made["local"]) == (True, 4, ["work"])
    whole = local.read_bytes()
    imported = answer("journal", "import", "work")
    assert (imported["state"], imported["outcomes"]) == ("done", 4)
    assert shape_problems(imported, "journal-import-output") == []
    assert list(local.parent.iterdir()) == [Path(imported["file"])]
    exported = outcomes("journal", "export", "work")
    assert (exported.stdout.encode(), exported.stderr) == (whole, "")
    assert answer("journal", "list", "work") == page
    assert report().data["capabilities"] == made["capabilities"]
    with pytest.raises(DuplicateOperation):
        Journal.named("work").append(**draft("a"))
    assert "local" not in answer("journal", "append", "work", *flags("b"))
    with pytest.raises(Refused, match="in the database already"):
        move_in("work")


def test_a_writer_that_lacks_the_url_starts_no_second_history(local, monkeypatch):
    kept = move_in("work").file
    monkeypatch.delenv("OUTCOMES_DATABASE_URL")
    with pytest.raises(Refused, match="set OUTCOMES_DATABASE_URL"):
        Journal.named("work").append(**draft("a"))
    assert not local.exists()
    kept.unlink()
    assert Journal.named("work").append(**draft("a")).parent_id is None


def test_writers_and_followers_go_with_the_journal(local):
    journal = Journal.named("work")
    events = journal.follow()

    def write(thread):
        own, number = Journal.named("work"), 0
        while own.is_local or number % 5:
            own.append(**draft(f"{thread}/{(number := number + 1)}"))
        return number

    with ThreadPoolExecutor(3) as pool:
        counts = pool.map(write, range(3))
        eventually(lambda: journal.page().total > 10)
        move_in("work")
    written = operation_ids(journal)[3:]
    assert (len(written), local.exists()) == (sum(counts), False)
    assert [(next(events), next(events))[0].entry.operation_id for _ in written] == written


def test_a_name_with_another_history_needs_another_name(local):
    aside = local.rename(local.with_name("aside"))
    Journal.named("work").append(**draft("theirs"))
    aside.rename(local)
    assert report().data["overview"]["total"] == 4
    with pytest.raises(Refused, match="--as OTHER"):
        move_in("work")
    assert answer("journal", "import", "work", "--as", "old")["journal"] == "old"
    assert operation_ids(Journal.named("work")) == ["theirs"]
    assert Journal.named("old").page().total == 3


@pytest.mark.parametrize("grows", ["file", "database"])
def test_an_import_that_did_not_get_to_rename_the_file_can_be_finished(local, grows):
    refusing = patch.object(Path, "rename", side_effect=PermissionError(13, "Permission denied"))
    with refusing, pytest.raises(Failed, match="stored, but its file cannot be renamed"):
        move_in("work")
    kept = local.rename(f"{local}.imported")
    if grows == "database":
        Journal.named("work").append(**draft("later"))
    shutil.copy(kept, local)
    if grows == "file":
        Journal.named("work").append(**draft("later"))
    assert move_in("work").file.name == "work.jsonl.imported-2"
    assert operation_ids(Journal.named("work"))[3:] == ["later"]


def test_a_damaged_file_is_left_alone(local):
    local.write_bytes(damaged := local.read_bytes() + b"junk\n")
    with pytest.raises(Refused, match="line 5"):
        move_in("work", "other")
    assert (local.read_bytes(), Journal.named("other").id) == (damaged, None)


def test_a_file_as_an_editor_saved_it_moves_whole_and_goes_on(local):
    saved = b"\xef\xbb\xbf" + local.read_bytes().replace(b"\n", b"\r\n\n")
    local.write_bytes(saved + b'{"type":"oper')
    move_in("work")
    journal = Journal.named("work")
    assert b"".join(journal.export()) == saved
    journal.append(**draft("later"))
    assert [each.operation_id for each in journal.outcomes()] == operation_ids(journal)


def test_a_path_is_copied_whole_and_zis_stays_read_only(shared, path):
    write_zi_journal(
        path, [message("a"), entry("b\ud800"), message("\0"), entry("d"), message("e")]
    )
    with pytest.raises(Refused, match="--as NAME"):
        move_in(str(path))
    assert move_in(str(path), "zi") == ("zi", 2, path)
    journal = Journal.named("zi")
    assert b"".join(journal.export()) == path.read_bytes()
    assert journal.page() == Journal(path).page()
    with pytest.raises(ReadOnlyJournal):
        journal.append(**draft("f"))


@pytest.mark.parametrize(
    ("arguments", "said"),
    [(["wrok"], 'did you mean "work"'), (["work", "../x"], "a path"), (["work", "near"], "hide")],
)
def test_an_import_that_cannot_work_is_refused(local, arguments, said):
    shutil.copy(local, local.with_name("near.jsonl"))
    with pytest.raises(Refused, match=said):
        move_in(*arguments)
    assert local.exists()


def test_with_sqlite_journals_stay_files(monkeypatch, tmp_path):
    monkeypatch.setenv("OUTCOMES_DATABASE_URL", f"sqlite:///{tmp_path}/outcomes.db")
    journal = Journal.named("work")
    journal.append(**draft("a"))
    assert (operation_ids(journal.path), journal.is_local) == (["a"], False)
    with pytest.raises(Refused, match="names no PostgreSQL"):
        move_in("work")
