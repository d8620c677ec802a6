"""Ranks moves from solved tables, or by estimate, with the standard library alone."""

from dicehall.advice.adviser import Advice, Adviser, Choice, Unit
from dicehall.advice.shelf import EmptyShelf, FixedShelf, Order, Shelf

__all__ = ["Advice", "Adviser", "Choice", "EmptyShelf", "FixedShelf", "Order", "Shelf", "Unit"]
