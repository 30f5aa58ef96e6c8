"""The hand-written rules, one module for each contract. They read models, never JSON."""
