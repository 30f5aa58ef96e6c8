"""Every feature, in the table's order."""

from benchmarks.wide import analyses, checking, conformance, journals, projects, transcripts

FEATURES = [
    feature
    for part in (checking, projects, conformance, journals, transcripts, analyses)
    for feature in part.FEATURES
]
