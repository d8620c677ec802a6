"""Solves the games, and keeps the tables. Only the solvers themselves import numba, when first used."""

from dicehall.solvers.background import BackgroundShelf
from dicehall.solvers.shelves import CacheShelf, SolvingShelf
from dicehall.solvers.shipping import orders_to_ship, tables_for

__all__ = ["BackgroundShelf", "CacheShelf", "SolvingShelf", "orders_to_ship", "tables_for"]
