"""The chance that a race's rule of thumb wins a challenge.

Its habits are read off the rule itself. They hold wherever it picks dice whatever the turn total, and then
banks if it has reached the target or, before the last round, its usual total for the dice that are left.
"""

from bisect import bisect_left
from collections import defaultdict
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from dicehall.advice.race.rounds.alone import Course, State
from dicehall.advice.race.turn.stages import Step
from dicehall.games import Bank, Roll, new_game, rule_of_thumb
from dicehall.games.dice import FACES, throws
from dicehall.games.race import Race, RaceRules
from dicehall.games.standings import LARGEST_SCORE

_FAR = 10**12
_NEGLIGIBLE = 1e-13


def has_plain_habits(rules: RaceRules) -> bool:
    """Under an exact target, or where keeps must be confirmed, it picks other dice near the target."""
    return not (rules.exact_target or rules.values().get("confirm"))


class Choice(NamedTuple):
    step: Step
    most: int
    """What the throw adds if it is banked at once."""


class Thumb:
    """Get one from `thumb_on`."""

    def __init__(self, course: Course) -> None:
        self._course = course
        self._banks_at: dict[int, int] = {}
        # On the last turn of a hopeless challenge it never banks, and so always shows which dice it likes.
        game = new_game(replace(course.rules, target=_FAR), (1,))  # type: ignore[call-arg]
        assert isinstance(game, Race)
        stages = range(len(course.stages.choices))
        self._choices = [self._choices_at(stage, course.stages.at(stage, game)) for stage in stages]
        self.chance, self._turn = cache(self._chance), cache(self._walked)

    def _chance(self, state: State) -> float:
        left, _, score, need = state
        banks, lost = self._turn(need, self._course.rules.least_bank(score), left == 1)
        banked, fates = self._course.ends(state, self.chance)
        return sum(chance * banked(total) for total, chance in banks.items()) + sum(
            chance * fates[fate] for fate, chance in lost.items()
        )

    def _walked(self, need: int, least: int, is_last: bool) -> tuple[dict[int, float], dict[int, float]]:
        """The chance of banking each total, and of each fate."""
        enough = {
            stage: max(least, need if is_last else min(need, at)) for stage, at in self._banks_at.items()
        }
        # Higher totals are all alike, though the rules may still force a throw.
        highest = max(least, need)
        banks: dict[int, float] = defaultdict(float)
        lost: dict[int, float] = defaultdict(float)
        throwing: dict[int, dict[int, float]] = defaultdict(lambda: defaultdict(float))
        throwing[0][0] = 1.0
        while throwing:
            total = min(throwing)
            for before, here in throwing.pop(total).items():
                for ((stage, points, may_bank, odds, fate), most), chance in self._choices[before].items():
                    if odds < 1:
                        lost[fate] += here * chance * (1 - odds)
                    if may_bank and total + points >= enough.get(stage, highest):
                        banks[min(total + most, need)] += here * chance * odds
                    elif odds and here > _NEGLIGIBLE:
                        throwing[min(total + points, highest)][stage] += here * chance * odds
        return banks, lost

    def _choices_at(self, stage: int, position: Race) -> dict[Choice, float]:
        choices: dict[Choice, float] = defaultdict(float)
        for faces, ways in throws(position.to_throw):
            after, steps = position.apply(Roll(faces)), self._course.stages.choices[stage][faces]
            move = rule_of_thumb(after) if after.waiting else Roll()
            step = steps[move]
            if step.may_bank and step.odds == 1 and step.stage not in self._banks_at:
                self._banks_at[step.stage] = _usual_bank(after.apply(move) if after.waiting else after)
            sure = (each.points for each in steps.values() if each.may_bank and each.odds == 1)
            most = max(sure, default=0) if step.odds == 1 else step.points
            choices[Choice(step, most)] += ways / len(FACES) ** position.to_throw
        return choices


def _usual_bank(position: Race) -> int:
    """The least turn total that it banks with those dice, while there are rounds to come."""
    early = replace(position, standings=position.standings._replace(rounds_left=2))

    def banks(total: int) -> bool:
        return rule_of_thumb(replace(early, turn_total=total)) == Bank()

    # A range's length must fit 32 bits under Pyodide.
    return bisect_left(range(LARGEST_SCORE), True, key=banks)


@lru_cache(maxsize=8)
def thumb_on(course: Course) -> Thumb:
    return Thumb(course)
