"""Which solved table a position needs, and how to read it.

Tables go by *need*: the units that a seat still lacks. That makes a target or a head start off the grid of
points as exact as any other.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from math import gcd

from dicehall.advice.race.graph import RaceRules, graph_of, least_bank, odds_of, rows
from dicehall.advice.shelf import Order
from dicehall.games.ten_thousand.rules import TenThousandRules

DUEL, ALONE = "race-duel", "race-alone"

# Work is counted in nodes of the graph visited. One core does about a billion a second.
QUICK_WORK = 15e9
MOST_WORK = 400e9

OVERSHOOT = 80
"""Where the rival gets a last turn, how many rows past the target a table looks."""

_HOME_STRETCH = 200
_PASSES_WITH_WIPES = 20
_ROW_OVERHEAD = 5
_COST_WITHOUT_LANES = 8
# Beyond this, a game with wipes takes more turns than a float can count one by one.
_LONGEST_ALONE_WITH_WIPES = 300


class Solved:
    """A table, with the grid that it was solved on. Alone it holds turns by need; for two, chances."""

    def __init__(self, order: Order, table: memoryview) -> None:
        self.size, self.unit = order.part
        self.ending = str(order.rules.values()["ending"])
        self.numbers = table.cast("d")

    def chance(self, need: int, rival_need: int) -> float:
        """The mover's, at the start of a turn."""
        return self.numbers[need * (self.size + 1) + rival_need]

    def chances(self, need: int) -> Sequence[float]:
        """The mover's chances, by the rival's need."""
        start = need * (self.size + 1)
        return self.numbers[start : start + self.size + 1]


@lru_cache(maxsize=64)
def solvable(rules: RaceRules) -> RaceRules:
    """These rules without what lies beyond a turn's own odds: the ending, and the count of busts."""
    if isinstance(rules, TenThousandRules):
        return replace(rules, ending="first", three_busts=0)
    return replace(rules, ending="first")


def whole_order(rules: RaceRules, scores: Sequence[int]) -> Order:
    """The table for one seat or two that covers these scores and a level start, however large."""
    unit = odds_of(solvable(rules)).unit
    if least_bank(rules, 0) != least_bank(rules, 1):
        # A table takes a seat to be unopened by its need alone, which a score off the grid can belie.
        unit = gcd(unit, *(score for score in scores if _as_far_as_zero(rules, score, unit)))
    level = rows(rules.target, unit)
    behind = max(0, rows(rules.target - min(scores), unit) - level)
    # Sizes go up in strides, so that a seat climbing from below zero does not need a table every turn.
    stride = rows(level, 4)
    return _order(rules, len(scores), level + stride * rows(behind, stride), unit)


def orders_for(rules: RaceRules, scores: Sequence[int]) -> tuple[Order, ...]:
    """The tables worth looking for, any of which covers these scores."""
    whole = whole_order(rules, scores)
    if whole.effort == "quick":
        return (whole,)
    within_reach = (whole,) if work(whole) <= MOST_WORK else ()
    odds = odds_of(solvable(rules))
    if not odds.wipe and min(scores) > 0 and rules.target - min(scores) <= _HOME_STRETCH * odds.unit:
        return (*within_reach, _order(rules, len(scores), _HOME_STRETCH, odds.unit))
    return within_reach


def overshoot(rules: RaceRules) -> int:
    return OVERSHOOT if rules.ending == "last_turn" else 0


def work(order: Order) -> float:
    assert isinstance(order.rules, RaceRules)
    rules, (size, unit) = order.rules, order.part
    graph = graph_of(solvable(rules), odds_of(solvable(rules)).unit)
    mean_rows = max(size / 2, least_bank(rules, 1) / unit) + least_bank(rules, 0) / unit / size
    turn = (mean_rows + overshoot(rules)) * (graph.slots + _ROW_OVERHEAD)
    passes = _PASSES_WITH_WIPES if graph.wipe else 1
    if order.solver == DUEL:
        return size * size * turn * passes
    if graph.wipe and size > _LONGEST_ALONE_WITH_WIPES:
        return float("inf")
    return size * turn * passes * _COST_WITHOUT_LANES


@lru_cache(maxsize=256)
def _order(rules: RaceRules, seats: int, size: int, unit: int) -> Order:
    ending = "last_turn" if seats > 1 and rules.ending == "last_turn" else "first"
    order = Order(ALONE if seats == 1 else DUEL, replace(solvable(rules), ending=ending), (size, unit))
    return order if work(order) <= QUICK_WORK else replace(order, effort="long")


def _as_far_as_zero(rules: RaceRules, score: int, unit: int) -> bool:
    return rows(rules.target - score, unit) >= rows(rules.target, unit)
