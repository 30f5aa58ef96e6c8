"""`outcomes generate`: typed code that holds evidence to a team's schemas."""
