"""Finding a string that matches some patterns and not others, or showing that there is none.

`trees` parses a pattern, `matching` runs it one character at a time, and `automata` explores all
the states that several such runs can reach together.
"""
