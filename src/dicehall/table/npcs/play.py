"""How an NPC chooses a move. It sees the position and nothing else: not the seed, and not anyone's dice."""

from random import Random

from dicehall.advice import Shelf
from dicehall.games import Game, Move
from dicehall.table.npcs.regular import Regular
from dicehall.table.npcs.rules_of_thumb import rule_of_thumb


def choose(regular: Regular, game: Game, shelf: Shelf, random: Random) -> Move:
    return rule_of_thumb(game)
