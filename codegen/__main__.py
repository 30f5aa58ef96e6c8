"""`python -m codegen` rebuilds the generated files; `--check` reports drift and writes nothing."""

import argparse
import importlib
import sys
from pathlib import Path

from codegen.source import Source


def emitted(root: Path, targets: list[str]) -> dict[Path, bytes]:
    """What the emitters of these targets make of the schemas under `root`."""
    source = Source(root)
    return {
        root / path: text.encode()
        for target in targets
        for path, text in importlib.import_module(f"codegen.emit_{target}").emit(source).items()
    }


def orphans(root: Path, files: dict[Path, bytes]) -> list[Path]:
    """Files in `generated/` that no emitter makes."""
    return sorted(
        path
        for path in (root / "generated").rglob("*")
        if path.is_file() and path not in files and "__pycache__" not in path.parts
    )


def main() -> int:
    here = Path(__file__).parent
    every_target = sorted(path.stem.removeprefix("emit_") for path in here.glob("emit_*.py"))
    parser = argparse.ArgumentParser(prog="python -m codegen", description=__doc__)
    parser.add_argument("targets", nargs="*", help=f"some of {', '.join(every_target)}")
    parser.add_argument("--check", action="store_true", help="fail on drift, and write nothing")
    parser.add_argument("--root", type=Path, default=here.parent, help="the folder of schemas/")
    options = parser.parse_args()

    files = emitted(options.root, options.targets or every_target)
    stale = [path for path in files if not path.exists() or path.read_bytes() != files[path]]
    orphaned = [] if options.targets else orphans(options.root, files)
    for path in stale + orphaned:
        state = "orphaned" if path in orphaned else "changed" if path.exists() else "missing"
        print(f"{state}: {path.relative_to(options.root).as_posix()}")
    if options.check:
        if stale or orphaned:
            print("Generated files have drifted from schemas/. Run: nox -s generate")
        return 1 if stale or orphaned else 0
    for path in stale:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(files[path])
    for path in orphaned:
        path.unlink()
    return 0


if __name__ == "__main__":
    sys.exit(main())
