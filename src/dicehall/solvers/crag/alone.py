"""Crag alone: for every card, the mean and the spread of the points still to come, or a target's chance."""

from functools import reduce

import numpy as np
from numpy.typing import NDArray

from dicehall.advice.crag.cards import FRESH_CARD, cards_within, chart, most_points, open_boxes
from dicehall.advice.crag.points_to_come import CARDS, CERTAIN
from dicehall.advice.crag.turn import HANDS, LOCKS, NO_DICE, averaged
from dicehall.games.crag.rules import BOXES, CragRules

Floats = NDArray[np.float64]

# Enough to outweigh the cost of a call to numpy, and few enough to stay in the processor's cache.
_CARDS_AT_ONCE = 64


def solve_alone(rules: CragRules) -> bytes:
    """The solution that `SolvedPoints` reads. All cards with the same number of open boxes go at once."""
    # The chance that each handful becomes each hand.
    points, becomes = np.array(chart(rules)), np.array(averaged(np.eye(HANDS)))
    width = most_points(rules, FRESH_CARD) + 1
    means, spreads = np.zeros(CARDS), np.zeros((CARDS, width))
    spare = len(BOXES) - rules.rounds
    spreads[[card for card in range(CARDS) if card.bit_count() <= spare], 0] = 1
    for boxes in range(spare + 1, len(BOXES) + 1):
        cards = np.array(cards_within(FRESH_CARD, boxes))
        left = cards[:, None] & ~(1 << np.arange(len(BOXES)))
        later = np.where(left != cards[:, None], means[left], -np.inf)
        worth = later[:, :, None] + points
        best_box, best_worth = worth.argmax(axis=1), worth.max(axis=1)
        last_hands = _last_hands(best_worth, becomes)
        means[cards] = (last_hands * best_worth).sum(axis=1)
        for box, by_hand in enumerate(points):
            for scored in np.unique(by_hand):
                chance = (last_hands * ((best_box == box) & (by_hand == scored))).sum(axis=1)
                (some,) = chance.nonzero()
                spreads[cards[some], scored:] += (
                    chance[some, None] * spreads[left[some, box], : width - scored]
                )
    return _packed(means, spreads)


def solve_challenge(rules: CragRules) -> bytes:
    """The solution that `SolvedChallenge` reads. All the needs of a few cards go at once."""
    points, spare = chart(rules), len(BOXES) - rules.rounds
    best_in = [max(by_hand) for by_hand in points]
    # Needs that are already met come first, so that scoring is a shift.
    met = max(best_in) + 1
    chances = np.zeros((CARDS, met + most_points(rules, FRESH_CARD)))
    chances[:, :met] = 1
    scoring = [
        [(box, scored) for box, scored in enumerate(by_box) if scored] for by_box in zip(*points, strict=True)
    ]
    bits = 1 << np.arange(len(BOXES))[:, None]

    def most(card: int) -> int:
        return sum(sorted(best_in[box] for box in open_boxes(card))[spare:])

    for boxes in range(spare + 1, len(BOXES) + 1):
        alike = sorted(cards_within(FRESH_CARD, boxes), key=most)
        for cards in np.array_split(alike, 1 + len(alike) // _CARDS_AT_ONCE):
            end = met + most(int(cards[-1]))
            later = chances[cards & ~bits, :end] * (cards & bits > 0)[:, :, None]
            # More points never hurt, so every hand is as good as one that wastes a box.
            wasted = later[:, :, met:].max(axis=0)
            by_hand = [
                reduce(np.maximum, (later[box, :, met - n : end - n] for box, n in entries), wasted)
                for entries in scoring
            ]
            chances[cards, met:end] = _whole_turn(by_hand)
    needing = chances[:, met:]
    starts = np.concatenate([[0], (needing > 0).sum(axis=1).cumsum()]).astype(np.uint32)
    return starts.tobytes() + needing[needing > 0].astype(np.float32).tobytes()


def _whole_turn(by_hand: list[Floats]) -> Floats:
    """What a turn is worth before its first throw, given what each hand is at its end."""
    staying = averaged(by_hand)
    firsts = [
        reduce(np.maximum, (staying[lock] for lock in LOCKS[hand]), staying[hand]) for hand in range(HANDS)
    ]
    thrown: list[Floats] = averaged(firsts)
    return thrown[NO_DICE]


def _last_hands(worth: Floats, becomes: Floats) -> Floats:
    """By card, the chance of ending a turn on each hand, given what each is worth."""
    worth_staying = np.einsum("ch,sh->cs", worth, becomes)
    last_hands = np.zeros_like(worth)
    for hand, locks in enumerate(LOCKS):
        choices = np.array([hand, *locks])
        stays = choices[worth_staying[:, choices].argmax(axis=1)]
        last_hands += becomes[NO_DICE, hand] * becomes[stays]
    return last_hands


def _packed(means: Floats, spreads: Floats) -> bytes:
    totals = np.rint(spreads.cumsum(axis=1) * CERTAIN).astype(np.uint16)
    lengths = (totals < CERTAIN).sum(axis=1) + 1
    starts = np.concatenate([[0], lengths.cumsum()]).astype(np.uint32)
    kept = totals[np.arange(totals.shape[1]) < lengths[:, None]]
    return b"".join(part.tobytes() for part in (means, starts, kept))
