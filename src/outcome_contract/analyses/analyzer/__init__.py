"""The operator's analyzer: its command, what it is sent, and what it prints."""
