"""Advice on Crag."""

from dicehall.advice.crag.adviser import CragAdviser, orders

__all__ = ["CragAdviser", "orders"]
