"""Two simple ways to play a turn: for the most points on average, and all out for a given total."""

from collections import defaultdict
from functools import lru_cache
from math import exp, log
from typing import NamedTuple

from dicehall.advice.race.graph import RaceRules, Step, graph_of, odds_of, rounded, rows
from dicehall.advice.race.sweep import BARRED, resolve

WINDOW = 240
"""How many rows of a turn an estimate looks at, whatever the target."""

NEVER = 1e-100
"""Stands in for a chance of 0, so that it can be divided by."""

_RARE = 1e-4


class Steady(NamedTuple):
    """How turns end when played for points. Both lists hold (turn total, chance), lowest first."""

    banks: list[tuple[int, float]]
    busts: list[tuple[int, float]]

    @property
    def mean(self) -> float:
        return max(NEVER, sum(total * chance for total, chance in self.banks))


@lru_cache(maxsize=64)
def natural_unit(rules: RaceRules) -> int:
    """The rules' own unit or, where that is too fine to be quick, the coarser one that rounds least."""
    odds = odds_of(rules)
    bests = sorted(
        (max(step.points * step.odds for step in steps), chance) for steps, chance in odds.stages[0].items()
    )
    typical = round(_median(bests))
    if typical <= 10 * odds.unit:
        return odds.unit
    points = [(step.points, chance) for steps, chance in odds.stages[0].items() for step in steps]

    def rounding(unit: int) -> float:
        return sum(abs(rounded(each, unit) * unit - each) * chance for each, chance in points)

    return min(range(typical // 3, typical // 7, -rows(typical, 500)), key=rounding)


def unit_to_reach(rules: RaceRules, points: int) -> int:
    """A unit with which that many points leave a third of the window to spare."""
    unit = natural_unit(rules)
    while points > unit * WINDOW * 2 // 3:
        unit *= 2
    return unit


@lru_cache(maxsize=64)
def steady(rules: RaceRules, least: int) -> Steady:
    """With no bank under `least`."""
    odds, unit = odds_of(rules), unit_to_reach(rules, least)
    stages = len(odds.stages)
    rolls = resolve(graph_of(rules, unit), [r if r * unit >= least else BARRED for r in range(WINDOW + 1)])

    def banks_at(row: int, stage: int) -> bool:
        allowed = row * unit >= least and (stage > 0 or not odds.forced)
        return row >= WINDOW or (allowed and row >= rolls[row * stages + stage])

    def worth(row: int, step: Step) -> float:
        row += rounded(step.points, unit)
        return step.odds * (row if banks_at(row, step.stage) else rolls[row * stages + step.stage])

    banks: dict[int, float] = defaultdict(float)
    busts: dict[int, float] = defaultdict(float)
    waiting: dict[tuple[int, int], float] = defaultdict(float, {(0, 0): 1.0})
    while waiting:
        row, stage = min(waiting)
        here = waiting.pop((row, stage))
        # Following every rare long turn to its end would take most of the time, and change nothing.
        if banks_at(row, stage) or (row * unit >= least and here < _RARE * sum(banks.values())):
            banks[row * unit] += here
            continue
        offers = {step: worth(row, step) for step in _steps(rules)[stage]}
        going_on = 0.0
        for steps, chance in odds.stages[stage].items():
            step = max(steps, key=offers.__getitem__)
            waiting[row + rounded(step.points, unit), step.stage] += here * chance * step.odds
            going_on += chance * step.odds
        busts[row * unit] += here * (1 - going_on)
    return Steady(sorted(banks.items()), sorted(busts.items()))


def all_out(rules: RaceRules, points: int) -> float:
    """The best chance of banking at least that many points in one turn."""
    if points <= 0:
        return 1.0
    logs = _all_out_logs(rules)
    row = rows(points, natural_unit(rules))
    if row <= WINDOW:
        return exp(logs[row])
    fall = (logs[WINDOW] - logs[WINDOW // 2]) / (WINDOW // 2)
    return max(NEVER, exp(logs[WINDOW] + fall * (row - WINDOW)))


@lru_cache(maxsize=64)
def _all_out_logs(rules: RaceRules) -> list[float]:
    # Only the distance to the top matters, so one sweep answers for every total.
    rolls = resolve(graph_of(rules, natural_unit(rules)), [BARRED] * WINDOW + [1.0])
    stages = len(odds_of(rules).stages)
    return [log(min(1.0, max(NEVER, rolls[(WINDOW - row) * stages]))) for row in range(WINDOW + 1)]


@lru_cache(maxsize=64)
def _steps(rules: RaceRules) -> list[set[Step]]:
    return [{step for steps in classes for step in steps} for classes in odds_of(rules).stages]


def _median(weighted: list[tuple[float, float]]) -> float:
    left = sum(chance for _, chance in weighted) / 2
    for value, chance in weighted:
        left -= chance
        if left <= 0:
            return value
    raise AssertionError("Some throw always scores.")
