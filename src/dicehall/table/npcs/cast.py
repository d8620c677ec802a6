"""The opponents that every table offers."""

from dicehall.table.npcs.regular import Regular
from dicehall.words import pick

SIMPLE = Regular("simple", "Old Tam", "simple", "steady", "Plays by rule of thumb, and never varies.", None)

REGULARS = {regular.id: regular for regular in (SIMPLE,)}


def find_regular(typed: str) -> Regular:
    return pick(typed, REGULARS, "an NPC")


def read_npc(given: object) -> Regular:
    return find_regular(str(given))
