"""Adding findings up to a verdict, and showing each in its text."""
