"""Where this copy of the package came from, and where its data files are."""

import json
import shlex
import sys
from pathlib import Path


def data_root() -> Path:
    """The folder that holds `schemas/`, `conformance/` and `generated/`."""
    package = Path(__file__).parent
    packed = package / "_data"
    return packed if packed.is_dir() else package.parent.parent


def install_command(extra: str) -> str:
    """The pip command that adds `extra` from the path or git URL that this copy came from."""
    from importlib.metadata import distribution

    origin = json.loads(distribution("outcome-contract").read_text("direct_url.json") or "{}")
    pip = [sys.executable, "-m", "pip", "install"]
    if "url" not in origin:
        return shlex.join([*pip, f"PATH-TO-A-CLONE[{extra}]"])
    if origin.get("dir_info", {}).get("editable"):
        return shlex.join([*pip, "--editable", f"{data_root()}[{extra}]"])
    url = origin["url"]
    if vcs := origin.get("vcs_info"):
        # An older pip, such as Python 3.11's own, refuses a git URL that has no host.
        url = url.replace("file:///", "file://localhost/")
        url = f"{vcs['vcs']}+{url}@{vcs['commit_id']}"
    return shlex.join([*pip, f"outcome-contract[{extra}] @ {url}"])
