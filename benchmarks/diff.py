"""`outcomes diff` on a large evidence folder."""

import subprocess
import tempfile
from pathlib import Path

from benchmarks.measure import OUTCOMES, duration, race_commands, scaled, table, verdict
from benchmarks.teams import large_schemas, write_schemas

GIT = ["git", "-c", "user.name=benchmark", "-c", "user.email=benchmark@example.invalid"]


def _rows(root):
    count, changed = scaled(200, least=10), scaled(10)
    (root / "outcomes.toml").write_text("[evidence]\n")
    write_schemas(root / "evidence", large_schemas(count))
    for step in (["init"], ["add", "."], ["commit", "--message=Schemas"]):
        subprocess.run([*GIT, *step], cwd=root, check=True, capture_output=True)
    write_schemas(root / "old", large_schemas(count))
    write_schemas(root / "reformatted", large_schemas(count), indent=4)
    write_schemas(root / "evidence", large_schemas(count, changed))
    schemas = f"{count:,} schemas, {changed} changed"
    for work, target, *arguments in (
        (f"`diff OLD NEW`: {schemas}", 2, "diff", "old", "evidence"),
        (f"`diff --against`: {schemas}", 2, "diff", "--against=HEAD"),
        ("The same, with every file reformatted", None, "diff", "reformatted", "evidence"),
    ):
        [done] = race_commands([OUTCOMES, *arguments], rounds=2, expect=3, cwd=root)
        judged = f"{target} s, {verdict(done.seconds <= target)}" if target else ""
        yield work, duration(done.seconds), f"{done.megabytes:.0f} MB", judged


def main():
    with tempfile.TemporaryDirectory() as folder:
        table("Diff", ["Work", "Time", "Memory", "Target"], _rows(Path(folder)))


if __name__ == "__main__":
    main()
