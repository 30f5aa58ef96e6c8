"""The pages. `flamegraph` and `rendering` need no server, so the command line uses them too."""
