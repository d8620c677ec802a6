"""The right adviser for any game."""

from functools import lru_cache

from dicehall.advice import crag, race
from dicehall.advice.adviser import Advice, Adviser
from dicehall.advice.shelf import Order, Shelf
from dicehall.games import Game, Move, Rules
from dicehall.games.crag.rules import CragRules


def adviser_for(game: Game, shelf: Shelf) -> Adviser:
    return _adviser(game.rules, shelf)


def advise(game: Game, shelf: Shelf) -> Advice:
    """Raises `IllegalMove` once the game is over."""
    return adviser_for(game, shelf).advise(game)


def best_move(game: Game, shelf: Shelf) -> Move:
    """The first of `advise`'s choices, found with less work."""
    return _adviser(game.rules, shelf).best_move(game)


def orders(game: Game) -> tuple[Order, ...]:
    """The tables that advice on this position would use."""
    if game.over:
        return ()
    return race.orders(game) if isinstance(game.rules, race.RaceRules) else crag.orders(game)


@lru_cache(maxsize=64)
def _adviser(rules: Rules, shelf: Shelf) -> Adviser:
    if isinstance(rules, CragRules):
        return crag.CragAdviser(rules, shelf)
    assert isinstance(rules, race.RaceRules)
    return race.RaceAdviser(rules, shelf)
