"""Builds `generated/` and the docs' rule page from `schemas/`."""
