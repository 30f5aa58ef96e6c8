"""Sessions to analyze, and ways to watch a batch."""

from outcome_contract.analyses.batches import analyze_all, batches_view
from outcome_contract.analyses.filters import Filters
from outcome_contract.analyses.runs import Requester
from outcome_contract.analyses.sessions import upsert_sessions
from tests.support.analyzer import script
from tests.support.waiting import eventually

OPERATOR = Requester("web_ui")
AGENT = Requester("mcp")


def add(store, *steps, prefix="s", **fields):
    """One archived session for each script. Their ids come back in the order a batch takes them."""
    records = [
        {"slug": f"{prefix}-{index}", "status": "archived", "transcript": script(own), **fields}
        for index, own in reversed(list(enumerate(steps)))
    ]
    return [added.id for added in upsert_sessions(store, records)][::-1]


def start(store, requester=OPERATOR, filters=None, **options):
    return analyze_all(store, filters or Filters(), requester, **options)["id"]


def counts(store, batch_id):
    """The batch's counts, without the zeros."""
    found = batches_view(store, batch_id=batch_id)["batch"]["counts"]
    return {state: count for state, count in found.items() if count}


def settled(store, batch_id):
    """The batch's view, once nothing of it is queued or running."""
    eventually(lambda: not counts(store, batch_id).keys() & {"queued", "running"})
    return batches_view(store, batch_id=batch_id, operator=True)
