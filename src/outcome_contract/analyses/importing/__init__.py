"""Reading the transcripts that Claude Code, Codex, pi and Zi leave on disk."""

from outcome_contract.analyses.importing.importer import Imported, import_transcripts
from outcome_contract.analyses.importing.paths import transcript_files

__all__ = ["Imported", "import_transcripts", "transcript_files"]
