"""The people whom the table plays: who they are, and how they choose a move."""

from dicehall.table.npcs.cast import REGULARS, SIMPLE, find_regular
from dicehall.table.npcs.custom import read_npc
from dicehall.table.npcs.play import choose
from dicehall.table.npcs.regular import Regular, Temperament

__all__ = ["REGULARS", "SIMPLE", "Regular", "Temperament", "choose", "find_regular", "read_npc"]
