"""How Go spells names, text and types."""
