"""Tools for those who change this project."""
