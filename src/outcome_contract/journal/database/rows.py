"""The rows of `journal_lines`, and every statement on them."""

from __future__ import annotations

import struct
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeAlias

import psycopg

from outcome_contract import _json
from outcome_contract.journal.records import Bunch, Header
from outcome_contract.journal.times import WIDTH, in_utc
from outcome_contract.models import OperationOutcome
from outcome_contract.store import migrations
from outcome_contract.store.columns import ascii_json
from outcome_contract.store.locks import FORMAT_KEY

Driver: TypeAlias = psycopg.Connection[Any]

_MEASURES, _DURATION = struct.Struct("<24sqq"), struct.Struct("<32xq")
_COLUMNS = "journal, number, summary, measures, operation_key, last_id, text"
_HEADS = """
    SELECT header.journal, header.summary, last.number, last.last_id, last.measures
    FROM journal_lines AS header, LATERAL (
        SELECT number, last_id, measures FROM journal_lines
        WHERE journal = header.journal ORDER BY number DESC LIMIT 1
    ) AS last
    WHERE header.number = 0
"""
_RANGE = "FROM journal_lines WHERE journal = %s AND number BETWEEN %s AND %s"
# An append as one statement. It adds nothing unless the row before is the one expected, the locks
# of `Store.write` are free, the stored format is ours, and the number and the operation are new.
_AFTER = f"""
    INSERT INTO journal_lines ({_COLUMNS})
    SELECT journal, number + 1, %s, %s, %s, %s, %s FROM journal_lines
    WHERE journal = %s AND number = %s AND last_id = %s
        AND pg_try_advisory_xact_lock_shared({FORMAT_KEY}) AND pg_try_advisory_xact_lock(%s)
        AND (SELECT version_num FROM {migrations.revision.name}) = '{migrations.REVISIONS[-1]}'
    ON CONFLICT DO NOTHING
"""


class Row(NamedTuple):
    """A row without its journal's name. `store.tables.journal` says what each column holds."""

    number: int
    summary: str
    measures: bytes | None
    operation_key: bytes | None
    last_id: str
    text: bytes


class Head(NamedTuple):
    """A journal's header, and where its chain ends."""

    header: Header
    total: int
    last_id: str | None
    #: The time of its last outcome, in UTC.
    changed: str | None = None


def header_row(header: Header, text: bytes) -> Row:
    return Row(0, ascii_json(header), None, None, ascii_json(None), text)


def outcome_row(name: str, number: int, each: OperationOutcome, text: bytes | None = None) -> Row:
    time = in_utc(each.timestamp)
    return Row(
        number,
        f"{time[:10]} {each.capability} {each.operation} {each.result}",
        _MEASURES.pack(time.encode(), number, each.duration_ms),
        _key(name, each),
        ascii_json(each.id),
        _json.encode(each) + b"\n" if text is None else text,
    )


def heads(db: Driver, name: str | None = None) -> dict[str, Head]:
    """The head of the journal `name`, if there is one, or else of every journal."""
    query = (f"{_HEADS} AND header.journal = %s", [name]) if name else (_HEADS, None)
    return {
        journal: Head(
            Header(*_loaded(header)), total, _loaded(last_id), last and last[:WIDTH].decode()
        )
        for journal, header, total, last_id, last in db.execute(*query)
    }


def texts(db: Driver, name: str, first: int, last: int) -> list[bytes]:
    """The text of the rows from number `first` to `last`."""
    query = f"SELECT text {_RANGE} ORDER BY number"
    return [text for (text,) in db.execute(query, (name, first, last), binary=True)]


def texts_at(db: Driver, name: str, numbers: Sequence[int]) -> list[bytes]:
    """The text of the rows with these numbers, in the order of `numbers`."""
    query = "SELECT number, text FROM journal_lines WHERE journal = %s AND number = ANY(%s)"
    found = dict(db.execute(query, (name, numbers), binary=True).fetchall())
    return [found[number] for number in numbers if number in found]


def bunches(db: Driver, name: str, first: int, last: int) -> list[Bunch]:
    """The outcomes from number `first` to `last`, by cell, with the latest day first."""
    query = f"""SELECT summary COLLATE "C", string_agg(measures, '') {_RANGE}
        GROUP BY 1 ORDER BY 1 DESC"""
    return [
        Bunch(
            tuple(cell.split()),
            [duration for (duration,) in _DURATION.iter_unpack(measures)],
            partial(_moments, measures),
        )
        for cell, measures in db.execute(query, (name, first, last), binary=True)
    ]


def _moments(measures: bytes) -> tuple[Sequence[str], Sequence[int]]:
    times, numbers, _ = zip(*_MEASURES.iter_unpack(measures), strict=True)
    return [time.decode() for time in times], numbers


def recorded(db: Driver, name: str, batch: Sequence[OperationOutcome]) -> dict[str, str]:
    """For each of these operations that has a record, in their order, that record's id."""
    ids = {_key(name, record): record.operation_id for record in batch}
    query = "SELECT operation_key, last_id FROM journal_lines WHERE operation_key = ANY(%s)"
    found = dict(db.execute(query, [list(ids)]).fetchall())
    return {ids[key]: _loaded(found[key]) for key in ids if key in found}


def insert(db: Driver, name: str, rows: Iterable[Row]) -> None:
    """Add rows, under the journal's lock."""
    with db.cursor().copy(f"COPY journal_lines ({_COLUMNS}) FROM STDIN (FORMAT BINARY)") as copy:
        copy.set_types(["text", "int8", "text", "bytea", "bytea", "text", "bytea"])
        for row in rows:
            copy.write_row((name, *row))


def insert_after(db: Driver, name: str, lock_key: int, head: Head, row: Row) -> bool:
    """Add a row in one statement that is its own transaction, if the journal ends at `head`."""
    values = (*row[1:], name, head.total, ascii_json(head.last_id), lock_key)
    return db.execute(_AFTER, values).rowcount == 1


def _key(name: str, record: OperationOutcome) -> bytes:
    return f"{name}/{record.operation_id}".encode(errors="surrogatepass")


def _loaded(text: str) -> Any:
    return _json.load(text.encode())
