"""Names of arguments that declarations and handlers must agree on."""

#: What narrows the ledger, the stats, the goal checks and Analyze All.
FILTERS = ("from", "to", "agent_root", "agent_runtime", "model", "analyzed", "outcome")

_STARTING = ("requesting_session_id", "dry_run")
#: The arguments of each action. The first of `analyze` and of `cancel_batch` is required.
ANALYZE_ARGUMENTS = {
    "analyze": ("session_id", *_STARTING),
    "analyze_all": (*FILTERS, "concurrency", "expected_count", *_STARTING),
    "cancel_batch": ("batch_id",),
}
