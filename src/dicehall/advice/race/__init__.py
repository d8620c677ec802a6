"""Advice for the two races to a target, Pig and Dice 10000, which are one kind of problem."""

from dicehall.advice.race.adviser import RaceAdviser, orders
from dicehall.advice.race.graph import RaceRules
from dicehall.advice.race.pace import pace_of
from dicehall.advice.race.tables import solvable

__all__ = ["RaceAdviser", "RaceRules", "mean_turn", "orders", "turns_alone"]


def mean_turn(rules: RaceRules) -> float:
    """About the most that a turn can score on average, once the seat has opened."""
    return pace_of(solvable(rules)).mean_turn


def turns_alone(rules: RaceRules, score: int = 0) -> float:
    """About how many turns good play takes from that score to the target."""
    return pace_of(solvable(rules)).finish(score).mean
