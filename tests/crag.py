"""Positions of Crag, and an oracle that values them by trying every move in the game itself."""

from dataclasses import replace
from functools import cache

from dicehall.games import Roll
from dicehall.games.crag.rules import BOXES
from dicehall.games.dice import throws
from tests.playing import start, with_faces


def position(*cards, scores=None, turn=0, first=0, **changes):
    """Each card is the names of its open boxes."""
    game = start("crag", scores=scores or (0,) * len(cards), first=first, **changes)
    written = tuple(tuple(None if box in card.split() else 0 for box in BOXES) for card in cards)
    standings = game.standings._replace(turn=turn)
    return replace(game, cards=written, standings=standings)


def played(game, choose, random):
    """Every position to the end, the last one included."""
    yield game
    while not game.over:
        yield (game := game.apply(with_faces(game, choose(game), random)))


def oracle(game):
    """Each seat's value when all play perfectly: its share of the win or, alone for points, its total."""
    cards = tuple(tuple(points and 0 for points in card) for card in game.cards)
    locked = game.locked if game.throws_left else ()
    return _values(replace(game, cards=cards, hand=tuple(sorted(game.hand)), locked=locked, outcome=None))


def oracle_after(game, move):
    if not isinstance(move, Roll):
        return oracle(game.apply(move))
    # The dice about to be thrown again no longer matter, and forgetting them saves most of the work.
    return _thrown(replace(game, hand=game.locked))


@cache
def _thrown(game):
    ends = [(oracle(game.apply(Roll(faces))), ways) for faces, ways in throws(game.to_throw)]
    seats = range(len(game.scores))
    return tuple(sum(values[seat] * ways for values, ways in ends) / 6**game.to_throw for seat in seats)


@cache
def _values(game):
    seats = range(len(game.scores))
    if game.over and len(seats) == 1 and not game.is_challenge:
        return game.scores
    if game.over:
        return tuple(1 / len(game.winners) if seat in game.winners else 0 for seat in seats)
    return max((oracle_after(game, move) for move in game.legal()), key=lambda values: values[game.turn])
