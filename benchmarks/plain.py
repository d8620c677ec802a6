"""Plain value iteration over every position of a race for two: the solver's baseline, and its test oracle.

It shares nothing with the solver. Its moves come from playing the game itself, and it keeps every one.
"""

from collections import Counter
from dataclasses import replace
from functools import cache
from math import gcd
from typing import Any, NamedTuple

import numpy as np

from dicehall.games import Chase, Game, Keep, Roll, new_game
from dicehall.games.dice import throws
from dicehall.games.ten_thousand.game import TenThousand
from dicehall.solvers.compiling import compiled

Option = tuple[int, int, float]
"""Points, dice then set aside, and the chance that it comes off."""


class Solution(NamedTuple):
    chances: Any
    lowest: int
    unit: int

    def chance(self, score: int, rival: int, turn_total: int = 0, aside: int = 0) -> float:
        """The mover's, with no throw waiting."""
        mine, theirs = (score - self.lowest) // self.unit, (rival - self.lowest) // self.unit
        return float(
            self.chances[mine, theirs, min(turn_total // self.unit, self.chances.shape[2] - 1), aside]
        )


@cache
def list_throws(rules: Any) -> list[Counter[tuple[bool, frozenset[Option]]]]:
    """By dice set aside: the chance that a throw wipes out, or offers, each set of options."""
    start = (
        new_game(rules, (-1, -1)) if rules.game == "pig" else new_game(replace(rules, opening=0, min_bank=0))
    )
    hands = (
        [replace(start, aside=n) for n in range(rules.dice)] if isinstance(start, TenThousand) else [start]
    )
    listed = []
    for hand in hands:
        chances: Counter[Any] = Counter()
        for faces, ways in throws(hand.to_throw):
            after = hand.apply(Roll(faces))
            chances[after.scores != hand.scores, _options(after)] += ways / 6**hand.to_throw
        listed.append(chances)
    return listed


def _options(thrown: Game) -> frozenset[Option]:
    if thrown.turn != 0:
        return frozenset()
    if not isinstance(thrown, TenThousand):
        return frozenset({(thrown.turn_total, 0, 1.0)})
    kept = [(thrown.apply(move), 1.0) for move in thrown.legal() if isinstance(move, Keep)]
    if Chase() in thrown.legal() and (chase := thrown.open_chase):
        ways = dict(throws(len(chase.need)))[chase.need]
        kept.append((thrown.apply(Chase()).apply(Roll(chase.need)), ways / 6 ** len(chase.need)))
    return frozenset((game.turn_total, game.aside, chance) for game, chance in kept)


def solve_plainly(rules: Any, scores: tuple[int, ...] = (0, 0), tolerance: float = 1e-9) -> Solution:
    stages = list_throws(rules)
    classes = [(wipes, options, chance) for stage in stages for (wipes, options), chance in stage.items()]
    options = [option for _, offered, _ in classes for option in offered]
    unit = gcd(*scores, *(points for points, _, _ in options))
    lowest = min(0, *scores)
    ladder = range(lowest, rules.target, unit)

    is_pig = rules.game == "pig"
    most = max(rules.target - lowest, 0 if is_pig else rules.least_bank(0))
    totals = range(0, most + unit, unit)
    may_bank = np.array(
        [
            [
                [
                    total > 0 if is_pig else rules.may_bank(score, total, hot_dice=not n)
                    for n in range(len(stages))
                ]
                for total in totals
            ]
            for score in ladder
        ]
    )
    chances = np.zeros((len(ladder), len(ladder), len(totals), len(stages)))
    _iterate(
        chances,
        may_bank,
        np.cumsum([0, *map(len, stages)]),
        np.array([chance for _, _, chance in classes]),
        np.array([wipes for wipes, _, _ in classes]),
        np.cumsum([0, *(len(offered) for _, offered, _ in classes)]),
        np.array([(points // unit, aside) for points, aside, _ in options]),
        np.array([odds for _, _, odds in options]),
        -lowest // unit,
        tolerance,
    )
    return Solution(chances, lowest, unit)


@compiled()
def _iterate(
    value: Any,
    may_bank: Any,
    first_class: Any,
    chance: Any,
    wipes: Any,
    first_option: Any,
    leads_to: Any,
    odds: Any,
    zero: int,
    tolerance: float,
) -> None:
    """Sweeps every position in place, from the end of the game backwards, until none moves."""
    scores, _, totals, stages = value.shape
    moved = 1.0
    while moved > tolerance:
        moved = 0.0
        for mine in range(scores - 1, -1, -1):
            for theirs in range(scores - 1, -1, -1):
                for total in range(totals - 1, -1, -1):
                    for stage in range(stages):
                        won = mine + total >= scores
                        if won and may_bank[mine, total, stage]:
                            value[mine, theirs, total, stage] = 1.0
                            continue
                        new = 0.0
                        for throw in range(first_class[stage], first_class[stage + 1]):
                            best = bust = 1 - value[theirs, zero if wipes[throw] else mine, 0, 0]
                            if first_option[throw] < first_option[throw + 1]:
                                best = 0.0
                            for option in range(first_option[throw], first_option[throw + 1]):
                                reached = min(total + leads_to[option, 0], totals - 1)
                                made = value[mine, theirs, reached, leads_to[option, 1]]
                                best = max(best, bust + odds[option] * (made - bust))
                            new += chance[throw] * best
                        if may_bank[mine, total, stage]:
                            new = max(new, 1 - value[theirs, mine + total, 0, 0])
                        moved = max(moved, abs(new - value[mine, theirs, total, stage]))
                        value[mine, theirs, total, stage] = new
