"""Sessions, the agent runs that get analyzed, and their transcripts."""
