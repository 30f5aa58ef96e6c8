"""Cutting files and streams into documents, on several cores where that pays."""
