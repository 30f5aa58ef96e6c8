"""Writing a project's files."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory


def replace_file(path: Path, data: bytes) -> None:
    """A reader sees the old bytes or the new, never a part. Raises `OSError`.

    A link stays a link, and the file keeps its mode.
    """
    target = path.resolve()
    with TemporaryDirectory(dir=target.parent, prefix=".outcomes-") as scratch:
        draft = Path(scratch, "draft")
        draft.write_bytes(data)
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
