"""One run of the analyzer on one session, from its launch to its end."""
