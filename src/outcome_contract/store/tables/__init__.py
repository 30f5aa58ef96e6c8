"""Every table, as the newest migration leaves it. A change here needs a new migration."""

from outcome_contract.store.tables.analysis import CURRENT, analyses, trees
from outcome_contract.store.tables.common import metadata
from outcome_contract.store.tables.journal import journal_lines
from outcome_contract.store.tables.run import OPEN, RUNNING, batches, items, runs
from outcome_contract.store.tables.search import backlog, failed_segments, session_terms
from outcome_contract.store.tables.session import IN_LEDGER, sessions, transcript_pages
from outcome_contract.store.tables.sign_out import sign_outs

__all__ = [
    "CURRENT",
    "IN_LEDGER",
    "OPEN",
    "RUNNING",
    "analyses",
    "backlog",
    "batches",
    "failed_segments",
    "items",
    "journal_lines",
    "metadata",
    "runs",
    "session_terms",
    "sessions",
    "sign_outs",
    "transcript_pages",
    "trees",
]
