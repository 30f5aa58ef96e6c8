"""Real processes that save session "a": `race` lets eight go at once, `die` kills each midway."""

import itertools
import multiprocessing
import os
import signal
import sys

from sqlalchemy import event

from outcome_contract.store import Store
from tests.support.analyses import contents, save
from tests.support.trees import tree

fork = multiprocessing.get_context("fork")


def race():
    barrier = fork.Barrier(8)

    def racer(size):
        store = Store()
        barrier.wait()
        save(store, root=tree(size))

    racers = [fork.Process(target=racer, args=[size]) for size in range(1, 9)]
    for process in racers:
        process.start()
    for process in racers:
        process.join()
        print(process.exitcode)


def die():
    """Kill a saver after its first statement, the next after its second, and so on."""

    def doomed(statements):
        store, count = Store(), itertools.count(1)

        @event.listens_for(store.engine, "after_cursor_execute")
        def strike(*_):
            if next(count) == statements:
                os.kill(os.getpid(), signal.SIGKILL)

        save(store, root=tree(50, outcome="Failure"))

    before = _look()
    for statements in itertools.count(1):
        process = fork.Process(target=doomed, args=[statements])
        process.start()
        process.join()
        print(process.exitcode, "nothing" if _look() == before else "something")
        if process.exitcode != -signal.SIGKILL:
            return


def _look():
    store = Store()
    found = contents(store)
    store.close()  # A connection must not cross a fork.
    return found


if __name__ == "__main__":
    {"race": race, "die": die}[sys.argv[1]]()
