"""List how today's checker and schemas differ from the fixtures, rules and schemas of a git ref.

Exits 0 if nothing breaks, 3 if something does, and 2 if it cannot compare.
"""

import argparse
import io
import json
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec import UNSET

from outcome_contract import catalogue, validate_json
from outcome_contract._json import encode
from outcome_contract._text import plural, printable
from outcome_contract.checking import CONTRACTS
from outcome_contract.conformance import Case, load_cases
from outcome_contract.conformance.fixtures import Expected
from outcome_contract.errors import Refused
from outcome_contract.project.diff import compare_schemas

_RULES = "schemas/rules.json"
_SCHEMAS = "generated/schemas"


class Change(NamedTuple):
    breaks: bool
    text: str


def compare(folder: Path) -> tuple[int, list[Change]]:
    """How many fixtures the tree in `folder` has, and what has changed since, worst first."""
    cases = load_cases(folder / "conformance")
    codes = [rule["code"] for rule in json.loads((folder / _RULES).read_bytes())["rules"]]
    changes = [Change(True, f"code gone: {c}") for c in codes if c not in catalogue.rules()]
    changes += filter(None, map(_change, cases))
    changes += _schema_changes(folder / _SCHEMAS)
    return len(cases), sorted(changes, key=lambda change: not change.breaks)


def _schema_changes(folder: Path) -> Iterator[Change]:
    """As `outcomes diff --strict` judges them, every change breaks. A new contract is none."""
    for name in CONTRACTS:
        if (old := folder / f"{name}.schema.json").exists():
            for change in compare_schemas(name, old, catalogue.schema(name)):
                witness = "" if change.witness is UNSET else encode(change.witness).decode()
                text = f"schema {change.kind}: {name}: {change.message}"
                yield Change(True, f"{text}; witness {witness[:1000]}" if witness else text)


def _change(case: Case) -> Change | None:
    if case.contract not in (None, *CONTRACTS):
        return Change(True, f"contract gone: {case.id}: {case.contract}")
    validation = validate_json(case.data(), case.contract)
    now = sorted(Expected(problem.code, problem.pointer) for problem in validation.problems)
    answers = [case.problems, case.or_problems or case.problems]
    if validation.ok == case.ok and now in map(sorted, answers):
        return None
    kind = "problems" if validation.ok == case.ok else "verdict"
    was, today = _answer(case.ok, sorted(case.problems)), _answer(validation.ok, now)
    return Change(kind == "verdict", f"{kind} changed: {case.id}: was {was}, is {today}")


def _answer(ok: bool, problems: list[Expected]) -> str:
    listed = ", ".join(f"{code} at {pointer or 'the root'}" for code, pointer in problems)
    return ("valid" if ok else "invalid") + (f" ({listed})" if listed else "")


def _extract(ref: str, folder: Path) -> None:
    """Write the ref's fixtures, rules and schemas, which are only data, into `folder`."""
    command = ["git", "archive", "--format=zip", "--end-of-options", ref]
    command += ["conformance", _RULES, _SCHEMAS]
    archive = subprocess.run(command, capture_output=True, check=True).stdout
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)


def main() -> int:
    parser = argparse.ArgumentParser(prog="nox -s compat --", description=__doc__)
    parser.add_argument("ref", metavar="REF", help="a tag, branch or commit of this repository")
    ref = parser.parse_args().ref
    with tempfile.TemporaryDirectory() as folder:
        try:
            _extract(ref, Path(folder))
            count, changes = compare(Path(folder))
        except subprocess.CalledProcessError as error:
            parser.error(f"cannot read {ref}: {error.stderr.decode(errors='replace').strip()}")
        except (OSError, ValueError, LookupError, TypeError, Refused) as error:
            parser.error(f"cannot read the fixtures and rules of {ref}: {error!r}")
    if not count:
        parser.error(f"{ref} has no fixtures, and comparing nothing is not a pass")
    for change in changes:
        print(printable(change.text))
    breaking = sum(change.breaks for change in changes)
    print(f"{plural(count, 'fixture')} of {ref}: {plural(breaking, 'breaking change')}")
    return 3 if breaking else 0


if __name__ == "__main__":
    sys.exit(main())
