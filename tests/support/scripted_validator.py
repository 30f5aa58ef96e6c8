"""A validator that answers `ok: true`, and misbehaves as its arguments, `HOW [CASE]`, say."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path


def misbehave(how, case):
    match how:
        case "crash":
            sys.exit("out of \x1b[31mcheese")
        case "signal":
            os.kill(os.getpid(), signal.SIGKILL)
        case "hang":
            child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
            Path("pids.part").write_text(f"{os.getpid()} {child.pid}")
            Path("pids.part").rename("pids")
            time.sleep(600)
        case "junk":
            print("Loading schemas <\x00&>", flush=True)
        case "binary":
            os.write(1, b"\xff\xfe\n")
        case "flood":
            while True:
                os.write(1, b"x" * 2**16)
        case "chatty":
            print("x" * 2**20, file=sys.stderr)
            print("\r")
        case "wrong-id":
            print(json.dumps({"id": "other", "ok": True}), flush=True)
        case "ok-as-text":
            print(json.dumps({"id": case["id"], "ok": "true"}), flush=True)
        case "bad-problems":
            return {"problems": ["wrong"]}
        case "reject":
            return {"ok": False}
    return {}


def main(how, victim=None):
    # Buffered whatever PYTHONUNBUFFERED says, as a careless author's would be.
    with open(1, "w", closefd=False) as stdout:
        for case in map(json.loads, sys.stdin.buffer):
            changes = misbehave(how, case) if victim in (None, case["id"]) else {}
            answer = {"id": case["id"], "ok": True} | changes
            print(json.dumps(answer), file=stdout, flush=how != "unflushed")


if __name__ == "__main__":
    main(*sys.argv[1:])
