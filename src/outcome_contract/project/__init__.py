"""A team's own contract: its project file, and the tools around its evidence schemas."""
