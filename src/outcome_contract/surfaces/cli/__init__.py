"""The `outcomes` command."""

from outcome_contract.surfaces.cli.root import main

__all__ = ["main"]
