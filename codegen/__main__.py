"""`python -m codegen` rebuilds the generated files; `--check` reports drift and writes nothing."""

import argparse
import importlib
import sys
from pathlib import Path

from codegen.errors import Unsupported
from codegen.source import Source

_HERE = Path(__file__).parent
#: OpenAPI comes last, since its emitter imports the package, and so the other generated files.
TARGETS = sorted(
    (path.stem.removeprefix("emit_") for path in _HERE.glob("emit_*.py")),
    key=lambda target: (target == "openapi", target),
)


def synchronize(root: Path, targets: list[str], write: bool) -> list[tuple[str, Path]]:
    """How the files under `root` differ from what the emitters make. `write` mends them."""
    source = Source(root)
    drift: list[tuple[str, Path]] = []
    known: set[Path] = set()
    for target in targets:
        files = importlib.import_module(f"codegen.emit_{target}").emit(source)
        for name, text in files.items():
            known.add(path := root / name)
            if not path.exists() or path.read_bytes() != text.encode():
                drift.append(("changed" if path.exists() else "missing", path))
                if write:
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(text.encode())
    owned = [*(root / "generated").rglob("*"), *root.glob("go/*_gen.go")]
    for path in sorted(owned) if targets == TARGETS else ():
        if path.is_file() and path not in known and "__pycache__" not in path.parts:
            drift.append(("orphaned", path))
            if write:
                path.unlink()
    return drift


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m codegen", description=__doc__)
    parser.add_argument("targets", nargs="*", help=f"some of {', '.join(TARGETS)}; all by default")
    parser.add_argument("--check", action="store_true", help="fail on drift, and write nothing")
    parser.add_argument("--root", type=Path, default=_HERE.parent, help="the folder of schemas/")
    options = parser.parse_args()
    if unknown := set(options.targets) - set(TARGETS):
        parser.error(f"there is no target {min(unknown)}; choose from {', '.join(TARGETS)}")

    try:
        drift = synchronize(options.root, options.targets or TARGETS, write=not options.check)
    except Unsupported as error:
        sys.exit(str(error))
    for state, path in drift:
        print(f"{state}: {path.relative_to(options.root).as_posix()}")
    if drift and options.check:
        sys.exit("Generated files have drifted from schemas/. Run: nox -s generate")


if __name__ == "__main__":
    main()
