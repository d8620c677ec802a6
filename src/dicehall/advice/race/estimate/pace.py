"""How many turns a seat will take to finish, estimated quickly for any target."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import erfc, sqrt
from statistics import fmean
from typing import NamedTuple

from dicehall.advice.race.taught import plain
from dicehall.advice.race.turn.graph import rows
from dicehall.advice.race.turn.plans import NEVER, WINDOW, all_out, steady, unit_to_reach
from dicehall.advice.race.turn.stages import stages_of
from dicehall.games.race import RaceRules

_MOST_RUNGS_WITH_WIPES = 1000
# A seat that is behind gambles and one that is ahead plays safe, so a race is more open than steady play
# makes it look. This factor on the variance fits the exact tables of both games.
_OPENNESS = 1.2
# Two fixed plans leave ripples from rung to rung that best play has not, and that a turn would aim for.
_SMOOTHING = 12


class Finish(NamedTuple):
    """The number of turns still to play, the next one included."""

    mean: float
    variance: float
    at_once: float
    """The best chance of making it one."""

    def unfinished(self, turns: Sequence[int]) -> list[float]:
        """The chance of needing more than each of these numbers of turns."""
        later = max(NEVER, 1 - self.at_once)
        # The turns after the first are taken to be a gamma variable, rounded up. Its cube root is near
        # enough normal (Wilson and Hilferty, 1931).
        extra = max(1.0, (self.mean - 1) / later)
        spread = max(0.05, (self.variance + (self.mean - 1) ** 2) / later - extra**2 - 1 / 12)
        middle = extra - 0.5
        ninth = min(spread / middle**2, 2.0) / 9
        scale = 1 / sqrt(2 * ninth)
        return [
            later * erfc((((turn - 1) / middle) ** (1 / 3) - 1 + ninth) * scale) / 2
            if turn > 1
            else later**turn
            for turn in turns
        ]


class _Plan(NamedTuple):
    """How one turn ends, short of a bust."""

    finishes: float
    banks: list[tuple[int, float]]
    """By the rung that the bank leaves the seat on."""

    @property
    def busts(self) -> float:
        return max(0.0, 1 - self.moves)

    @property
    def moves(self) -> float:
        return max(NEVER, self.finishes + sum(chance for _, chance in self.banks))


class Pace:
    """A seat that plays for points until going all out is quicker. Get one from `pace_of`.

    Needs are worked out rung by rung near the target. Further off, each point adds the same.
    """

    def __init__(self, rules: RaceRules) -> None:
        self.rules, self._plain = rules, plain(rules)
        stages, self._least = stages_of(rules), rules.least_bank(1)
        self._unit = unit_to_reach(self._plain, self._least)
        self._wiping = stages.wipe_chance / stages.busts[0] if stages.wipe_chance else 0.0
        turn = steady(self._plain, self._least)
        self.mean_turn = turn.mean
        self.bust_chance = sum(chance for _, chance in turn.busts)
        square = sum(total * total * chance for total, chance in turn.banks)
        openness = 1.0 if stages.wipe_chance else _OPENNESS
        self._variance_a_point = openness * max(0.0, square / turn.mean - turn.mean) / turn.mean / turn.mean

        level = rows(rules.target, self._unit)
        plans = self._plans(
            min(level, _MOST_RUNGS_WITH_WIPES) if stages.wipe_chance else min(level + _SMOOTHING, WINDOW)
        )
        means = self._expected(plans, lambda rung: 1.0)
        squares = self._expected(plans, lambda rung: 2 * means[rung] - 1)
        variances = [
            openness * max(0.0, square - mean**2) for mean, square in zip(means, squares, strict=True)
        ]
        if self._wiping < 1:
            means, variances = _smoothed(means), _smoothed(variances)
        self._rungs = [
            Finish(means[rung], variances[rung], self._at_once(rung * self._unit, self._least))
            for rung in range(len(plans))
        ]

    def finish(self, score: int, setback: int = 0) -> Finish:
        """From that score, with `setback` more points to make."""
        need = self.rules.target - score + setback
        least = self.rules.least_bank(score)
        return self._opened(need) if least == self._least else self._unopened(need, least)

    def _at_once(self, need: int, least: int) -> float:
        return all_out(self._plain, max(need, least)) if need > 0 else 1.0

    def _opened(self, need: int) -> Finish:
        rung, top = max(0, rows(need, self._unit)), len(self._rungs) - 1
        if rung <= top or self._wiping:
            return self._rungs[min(rung, top)]
        mean, variance, _ = self._rungs[top]
        further = (rung - top) * self._unit
        mean, variance = mean + further / self.mean_turn, variance + further * self._variance_a_point
        return Finish(mean, variance, self._at_once(need, self._least))

    def _unopened(self, need: int, least: int) -> Finish:
        """A wait for the first bank, and the rest from there."""
        turn = steady(self._plain, least)
        opens = max(NEVER, sum(chance for _, chance in turn.banks))
        if need <= least:
            opens = all_out(self._plain, least)
        rest = [(self._opened(need - total), chance / opens) for total, chance in turn.banks]
        mean = sum(finish.mean * chance for finish, chance in rest)
        square = sum((finish.variance + finish.mean**2) * chance for finish, chance in rest)
        variance = max(0.0, (1 - opens) / opens**2 + square - mean**2)
        return Finish(1 / opens + mean, variance, self._at_once(need, least))

    def _plans(self, top: int) -> list[_Plan]:
        plans, means = [_Plan(1.0, [])], [0.0]
        for rung in range(1, top + 1):
            choices = [_Plan(all_out(self._plain, max(rung * self._unit, self._least)), [])]
            # Where every bust wipes the score out, a bank protects nothing.
            if self._wiping < 1:
                choices.append(self._for_points(rung))
            turns = [(1 + sum(means[to] * p for to, p in plan.banks)) / plan.moves for plan in choices]
            means.append(min(turns))
            plans.append(choices[turns.index(min(turns))])
        return plans

    def _for_points(self, rung: int) -> _Plan:
        turn, need = steady(self._plain, self._least), rung * self._unit
        enough = max(need, self._least)
        finishes = sum(chance for total, chance in turn.banks + turn.busts if total >= enough)
        banks = [(rung - total // self._unit, chance) for total, chance in turn.banks if total < need]
        return _Plan(min(finishes, all_out(self._plain, enough)), banks)

    def _expected(self, plans: list[_Plan], cost: Callable[[int], float]) -> list[float]:
        """By rung, the expected sum of each turn's cost until the finish. A wipe returns to the top rung."""
        until_wipe, unwiped = [0.0], [1.0]
        for rung, plan in enumerate(plans[1:], start=1):
            leaves = plan.moves + plan.busts * self._wiping
            until_wipe.append((cost(rung) + sum(until_wipe[to] * p for to, p in plan.banks)) / leaves)
            unwiped.append((plan.finishes + sum(unwiped[to] * p for to, p in plan.banks)) / leaves)
        if not self._wiping:
            return until_wipe
        afresh = until_wipe[-1] / max(NEVER, unwiped[-1])
        return [part + (1 - safe) * afresh for part, safe in zip(until_wipe, unwiped, strict=True)]


def _smoothed(by_rung: list[float]) -> list[float]:
    reaches = (min(_SMOOTHING, rung // 3, len(by_rung) - 1 - rung) for rung in range(len(by_rung)))
    return [fmean(by_rung[rung - reach : rung + reach + 1]) for rung, reach in enumerate(reaches)]


@lru_cache(maxsize=64)
def pace_of(rules: RaceRules) -> Pace:
    return Pace(rules)
