"""The commands that a declaration alone cannot give. `cli.tree` lists them."""
