"""Reading the project file, outcomes.toml. Only the command looks for one.

It is here and not in `project`, because `Checker.from_config` reads it too.
"""

import os
import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from glob import escape
from pathlib import Path
from typing import Any

from msgspec import Struct, structs

from outcome_contract import catalogue
from outcome_contract._json.pointers import steps_of
from outcome_contract._text import did_you_mean, show
from outcome_contract.checking.evidence.folder import SUFFIX, schema_files
from outcome_contract.checking.options import Options, Settings, options_from
from outcome_contract.checking.shape import shape_problems
from outcome_contract.errors import Refused
from outcome_contract.models import Contract, Problem
from outcome_contract_generated import codes

_MOST_BYTES = 256 << 10
_SEE_SCHEMA = "correct it; `outcomes schema project` describes every key"


class BadProjectFile(Refused, ValueError):
    """The project file cannot be used, so nothing was done."""

    def __init__(self, place: object, problem: str, fix: str = _SEE_SCHEMA) -> None:
        super().__init__("bad-config", str(place), problem, fix)
        self.args = (place, problem, fix)


class Project(Struct, frozen=True, kw_only=True):
    """What a project file says. Its paths are joined to the file's folder."""

    path: Path
    contract: Contract | None
    strict: bool
    #: With `contract.unknown`, if the file says `skip-unknown`.
    ignore: frozenset[str]
    #: Absolute globs. They cover the evidence schemas and the baseline, which are no documents.
    exclude: tuple[str, ...]
    baseline: Path | None
    evidence_folder: Path | None
    require: bool
    #: What to generate, by language.
    generate: dict[str, Path]

    def evidence_files(self) -> dict[str, Path]:
        """Each operation's schema file, by CAPABILITY/OPERATION. Raises `BrokenSchema`."""
        return schema_files(self.evidence_folder) if self.evidence_folder else {}

    def append_settings(self) -> Settings:
        """The settings of `[evidence]`, which are all that apply to an append."""
        return {"evidence_schemas": self.evidence_files(), "require_evidence_schemas": self.require}

    def settings(self, given: Settings | None = None) -> Settings:
        """The settings of a check. Those `given` win, but `ignore` and the schemas are merged."""
        own, given = self.append_settings(), given or {}
        ignore = given.get("ignore") or ()
        return {
            "strict": self.strict,
            **own,
            **given,
            "ignore": self.ignore.union([ignore] if isinstance(ignore, str) else ignore),
            "evidence_schemas": {**own["evidence_schemas"], **given.get("evidence_schemas", {})},
        }

    def options(self, contract: str | None, given: Settings) -> Options:
        """The same settings as `Options`, with the evidence schemas loaded."""
        options = options_from(contract or self.contract, self.settings(given))
        return structs.replace(options, exclude=self.exclude)


def read_project(path: str | os.PathLike[str]) -> Project:
    """Raises `BadProjectFile`, with the line of the first fault."""
    path = Path(path)
    text = _text_of(path)
    try:
        tables = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise _not_toml(path, text, error) from None
    except (RecursionError, ValueError):
        raise BadProjectFile(path, "a value in it is too deep or too long", "correct it") from None
    if faults := [(_line_of(text, tables, at), words) for at, words in _faults(tables)]:
        line, problem = min(faults)
        raise BadProjectFile(f"{path}:{line}", problem)
    return _project(path, tables)


def _not_toml(path: Path, text: str, error: tomllib.TOMLDecodeError) -> BadProjectFile:
    """Before Python 3.14, the error has its place only in its message."""
    cause, _, place = str(error).rpartition(" (at ")
    if found := re.match(r"line (\d+), (column \d+)", place):
        line, cause = int(found[1]), f"{cause}, at {found[2]}"
    else:  # at the end of the text
        line = text.rstrip().count("\n") + 1
    return BadProjectFile(f"{path}:{line}", f"it is not TOML ({cause})", "correct it")


def _text_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
        if len(data) > _MOST_BYTES:
            raise BadProjectFile(path, f"it is over {_MOST_BYTES >> 10} KiB", "name a project file")
        return data.decode("utf-8-sig")
    except OSError as error:
        fix = "name a project file, or write one with `outcomes init`"
        raise BadProjectFile(path, f"it cannot be read ({error.strerror})", fix) from None
    except UnicodeDecodeError:
        raise BadProjectFile(path, "it is not UTF-8", "save it as UTF-8") from None


def _project(path: Path, tables: dict[str, Any]) -> Project:
    home, validate, evidence = path.parent, tables.get("validate", {}), tables.get("evidence")
    folder = None if evidence is None else home / evidence.get("folder", "evidence")
    baseline = home / validate["baseline"] if "baseline" in validate else None
    skips = [codes.CONTRACT_UNKNOWN] if validate.get("skip-unknown") else []
    exclude = [each for glob in validate.get("exclude", ()) for each in _absolute(glob, home)]
    exclude += [f"{_literal(folder)}/*{SUFFIX}"] if folder else []
    exclude += [_literal(baseline)] if baseline else []
    return Project(
        path=path,
        contract=validate.get("contract"),
        strict=validate.get("strict", False),
        ignore=frozenset([*validate.get("ignore", ()), *skips]),
        exclude=tuple(exclude),
        baseline=baseline,
        evidence_folder=folder,
        require=bool(evidence and evidence.get("require")),
        generate={name: home / target for name, target in tables.get("generate", {}).items()},
    )


def _absolute(glob: str, home: Path) -> list[str]:
    """The absolute globs that mean what `glob` would if the folder `home` had been named."""
    if glob.startswith("/"):
        return [glob]
    start, glob = _literal(home), glob.removeprefix("**/")
    if glob.startswith(("./", "../")):
        return [f"{start}/{glob}"]
    return [f"{start}/{glob}", f"{start}/*/{glob}"]  # the star matches any depth of folders


def _literal(path: Path) -> str:
    """The glob that matches this path alone."""
    return escape(path.resolve().as_posix())


def _faults(tables: dict[str, Any]) -> Iterator[tuple[list[str], str]]:
    """The keys that lead to each fault, and what is wrong there."""
    problems = shape_problems(tables, "project")
    for problem in problems[:20]:
        steps = steps_of(problem.pointer)
        yield steps, _worded(problem, steps)
    if problems:
        return
    for index, code in enumerate(tables.get("validate", {}).get("ignore", ())):
        if code not in catalogue.rules():
            hint = did_you_mean(code, catalogue.rules())
            yield ["validate", "ignore", str(index)], f"{show(code)} is not a rule's code{hint}"
            return


def _worded(problem: Problem, steps: list[str]) -> str:
    if problem.code != codes.SCHEMA_UNKNOWN_KEY:
        return f"in {'.'.join(steps[:2])}, {problem.message}"
    for name, table in catalogue.schema("project")["properties"].items():
        if steps[-1] in table["properties"]:
            return f"the key {show(steps[-1])} is not allowed here; it belongs under [{name}]"
    return problem.message


def _line_of(text: str, tables: dict[str, Any], steps: list[str]) -> int:
    """The line that sets a key, which tomllib does not tell.

    Of the lines that mention the key, it is the last one above which the key is not yet set.
    """
    lines, (table, key) = text.split("\n"), [*steps, None][:2]
    named, start = re.compile(rf"^[^#]*{re.escape(key or table or '')}"), 0
    for index in [index for index, line in enumerate(lines) if named.match(line)][:100]:
        with suppress(tomllib.TOMLDecodeError):  # the line is inside a value
            before = tomllib.loads("\n".join([*lines[:index], ""]))
            if table in before and (key is None or key in before[table]):
                break
            start = index
    if len(steps) > 2:  # an item of a list
        item = str(tables[steps[0]][steps[1]][int(steps[2])])
        start = next((n for n in range(start, len(lines)) if item in lines[n]), start)
    return start + 1
