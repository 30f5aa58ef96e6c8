"""Reading the transcripts that coding agents leave on disk."""

from outcome_contract.analyses.importing.importer import import_transcripts
from outcome_contract.analyses.importing.paths import transcript_files
from outcome_contract.analyses.importing.report import Imported
from outcome_contract.analyses.importing.runtimes import NAMES

__all__ = ["NAMES", "Imported", "import_transcripts", "transcript_files"]
