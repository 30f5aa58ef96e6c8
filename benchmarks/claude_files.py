"""Made-up Claude Code files, shaped like real ones: about nine tenths of their bytes are not kept.

Those are the envelope of each line, thinking, the second copy of each output, progress lines and
the middle of long outputs.
"""

import base64
import json
import random
import uuid
from datetime import UTC, datetime, timedelta

TOOLS = ["Bash"] * 4 + ["Read"] * 4 + ["Edit"] * 2 + ["Grep", "Write", "Glob", "TodoWrite"]
MODELS = ["claude-opus-4-6", "claude-sonnet-4-6", "claude-haiku-4-5-20251001"]
SHAPES = [
    "    const {0} = await {1}.{2}({3}, {{ {4}: {n} }});",
    "def {0}_{1}({2}, {3}=None):",
    "src/{0}/{1}_{2}.py:{n}: {3} {4}",
    "The {0} reads its {1} from the {2}, so {3} and {4} are left as they were.",
    '  "{0}": "{1}-{2}", "key": "{3}", "max_tokens": {n},',
    "        token = self.{0}.{1}({2})",
    "PASS tests/{0}/test_{1}.py ({n} ms) {h}",
]


class Writer:
    def __init__(self, seed=1):
        self.chance = chance = random.Random(seed)
        syllables = [a + b for a in "bcdfghklmnprstvw" for b in "aeiou"]
        words = ["".join(chance.choices(syllables, k=chance.randint(2, 4))) for _ in range(8000)]
        weights = [1 / rank for rank in range(1, len(words) + 1)]
        drawn = iter(chance.choices(words, weights, k=200_000))
        self.lines = [
            chance.choice(SHAPES).format(
                *(next(drawn) for _ in range(5)), n=chance.randrange(999), h=self.id()[:8]
            )
            for _ in range(40_000)
        ]

    def id(self):
        return str(uuid.UUID(int=self.chance.getrandbits(128), version=4))

    def text(self, typical_lines):
        count = 1 + min(int(self.chance.lognormvariate(0, 1.3) * typical_lines), 900)
        start = self.chance.randrange(len(self.lines) - count)
        return "\n".join(self.lines[start : start + count]) + " ✓" * (count % 7 == 0)

    def session(self, folder, number, steps=None):
        """Write one session, and give its size in bytes."""
        chance, session = self.chance, self.id()
        self.now = datetime(2026, 3, 1, tzinfo=UTC) + timedelta(hours=7 * number)
        self.common = {"sessionId": session, "cwd": f"/code/project-{number % 12}"}
        self.common |= {"isSidechain": False, "userType": "external", "version": "2.1.100"}
        self.common |= {"gitBranch": "main", "entrypoint": "cli", "slug": "quiet-brown-fox"}
        self.parent, self.model = None, chance.choice(MODELS)
        lines = []
        for step in range(steps or 5 + min(int(chance.lognormvariate(4, 1)), 700)):
            if step % 12 == 0:
                lines.append(self.line("user", {"role": "user", "content": self.text(2)}))
            lines += self.step(step)
        path = folder / f"-code-project-{number % 12}" / f"{session}.jsonl"
        path.parent.mkdir(parents=True, exist_ok=True)
        compact = {"separators": (",", ":"), "ensure_ascii": False}
        return path.write_bytes("".join(f"{json.dumps(x, **compact)}\n" for x in lines).encode())

    def line(self, kind, message=None, **more):
        self.now += timedelta(milliseconds=self.chance.randrange(50, 4000))
        at = self.now.isoformat(timespec="milliseconds").replace("+00:00", "Z")
        line = {"parentUuid": self.parent, **self.common, "type": kind, "uuid": self.id()}
        self.parent = line["uuid"]
        return line | {"timestamp": at} | ({"message": message} if message else {}) | more

    def step(self, number):
        chance, call, tool = self.chance, f"toolu_{self.id()[:23]}", self.chance.choice(TOOLS)
        written = chance.randrange(4000)
        usage = {"input_tokens": 3, "output_tokens": chance.randrange(900)}
        usage |= {"cache_read_input_tokens": 20_000 + 200 * number, "service_tier": "standard"}
        usage |= {"cache_creation_input_tokens": written}
        usage |= {"cache_creation": {"ephemeral_1h_input_tokens": written}}
        reply = {"id": f"msg_{self.id()}", "role": "assistant", "model": self.model, "usage": usage}
        signature = base64.b64encode(chance.randbytes(600)).decode()
        arguments = {"command": self.text(8 if tool in ("Edit", "Write") else 0.5)}
        blocks = [
            {"type": "thinking", "thinking": self.text(4), "signature": signature},
            {"type": "text", "text": self.text(1)},
            {"type": "tool_use", "id": call, "name": tool, "input": arguments},
        ][chance.randrange(3) :]
        request = f"req_{self.id()}"
        for block in blocks:
            yield self.line("assistant", reply | {"content": [block]}, requestId=request)
        output = self.text(40 if tool == "Read" else 4)
        if chance.random() < 0.002:
            output += f"\nDEPLOY_TOKEN={chance.randbytes(12).hex()}"
        for _ in range(chance.randrange(4)):
            data = {"type": "bash_progress", "output": output[:500], "fullOutput": output[:2000]}
            yield self.line("progress", data=data, parentToolUseID=call)
        result = {"type": "tool_result", "tool_use_id": call, "content": output}
        result["is_error"] = chance.random() < 0.04
        whole = {"stdout": output, "originalFile": self.text(90) if tool == "Edit" else ""}
        yield self.line("user", {"role": "user", "content": [result]}, toolUseResult=whole)


def write_sessions(folder, size):
    """Fill `folder` with about `size` bytes of sessions. Gives their number."""
    writer, number = Writer(), 0
    while size > 0:
        size -= writer.session(folder, number)
        number += 1
    return number
