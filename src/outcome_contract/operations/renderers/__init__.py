"""Each operation's answer as text for a person at a terminal."""
