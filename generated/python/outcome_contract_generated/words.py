"""Generated from schemas/ by `nox -s generate`. Do not edit."""

from typing import Final

ACTION_VERSION: Final = "outcome/1"
ACTION_STATES: Final = frozenset({
    "done",
    "queued",
    "planned",
    "needs-human",
    "uncertain",
    "refused",
    "failed",
})
JOURNAL_VERSIONS: Final = frozenset({
    1,
    2,
})
ENTRY_TYPES: Final = frozenset({
    "message",
    "model_change",
    "thinking_level_change",
    "retry",
    "compaction",
    "custom",
    "custom_message",
    "work_plan",
    "subagent",
    "background_task_result",
    "subagent_work_result",
    "agent_spawn_reserved",
    "agent_spawn_committed",
    "agent_spawn_aborted",
    "agent_turn_reserved",
    "agent_turn_started",
    "agent_turn_settled",
    "agent_mail_queued",
    "agent_mail_delivered",
    "agent_completion_delivered",
})
NOT_BLANK_PATTERN: Final = "[^\\x00\\t\\n\\v\\f\\r \u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]"
TIMESTAMP_PATTERN: Final = "^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])$"
GENERIC_AUDIENCES: Final = frozenset({
    "other people",
    "others",
    "people",
    "someone",
    "somebody",
    "anyone",
    "anybody",
    "everyone",
    "everybody",
    "the audience",
    "recipients",
    "user",
    "users",
})
