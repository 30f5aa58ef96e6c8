"""The pages. `flamegraph`, `reading` and `rendering` need no server: the command line uses them."""
