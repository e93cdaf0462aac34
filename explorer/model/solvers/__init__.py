"""Exact solvers that work on the small factor of a problem."""
