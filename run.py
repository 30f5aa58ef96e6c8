"""Run the project from a clone, with nothing but Python and pip.

python run.py ARGUMENTS...   the `outcomes` command, such as: validate PATH
python run.py test           every check: tests, style, types and drift
python run.py nox -s NAME    one nox session, such as generate or bench

What a command needs is installed into .venv the first time.
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
SCRIPTS = ROOT / ".venv" / ("Scripts" if os.name == "nt" else "bin")
#: The commands that only read files, and so need no server or database installed.
LIGHT = {"validate", "explain", "schema", "init", "diff", "generate", "sample"}


def install(extras: str) -> None:
    """Install the project with some extras, unless that was done for this pyproject.toml."""
    stamp = ROOT / ".venv" / f"installed-{extras}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing into {ROOT / '.venv'} ...", file=sys.stderr)
    if not any(SCRIPTS.glob("pip*")):
        venv.create(ROOT / ".venv", with_pip=True)
    target = f".[{extras}]"
    pip = [str(SCRIPTS / "python"), "-m", "pip", "install", "--quiet", "--editable", target]
    if subprocess.run(pip, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode:
        sys.exit("pip could not install the project; its own message is above.")
    stamp.write_text(wanted)


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("outcome-contract needs Python 3.11 or later.")
    if arguments[:1] in (["test"], ["nox"]):
        install("dev")
        command = [str(SCRIPTS / "nox"), "--noxfile", str(ROOT / "noxfile.py"), *arguments[1:]]
    else:
        is_light = not arguments or arguments[0] in LIGHT or arguments[0].startswith("-")
        install("evidence,generate,zstd" if is_light else "all")
        command = [str(SCRIPTS / "outcomes"), *arguments]
    if os.name == "nt":
        sys.exit(subprocess.run(command).returncode)
    os.execv(command[0], command)


if __name__ == "__main__":
    main(sys.argv[1:])
