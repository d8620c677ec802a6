"""A turn of Pig or Dice 10000 as a small graph, read off the game's own rules.

A turn is at a *stage*: the number of dice set aside. A throw there offers some *steps*, each of which adds
points and leads to a stage. Throws that offer the same steps are one *class*.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from math import gcd
from typing import NamedTuple

from dicehall.games.dice import FACES, Faces, throws
from dicehall.games.pig.rules import PigRules
from dicehall.games.ten_thousand.rules import TenThousandRules
from dicehall.games.ten_thousand.scoring import scorer

RaceRules = PigRules | TenThousandRules


class Step(NamedTuple):
    stage: int
    points: int
    odds: float = 1.0
    """Below 1 for a chase, which otherwise busts."""


Classes = dict[tuple[Step, ...], float]
"""The chance of each class of throw that does not bust."""


class Odds(NamedTuple):
    stages: tuple[Classes, ...]
    busts: tuple[float, ...]
    """By stage, the chance of a throw with nothing to keep."""
    wipe: float
    """The chance of a bust that also takes the banked score."""
    forced: bool
    """Whether hot dice must be thrown again."""
    unit: int
    """Every turn total is a multiple of this."""


class Graph(NamedTuple):
    """The odds as flat sequences, with points counted in rows of one unit each.

    Each step and each *node* has a slot, steps first. A node is the better of two earlier slots, so a class
    builds on those that it contains, and most cost a single comparison.
    """

    step_rows: Sequence[int]
    step_stages: Sequence[int]
    step_odds: Sequence[float]
    first_nodes: Sequence[int]
    """Where each stage's nodes begin, and where the last one's end."""
    node_lefts: Sequence[int]
    node_rights: Sequence[int]
    node_chances: Sequence[float]
    wipe: float
    forced: bool
    way_out: float
    """The chance of getting from hot dice to a bank."""

    @property
    def stages(self) -> int:
        return len(self.first_nodes) - 1

    @property
    def slots(self) -> int:
        return len(self.step_rows) + len(self.node_chances)


def least_bank(rules: RaceRules, score: int) -> int:
    return 1 if isinstance(rules, PigRules) else rules.least_bank(score)


def rows(points: int, unit: int) -> int:
    """How many units it takes to reach that many points."""
    return -(-points // unit)


@lru_cache(maxsize=64)
def odds_of(rules: RaceRules) -> Odds:
    """
    >>> sum(map(len, odds_of(PigRules()).stages)), odds_of(TenThousandRules()).unit
    (5, 50)
    """
    if isinstance(rules, PigRules):
        stages: tuple[Classes, ...] = (_classes(rules, rules.dice),)
        busts: tuple[float, ...] = (rules.bust_chance,)
        wipe = sum(chance for throw, chance in _chances(rules.dice) if rules.wipes_out(throw))
        forced = False
    else:
        hands = range(rules.dice, 0, -1)
        stages = tuple(_classes(rules, dice) for dice in hands)
        busts = tuple(scorer(rules).bust_chances[dice] for dice in hands)
        wipe = 0.0
        forced = not rules.may_bank(0, rules.least_bank(0), hot_dice=True)
    unit = gcd(*(step.points for classes in stages for steps in classes for step in steps))
    return Odds(stages, busts, wipe, forced, unit)


@lru_cache(maxsize=128)
def graph_of(rules: RaceRules, unit: int) -> Graph:
    """Points are rounded to the unit, so the graph is exact only if that divides the rules' own."""
    odds = odds_of(rules)
    steps = sorted({step for classes in odds.stages for offered in classes for step in offered})
    slots = {frozenset({step}): slot for slot, step in enumerate(steps)}
    nodes: list[tuple[int, int]] = []
    chances: list[float] = []
    first_nodes = [0]

    def add_node(offered: frozenset[Step], chance: float) -> None:
        known = [part for part in slots if part <= offered]
        most = max(known, key=len)
        missing = offered - most
        rest = next((part for part in known if missing <= part), missing)
        if rest not in slots:
            add_node(rest, 0.0)
        nodes.append((slots[most], slots[rest]))
        chances.append(chance)
        slots[offered] = len(steps) + len(nodes) - 1

    for classes in odds.stages:
        for offered in sorted(classes, key=len):
            add_node(frozenset(offered), classes[offered])
        first_nodes.append(len(nodes))
    return Graph(
        tuple(rounded(step.points, unit) for step in steps),
        tuple(step.stage for step in steps),
        tuple(step.odds for step in steps),
        tuple(first_nodes),
        tuple(left for left, _ in nodes),
        tuple(right for _, right in nodes),
        tuple(chances),
        float(odds.wipe),
        odds.forced,
        _way_out(odds.stages[0]) if odds.forced else 1.0,
    )


def rounded(points: int, unit: int) -> int:
    """The rows that a step climbs: at least one, or a turn could go round for ever."""
    return max(1, round(points / unit))


def _chances(dice: int) -> list[tuple[Faces, float]]:
    return [(throw, ways / len(FACES) ** dice) for throw, ways in throws(dice)]


def _classes(rules: RaceRules, dice: int) -> Classes:
    classes: Classes = defaultdict(float)
    for throw, chance in _chances(dice):
        if steps := steps_of(rules, throw):
            classes[steps] += chance
    return dict(classes)


def steps_of(rules: RaceRules, throw: Faces) -> tuple[Step, ...]:
    if isinstance(rules, PigRules):
        return (Step(0, rules.points(throw)),) if rules.points(throw) else ()
    # More points never hurt, so only the best keep of each size matters.
    best: dict[int, int] = {}
    for dice, split in scorer(rules).keeps(throw).items():
        best[len(dice)] = max(split.points, best.get(len(dice), 0))
    aside = rules.dice - len(throw)
    steps = [Step((aside + size) % rules.dice, points) for size, points in sorted(best.items())]
    if chase := scorer(rules).chase(throw):
        steps.append(Step(0, rules.straight, chase.chance))
    return tuple(steps)


def _way_out(classes: Classes) -> float:
    out = again = 0.0
    for steps, chance in classes.items():
        if any(step.stage for step in steps):
            out += chance
        else:
            again += chance * max(step.odds for step in steps)
    return out / (1 - again)
