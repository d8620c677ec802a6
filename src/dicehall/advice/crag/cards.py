"""A card as the set of its open boxes: bit n stands for `BOXES[n]`."""

from functools import cache
from itertools import combinations

from dicehall.games.crag.game import Crag
from dicehall.games.crag.rules import BOXES, DICE, CragRules
from dicehall.games.dice import throws

FRESH_CARD = (1 << len(BOXES)) - 1


def card_of(game: Crag, seat: int) -> int:
    return sum(1 << box for box, points in enumerate(game.cards[seat]) if points is None)


@cache
def open_boxes(card: int) -> tuple[int, ...]:
    """
    >>> open_boxes(0b1010)
    (1, 3)
    """
    return tuple(box for box in range(len(BOXES)) if card >> box & 1)


def filled(card: int, box: int) -> int:
    return card & ~(1 << box)


def cards_within(card: int, boxes: int) -> list[int]:
    """Every card that this one can become, with that many boxes still open.

    >>> [bin(card) for card in cards_within(0b1011, 2)]
    ['0b11', '0b1001', '0b1010']
    """
    return list(map(sum, combinations([1 << box for box in open_boxes(card)], boxes)))


@cache
def chart(rules: CragRules) -> tuple[tuple[int, ...], ...]:
    """By box, the points for each hand, in the order of `throws`."""
    return tuple(tuple(rules.points(box, hand) for hand, _ in throws(DICE)) for box in BOXES)


@cache
def most_points(rules: CragRules, card: int) -> int:
    """
    >>> most_points(CragRules(), FRESH_CARD)
    244
    """
    return sum(max(chart(rules)[box]) for box in open_boxes(card))
