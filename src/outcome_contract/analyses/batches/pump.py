"""The pump: the thread that starts a batch's queued items as its running ones end.

Each round first records the runs that have ended, and then fills the slots that are free.
"""

import logging
import threading
from contextlib import suppress
from datetime import datetime
from typing import ClassVar

from sqlalchemy import Connection, select

from outcome_contract.analyses.analyzer.command import Analyzer
from outcome_contract.analyses.batches.progress import PROGRESS, free_slots
from outcome_contract.analyses.runs.items import ANALYZED, mark_moved, set_item
from outcome_contract.analyses.runs.launcher import Launcher
from outcome_contract.analyses.runs.lifecycle import Origin, open_run
from outcome_contract.analyses.runs.reconciling import reconcile
from outcome_contract.analyses.sessions.session import (
    find_session,
    live_analyzer,
    require_analyzable,
)
from outcome_contract.errors import OutcomeError, Refused, Uncertain
from outcome_contract.store import Store
from outcome_contract.store.tables import batches, items

# The end of one of its own runs wakes a pump at once. It polls for changes by other processes.
_LOOK_SECONDS = 0.5
_PAUSE_AFTER_ERROR_SECONDS = 5
_MOST_CLAIMS = 100  # In one transaction, so that a very wide batch does not hog the lock.

log = logging.getLogger("outcome_contract")


class Pump(threading.Thread):
    """Works one batch until nothing of it is queued or running. Any number may share a batch."""

    running: ClassVar[set["Pump"]] = set()

    def __init__(self, store: Store, batch_id: int, analyzer: Analyzer) -> None:
        super().__init__(name=f"batch-{batch_id}", daemon=True)
        self.store = store
        self.batch_id = batch_id
        self._analyzer = analyzer
        self._progress = PROGRESS.where(batches.c.id == batch_id)
        self._wake = threading.Event()
        self._launcher = Launcher(store, analyzer, on_end=self._wake.set)
        self._leaving = False

    def start(self) -> None:
        """Begin pumping in the background."""
        Pump.running.add(self)
        super().start()

    def run(self) -> None:
        with self._launcher:
            while (pause := self._try_round()) is not None and not self._leaving:
                self._wake.wait(pause)
                self._wake.clear()
        Pump.running.discard(self)

    def leave(self) -> None:
        """Stop between rounds, so that each run that was opened has been handed to a runner."""
        self._leaving = True
        self._wake.set()
        self.join()

    def _try_round(self) -> float | None:
        """One round, and then how long to wait for the next; None when the work is over."""
        try:
            return _LOOK_SECONDS if self._round() else None
        except Exception as error:
            expected = isinstance(error, OutcomeError)
            log.warning("batch %d will try again: %s", self.batch_id, error, exc_info=not expected)
            return _PAUSE_AFTER_ERROR_SECONDS

    def _round(self) -> bool:
        reconcile(self.store)
        with self.store.read() as db:
            batch = db.execute(self._progress).one()
        if free_slots(batch):
            # If the commit is in doubt, hand the runs over anyway: only stored ones are started.
            with suppress(Uncertain), self.store.write(runs=True) as db:
                opened = self._claim(db, self.store.now())
            self._launcher.start(opened)
            if len(opened) < free_slots(batch):  # Some needed no run, so slots are still free.
                self._wake.set()
        return bool(batch.in_flight) or batch.next is not None

    def _claim(self, db: Connection, now: datetime) -> list[int]:
        batch = db.execute(self._progress).one()  # Again, now that no other pump can write.
        origin = Origin(
            batch.started_via, batch.by_agent, batch.genesis, batch.started_by_session_id, batch.id
        )
        queue = (
            select(items.c.position, items.c.session_id, ANALYZED)
            .where(items.c.batch_id == batch.id, items.c.state == "queued")
            .order_by(items.c.position)
            .limit(min(free_slots(batch), _MOST_CLAIMS))
        )
        opened = []
        for position, session_id, analyzed in db.execute(queue).all():
            if analyzed:
                set_item(db, batch.id, position, state="succeeded")
            elif problem := _why_unanalyzable(db, session_id):
                set_item(db, batch.id, position, state="failed", error=problem)
            else:
                # An analysis that is already in flight is waited for, not paid for twice.
                if in_flight := live_analyzer(db, session_id, now):
                    run_id = in_flight.id
                else:
                    run_id = open_run(db, session_id, origin, self._analyzer, now)
                    opened.append(run_id)
                set_item(db, batch.id, position, state="running", analysis_session_id=run_id)
        mark_moved(db, batch.id, now)
        return opened


def leave_all() -> None:
    """Stop this process's pumps. Their batches stay running, for a server to take up."""
    for pump in list(Pump.running):
        pump.leave()


def _why_unanalyzable(db: Connection, session_id: int) -> str | None:
    try:
        require_analyzable(find_session(db, session_id))
    except Refused as error:
        return str(error)
    return None
