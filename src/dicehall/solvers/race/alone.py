"""A race played alone: the fewest turns to the target, and the most points in a turn, on average."""

from collections.abc import Callable

import numpy as np

from dicehall.advice.race.graph import RaceRules, graph_of, least_bank, odds_of, rows
from dicehall.advice.race.sweep import BARRED
from dicehall.errors import BadInput
from dicehall.solvers.catalog import Progress
from dicehall.solvers.race.duel import least_rows
from dicehall.solvers.race.kernel import Floats, rolls_of

_SETTLED = 1e-11
_MOST_STEPS = 100
_FOR_EVER = 1e200
_MOST_ROWS = 2_000_000


def best_mean_turn(rules: RaceRules, score: int = 1) -> float:
    """With no target in sight. The score matters only for the opening."""
    unit = odds_of(rules).unit
    graph, least = graph_of(rules, unit), rows(least_bank(rules, score), unit)
    # A turn has no upper limit, so the ceiling is raised until it makes no difference.
    top, mean = 2 * max(least, *graph.step_rows), -1.0
    while top <= _MOST_ROWS:
        banks = np.arange(top + 1.0)
        banks[:least] = BARRED
        lower, mean = mean, float(rolls_of(graph, banks)[0]) * unit
        if mean - lower <= _SETTLED * mean:
            return mean
        top *= 2
    raise BadInput(
        f"These rules are too large to solve: points go in steps of {unit:,}, "
        f"and a turn can run past {_MOST_ROWS:,} of them. Use rounder or smaller points."
    )


def solve_alone(rules: RaceRules, size: int, unit: int, progress: Progress) -> Floats:
    """By need, the turns that best play takes."""
    graph, least = graph_of(rules, unit), least_rows(rules, size, unit)

    def ladder(finished: float) -> Floats:
        """By need, the turns saved compared with a wipe, given how many a finish saves."""
        saved = np.full(size + 1, finished)
        for need in range(1, size + 1):
            reached = saved[np.maximum(0, need - np.arange(max(need, least[need]) + 1))]
            reached[: least[need]] = BARRED

            def surplus(behind: float, reached: Floats = reached) -> float:
                """A turn costs one turn, so that is what best play must gain by it."""
                return float(rolls_of(graph, reached + behind, behind)[0]) - 1

            saved[need] = -_root(surplus, -saved[need - 1])
            if not graph.wipe:
                progress((need / size) ** 2)
        return saved

    home = rows(rules.target, unit)
    afresh = _root(lambda turns: float(ladder(turns)[home]), 0.0) if graph.wipe else 0.0
    return afresh - ladder(afresh)


def _root(rising: Callable[[float], float], near: float) -> float:
    """Where a convex, rising function is 0. From above, secant steps cannot overshoot."""
    reach = 1.0
    while (value := rising(near + reach)) <= 0:
        reach *= 16
        if reach > _FOR_EVER:
            return _FOR_EVER
    at, old_at = near + reach, near + 2 * reach
    old_value = rising(old_at)
    for _ in range(_MOST_STEPS):
        if value == old_value or abs(at - old_at) <= _SETTLED * max(1.0, abs(at)):
            break
        at, old_at, old_value = at - value * (at - old_at) / (value - old_value), at, value
        value = rising(at)
    return at
