"""Generated from schemas/ by `nox -s generate`. Do not edit."""
