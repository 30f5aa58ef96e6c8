"""`outcomes analysis`, whose commands are declared with their operations."""

import click


@click.group("analysis")
def command() -> None:
    """Save Segment trees, and see what worked and what failed."""
