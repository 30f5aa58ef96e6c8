"""What the project's own generator shares with `outcomes generate`: types, and how to spell them.

It stands apart from `outcome_contract`, which cannot be imported until its generated half exists.
"""
