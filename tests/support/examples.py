"""Running a page's examples: its `python` blocks, and the commands of its `console` blocks.

A command must print what follows it, in which `...` stands for any text. It must exit 0, unless it
ends with a comment such as `# exits 3`.
"""

import doctest
import re
import shlex
import subprocess
import textwrap
from typing import NamedTuple

from tests.support.programs import need

_BLOCK = re.compile(r"^( *)```(python|console)\n(.*?)^\1```$", re.M | re.S)
_COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.M)
_EXITS = re.compile(r"\s# exits (\d+)$")


class Command(NamedTuple):
    line: str
    output: str
    exit: int


def blocks(page):
    """The language and the text of each example in a page's Markdown."""
    return [(language, textwrap.dedent(text)) for _, language, text in _BLOCK.findall(page)]


def run_examples(page, name):
    """Run a page's examples in order, in the working folder. Its Python blocks share names."""
    namespace = {"__name__": "__main__"}
    for language, text in blocks(page):
        if language == "python":
            exec(compile(text, name, "exec", dont_inherit=True), namespace)
        else:
            for command in _commands(text):
                _run(command)


def _commands(block):
    """A console block's commands. One that is written so that it could not fail is refused."""
    assert block.startswith("$ "), f"A console block must start with `$ COMMAND`:\n{block}"
    for line, output in _COMMAND.findall(block):
        assert not re.fullmatch(r"(\s*\.\.\.)+\s*", output), (
            f"$ {line}\nOutput of only `...` matches anything. Show some of what it prints."
        )
        assert not {"||", "&"} & set(shlex.shlex(line, punctuation_chars=True)), (
            f"$ {line}\n`||` and `&` hide an exit code. End a command that fails with `# exits N`."
        )
        exits = _EXITS.search(line)
        yield Command(line, output.strip(), int(exits[1]) if exits else 0)


def _run(command):
    # With these options, a failure before a `;` or a `|` is the failure of the whole line.
    done = subprocess.run(
        [need("bash"), "-o", "errexit", "-o", "pipefail", "-c", command.line],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    printed = done.stdout.strip()
    assert done.returncode == command.exit, (
        f"$ {command.line}\n{printed}\n\nIt exits {done.returncode}, not {command.exit}. "
        f"If it should, end it with `# exits {done.returncode}`."
    )
    matches = doctest.OutputChecker().check_output(command.output, printed, doctest.ELLIPSIS)
    assert matches, f"$ {command.line}\n{printed}\n\nThe page says:\n{command.output}"
