"""Where the log goes."""

import logging


def log_to_stderr() -> None:
    """Send warnings and tracebacks to stderr, which no surface uses for answers."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
