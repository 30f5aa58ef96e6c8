"""What a server does in the background: reconcile, and take up work that has been left undone."""

import logging
import threading
import time
from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from sqlalchemy import select

from outcome_contract.analyses.analyzer.command import Analyzer, configured_digest
from outcome_contract.analyses.batches.progress import NEGLECT, PROGRESS, free_slots
from outcome_contract.analyses.batches.pump import Pump
from outcome_contract.analyses.runs.launcher import Launcher
from outcome_contract.analyses.runs.lifecycle import untaken_by
from outcome_contract.analyses.runs.reconciling import reconcile
from outcome_contract.errors import OutcomeError
from outcome_contract.store import Store, open_store, store_exists
from outcome_contract.store.tables import RUNNING, batches, runs

_LOOK_SECONDS = 0.5
_NEGLECT_SECONDS = NEGLECT.total_seconds()
# A run waits this many times as long as a batch, since a new runner is slow on a busy machine.
_RUN_PATIENCE_FACTOR = 5

log = logging.getLogger("outcome_contract")


class Watch:
    """Takes up a batch, or a run that nobody started, once it has stood still for a while.

    It takes only what was confirmed for this process's analyzer, and leaves work that advances.
    """

    def __init__(self, patience: float = _NEGLECT_SECONDS) -> None:
        self._patience = patience
        self._first_seen: dict[Hashable, float] = {}

    def look(self, store: Store) -> None:
        """Reconcile, then start whatever has been kept waiting for too long."""
        reconcile(store)
        if (digest := configured_digest()) is None:
            return
        with store.read() as db:
            rows = db.execute(PROGRESS.where(RUNNING, batches.c.command_digest == digest))
            stalled = [(batch.id, batch.next) for batch in rows if free_slots(batch)]
            untaken = db.scalars(
                select(runs.c.id).where(untaken_by(digest)).order_by(runs.c.id)
            ).all()
        now = time.monotonic()
        # Only the oldest untaken run is timed: while that keeps changing, a runner is taking them.
        waiting = [*stalled, *untaken[:1]]
        self._first_seen = {work: self._first_seen.get(work, now) for work in waiting}

        def has_waited(work: Hashable, factor: int = 1) -> bool:
            return now - self._first_seen[work] >= factor * self._patience

        if untaken and has_waited(untaken[0], _RUN_PATIENCE_FACTOR):
            with Launcher(store, Analyzer.from_environment()) as launcher:
                launcher.start(untaken)
            del self._first_seen[untaken[0]]
        pumped = {pump.batch_id for pump in list(Pump.running) if pump.store is store}
        for batch_id, _ in filter(has_waited, stalled):
            if batch_id not in pumped:
                Pump(store, batch_id, Analyzer.from_environment()).start()


@contextmanager
def watching() -> Iterator[None]:
    """Keep a `Watch` on the configured database, from the moment that there is one."""
    leaving = threading.Event()

    def keep_watch() -> None:
        watch, last_complaint = Watch(), None
        while not leaving.wait(_LOOK_SECONDS):
            try:
                if store_exists():
                    watch.look(open_store())
            except Exception as error:
                if str(error) != last_complaint:
                    expected = isinstance(error, OutcomeError)
                    log.warning("batches are waiting: %s", error, exc_info=not expected)
                last_complaint = str(error)

    thread = threading.Thread(target=keep_watch, name="batch-watch", daemon=True)
    thread.start()
    try:
        yield
    finally:
        leaving.set()
        thread.join()
