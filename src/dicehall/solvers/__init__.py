"""Solves the games, and keeps the tables. Only the solvers themselves import numba, when first used."""
