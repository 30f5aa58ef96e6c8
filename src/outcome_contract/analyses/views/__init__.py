"""What `get_outcome_analysis` can show, one module a view. Reading never starts an analysis."""
