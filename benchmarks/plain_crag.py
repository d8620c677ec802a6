"""Crag for two in the plainest way that is still compiled: one position at a time, in 64-bit floats.

It shares only the game's scoring with the real solver, so it is both its baseline and a check on it.
"""

from functools import cache
from itertools import product

import numba
import numpy as np

from dicehall.games.crag.rules import BOXES, CragRules
from dicehall.games.dice import FACES, handfuls, in_order, throws

HANDS = [hand for hand, _ in throws(3)]
LOCKS = [lock for dice in range(3) for lock, _ in throws(dice)]


class PlainCrag:
    def __init__(self, rules: CragRules) -> None:
        self.points = {box: np.array([rules.points(box, hand) for hand in HANDS]) for box in BOXES}
        self.most = sum(int(points.max()) for points in self.points.values())
        self.chances = cache(self._chances)

        throws_from = [
            [HANDS.index(in_order(lock + faces)) for faces in product(FACES, repeat=3 - len(lock))]
            for lock in LOCKS
        ]
        outcomes = [
            (lock, hand, hands.count(hand) / len(hands))
            for lock, hands in enumerate(throws_from)
            for hand in set(hands)
        ]
        choices = [
            (at, LOCKS.index(lock)) for at, hand in enumerate(HANDS) for lock in handfuls(hand, range(3))
        ]
        self.turn = (*map(np.array, zip(*outcomes, strict=True)), np.array(choices))

    def chance(self, card: frozenset[str], other_card: frozenset[str], lead: int) -> float:
        """The mover's, given the open boxes."""
        return float(self.chances(card, other_card)[np.clip(self.most + lead, 0, 2 * self.most)])

    def _chances(self, card: frozenset[str], other_card: frozenset[str]) -> np.ndarray:
        leads = np.arange(-self.most, self.most + 1)
        chances = (np.sign(leads) + 1) / 2
        if card:
            later = np.array([self.chances(other_card, card - {box}) for box in card])
            points = np.array([self.points[box] for box in card])
            lowest = -int(points.max(axis=1).sum())
            highest = sum(int(self.points[box].max()) for box in other_card)
            for_leads = _turn(later, points, lowest, highest, *self.turn)
            chances[self.most + lowest : self.most + highest + 1] = for_leads
        return chances


@numba.njit
def _turn(
    later: np.ndarray,
    points: np.ndarray,
    lowest: int,
    highest: int,
    locks: np.ndarray,
    hands: np.ndarray,
    odds: np.ndarray,
    choices: np.ndarray,
) -> np.ndarray:
    most = later.shape[1] // 2
    chances, by_hand, by_lock = np.zeros(highest - lowest + 1), np.zeros(56), np.zeros(28)
    for lead in range(lowest, highest + 1):
        by_hand[:] = 0
        for box in range(len(points)):
            for hand in range(len(by_hand)):
                by_hand[hand] = max(by_hand[hand], 1 - later[box, max(0, most - lead - points[box, hand])])
        for throw in range(2):
            by_lock[:] = 0
            for outcome in range(len(odds)):
                by_lock[locks[outcome]] += odds[outcome] * by_hand[hands[outcome]]
            if throw == 0:
                for choice in range(len(choices)):
                    hand, lock = choices[choice, 0], choices[choice, 1]
                    by_hand[hand] = max(by_hand[hand], by_lock[lock])
        chances[lead - lowest] = by_lock[0]
    return chances
