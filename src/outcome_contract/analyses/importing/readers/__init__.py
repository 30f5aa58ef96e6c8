"""A module for each format, which knows that format and nothing else. `runtimes` lists them."""
