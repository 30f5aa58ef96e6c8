"""Starting a project: its file, and a draft schema for each operation that some records have."""

from outcome_contract.project.drafting.records import Survey, survey
from outcome_contract.project.drafting.starting import PROJECT_TEXT, write_new

__all__ = ["PROJECT_TEXT", "Survey", "survey", "write_new"]
