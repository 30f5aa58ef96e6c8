"""The processes that test_faults.py starts. Each prints what the journal acknowledged."""

import ctypes
import itertools
import os
import random
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

from outcome_contract.errors import Failed
from outcome_contract.journal import DuplicateOperation, Journal
from tests.support.journals import draft


def race(path, seed):
    """Try 100 ids, half of which each neighbour tries too."""
    journal, first = Journal(path), int(seed) * 50
    journal.check(draft("warm-up"))
    print("ready", flush=True)
    input()
    for number in random.Random(seed).sample(range(first, first + 100), 100):
        with suppress(DuplicateOperation):
            print(journal.append(**draft(number)).operation_id)


def kill(path, rounds):
    """Fork writers, and kill each at a random moment after its first append has worked."""
    chance, journal = random.Random(5), Journal(path)
    journal.append(**draft("before"))
    for round_ in range(int(rounds)):
        reading, writing = os.pipe()
        if not (child := os.fork()):
            for number in itertools.count():
                evidence = "é" * chance.randrange(400)
                record = journal.append(**draft(f"{round_}/{number}", evidence=evidence))
                os.write(writing, f"{record.operation_id}\n".encode())
        os.close(writing)
        with os.fdopen(reading) as acknowledged:
            print(acknowledged.readline(), flush=True)
            time.sleep(chance.random() * 0.002)
            os.kill(child, signal.SIGKILL)
            assert os.waitpid(child, 0)[1] == signal.SIGKILL
            print(acknowledged.read(), flush=True)


def read_only(folder):
    """Read a journal, and try to write to it and to a new one, in a read-only folder."""
    if os.geteuid() == 0:  # Give up root's exemption from file modes.
        header, no_capabilities = (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()
        assert ctypes.CDLL(None).capset(header, no_capabilities) == 0
    Path(folder).chmod(0o500)
    print(Journal(Path(folder, "work.jsonl")).page().total)
    for name in ("work.jsonl", "new.jsonl"):
        try:
            Journal(Path(folder, name)).append(**draft("b"))
        except Failed as error:
            print(error.code)
    Path(folder).chmod(0o700)


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
