"""A module for each format, with `identify` and `read`. `runtimes` lists them."""
