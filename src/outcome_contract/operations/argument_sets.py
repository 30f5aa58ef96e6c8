"""Names of arguments that declarations and handlers must agree on."""

#: What narrows the views and Analyze All: the definitions of the schema `filters`.
FILTERS = (
    *("q", "from", "to", "agent_root", "agent_runtime", "model"),
    *("analyzed", "outcome", "failed_segments", "costed", "analyzer"),
    *("tool", "tool_result", "tool_model", "tool_week"),
    *("goal_check", "goal", "criterion", "held_by", "goal_work"),
    "scope",
)

_STARTING = ("requesting_session_id", "dry_run")
#: The arguments of each action. The first is required, except for `analyze_all`.
ANALYZE_ARGUMENTS = {
    "analyze": ("session_id", "expected_analysis_id", *_STARTING),
    "analyze_all": (*FILTERS, "concurrency", "expected_count", "expected_held", *_STARTING),
    "cancel_run": ("session_id",),
    "cancel_batch": ("batch_id",),
}
