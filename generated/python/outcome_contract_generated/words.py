"""Generated from schemas/ by `nox -s generate`. Do not edit."""

from typing import Final

ACTION_VERSION: Final = "outcome/1"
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
})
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
