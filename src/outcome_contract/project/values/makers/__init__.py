"""A maker for each type. It takes a `Goal`, and gives a value or a `Miss`."""
