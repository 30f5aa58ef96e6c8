"""The `outcomes` command."""

import gc
from typing import NoReturn

__all__ = ["main"]


def main() -> NoReturn:
    """Run the command that `sys.argv` names."""
    gc.disable()  # until the command is loaded, since collecting slows imports and frees nothing
    from outcome_contract.surfaces.cli.root import run

    run()
