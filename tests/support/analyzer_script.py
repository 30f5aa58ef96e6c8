"""An analyzer that does what its transcript's `script:` line says. See `ScriptedAnalyzer`."""

import json
import os
import re
import subprocess
import sys
import time

folder, default = sys.argv[1:3]
prompt = sys.stdin.buffer.read().decode()
target = int(os.environ["OUTCOMES_RUN_TARGET"])
retried = "\n## Your first answer was rejected" in prompt
scripted = re.search(r'"text":"script: ([^"]*)"', prompt)
tree = {
    "id": "S0",
    "trigger": {"kind": "New", "source": "user"},
    "goal": {"text": f"Do the work of session {target}", "kind": "Action"},
    "outcome": {"kind": "Success", "explanation": "It was done"},
}


def log(event, **more):
    line = json.dumps({"event": event, "target": target, "pid": os.getpid(), **more}) + "\n"
    with open(f"{folder}/log.jsonl", "ab", buffering=0) as file:  # noqa: PTH123
        file.write(line.encode())


def wait_for(*names):
    """Wait for one of these files, and give up in the end so that no test leaves a process."""
    deadline = time.monotonic() + 300
    while not any(os.access(f"{folder}/{name}", os.F_OK) for name in (*names, "test-over")):
        if time.monotonic() > deadline:
            sys.exit("never released")
        time.sleep(0.03)


def use_mcp():
    """Make the calls in mcp.json as a host would: the official client scrubs the environment."""
    import asyncio
    from pathlib import Path

    from mcp import Client, StdioServerParameters

    plan = json.loads(Path(folder, "mcp.json").read_text())
    server = StdioServerParameters(command=plan["command"][0], args=plan["command"][1:])

    async def talk():
        async with Client(server) as client:
            tools = sorted(tool.name for tool in (await client.list_tools()).tools)
            results = [await client.call_tool(*call) for call in plan["calls"]]
            log("mcp", tools=tools, results=[result.structured_content for result in results])

    asyncio.run(talk())


log(
    "start",
    prompt=prompt,
    argv=sys.argv[3:],
    cwd=os.getcwd(),  # noqa: PTH109
    files=os.listdir(),  # noqa: PTH208
    nice=os.nice(0),
    parent=os.getppid(),
    settings={name: value for name, value in os.environ.items() if name.startswith("OUTCOME")},
)
for step in (scripted[1] if scripted else default).split():
    match step.split("="):
        case ["ok"]:
            print(json.dumps(tree))
        case ["fenced"]:
            print(f"Here it is:\n```json\n{json.dumps({'root': tree, 'notes': 'A note.'})}\n```")
        case ["invalid"]:
            print(json.dumps(tree | {"id": "S9"}))
        case ["fixed"]:
            print(json.dumps(tree if retried else tree | {"id": "S9"}))
        case ["junk"]:
            print("I would rather not.")
        case ["crash"]:
            print("noise\n" * 5000 + "the model is out of credit", file=sys.stderr)
            log("end")
            sys.exit(7)
        case ["flood"]:
            for _ in range(40):
                print("x" * 2**20)
            wait_for()
        case ["sleep", seconds]:
            time.sleep(float(seconds))
        case ["wait"]:
            wait_for("go", f"go-{target}")
        case ["hang"]:
            print("still thinking", file=sys.stderr, flush=True)
            log("hanging")
            wait_for()
        case ["child"]:
            if os.fork() == 0:
                log("child")
                wait_for()
                os._exit(0)
            wait_for("go")
        case ["daemon"]:
            if os.fork() == 0:
                os.setsid()
                os.chdir("/")
                if os.fork() == 0:
                    log("child")
                    code = f"import os, time\nwhile not os.path.exists({folder!r} + '/test-over'):"
                    os.execve(sys.executable, [sys.executable, "-c", f"{code} time.sleep(0.1)"], {})
                os._exit(0)
            wait_for(f"go-{target}")
        case ["detach"]:
            if os.fork() == 0:
                os.setsid()
                log("child")
                wait_for()
                os._exit(0)
            wait_for(f"go-{target}")
        case ["leak"]:
            sys.exit(f"401 for {os.environ['JUDGE_API_KEY']} while reading the private plan")
        case ["cite" | "recite" as when, ends]:
            if retried or when == "cite":
                tree["meta"] = {"event_range": ends.split(",")}
        case ["no-id"]:
            del tree["id"]
        case ["cli"]:
            outcomes = os.path.join(os.path.dirname(sys.executable), "outcomes")  # noqa: PTH118, PTH120
            save = [outcomes, "analysis", "save", "--session", str(target), "-"]
            sys.exit(subprocess.run(save, input=json.dumps(tree).encode(), check=False).returncode)
        case ["mcp"]:
            use_mcp()
        case _:
            sys.exit(f"unknown step {step}")
log("end")
