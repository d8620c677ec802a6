"""One turn of Crag, played for the best outcome, whatever the outcomes are worth."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from math import sqrt
from typing import Any, NamedTuple

from dicehall.advice.crag.cards import chart, open_boxes
from dicehall.games import Box, Keep, Move, Roll
from dicehall.games.crag.game import Crag
from dicehall.games.crag.rules import BOXES, DICE, CragRules
from dicehall.games.dice import FACES, Faces, in_order, throws

FAIR = (1 / len(FACES),) * len(FACES)

HANDS = len(throws(DICE))
HANDFULS = tuple(faces for dice in range(DICE, -1, -1) for faces, _ in throws(dice))
"""The whole hands, then ever fewer dice. Turns and solvers speak of a handful by its place here."""
PLACE = {faces: place for place, faces in enumerate(HANDFULS)}
NO_DICE = PLACE[()]
PART_HANDS = range(HANDS, len(HANDFULS))

ONE_MORE = {part: tuple(PLACE[in_order((*HANDFULS[part], face))] for face in FACES) for part in PART_HANDS}
"""What a part of a hand becomes with each face of one more die."""


def _locks(hand: Faces) -> tuple[int, ...]:
    moves = Crag.start(CragRules(), (0,)).apply(Roll(hand)).legal()
    return tuple(PLACE[move.faces] for move in moves if isinstance(move, Roll | Keep))


LOCKS = tuple(map(_locks, HANDFULS[:HANDS]))
"""What may stay of each first throw, while the rest is thrown again."""


class Entry(NamedTuple):
    """What a turn writes on the card."""

    box: int
    points: int


Worth = Callable[[Entry], float]


class Turn:
    """`die` is the chance of each face."""

    def __init__(self, rules: CragRules, card: int, worth: Worth, die: Sequence[float] = FAIR) -> None:
        self._chart, self._boxes, self._die = chart(rules), open_boxes(card), die
        self._worth = {
            (box, points): worth(Entry(box, points))
            for box in self._boxes
            for points in set(self._chart[box])
        }
        by_box = [[self._worth[box, points] for points in self._chart[box]] for box in self._boxes]
        self._last_throw: list[float] = averaged(map(max, zip(*by_box, strict=True)), die)

    def value(self, game: Crag, move: Move) -> float:
        """What a legal move is worth, once the first throw is made."""
        if isinstance(move, Box):
            box = BOXES.index(move.name)
            return self._worth[box, self._chart[box][_hand(game)]]
        return self._last_throw[_staying(game, move)]

    def risk(self, game: Crag, move: Move) -> float:
        """The chance that a move ends worse than writing the hand would."""
        if isinstance(move, Box) or game.why_not_write():
            return 0.0
        return self._chance_of_less(_hand(game))[_staying(game, move)]

    def entries(self, game: Crag, move: Move) -> dict[Entry, float]:
        """The chance of each way to end the turn, after a legal move."""
        if isinstance(move, Box):
            box = BOXES.index(move.name)
            return {Entry(box, self._chart[box][_hand(game)]): 1.0}
        return self._written({_staying(game, move): 1.0}) if game.hand else self.whole_turn

    @cached_property
    def whole_turn(self) -> dict[Entry, float]:
        """The chance of each way to end the turn, from its start."""
        staying: dict[int, float] = defaultdict(float)
        for hand, chance in enumerate(thrown({NO_DICE: 1.0}, self._die)):
            staying[max(hand, *LOCKS[hand], key=self._last_throw.__getitem__)] += chance
        return self._written(staying)

    def swing(self) -> float:
        """The standard deviation of what a whole turn comes to."""
        ends = [(self._worth[entry], chance) for entry, chance in self.whole_turn.items()]
        mean = sum(worth * chance for worth, chance in ends)
        return sqrt(sum((worth - mean) ** 2 * chance for worth, chance in ends))

    def _chance_of_less(self, hand: int) -> list[float]:
        standing = self._last_throw[hand]
        return averaged([float(worth < standing) for worth in self._last_throw[:HANDS]], self._die)

    def _written(self, staying: dict[int, float]) -> dict[Entry, float]:
        entries: dict[Entry, float] = defaultdict(float)
        for hand, chance in enumerate(thrown(staying, self._die)):
            if chance:
                offers = [(box, self._chart[box][hand]) for box in self._boxes]
                entries[Entry(*max(offers, key=self._worth.__getitem__))] += chance
        return entries


def averaged(by_hand: Iterable[Any], die: Sequence[float] = FAIR) -> list[Any]:
    """Extends values of hands, numbers or arrays, to every handful, whose missing dice are yet to fall."""
    values = list(by_hand)
    for grown in ONE_MORE.values():
        values.append(sum([chance * values[more] for chance, more in zip(die, grown, strict=True)]))
    return values


def thrown(staying: dict[int, float], die: Sequence[float] = FAIR) -> list[float]:
    """The chance of each hand, from the chance that each handful stays."""
    chances = [staying.get(place, 0.0) for place in range(len(HANDFULS))]
    for part in reversed(PART_HANDS):
        if chances[part]:
            for chance, more in zip(die, ONE_MORE[part], strict=True):
                chances[more] += chances[part] * chance
    return chances[:HANDS]


def _hand(game: Crag) -> int:
    return PLACE[in_order(game.hand)]


def _staying(game: Crag, move: Move) -> int:
    return PLACE[move.faces if isinstance(move, Keep) else game.locked]
