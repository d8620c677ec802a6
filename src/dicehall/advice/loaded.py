"""A rough model of who wins when dice are loaded. Seats play by habit, as if their dice were fair."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, partial
from math import inf, prod
from random import Random

from dicehall.advice.crag.cards import card_of
from dicehall.advice.crag.prospects import RoughProspects
from dicehall.advice.crag.totals import Total, chances_of_winning
from dicehall.advice.crag.turn import FAIR
from dicehall.advice.race.graph import RaceRules, Step, least_bank, odds_of, steps_of
from dicehall.errors import BadInput
from dicehall.games import Game
from dicehall.games.crag.game import Crag
from dicehall.games.dice import FACES, Faces, throws
from dicehall.games.pig.rules import PigRules
from dicehall.games.ten_thousand.rules import BUSTS_IN_A_ROW

Load = Sequence[float]
"""A weight for each face."""

Die = tuple[float, ...]
"""The chance of each face."""

# Shared among the seats, so that a forecast takes about as long however many there are.
_THROWS = 120_000
_DRAWN_AT_ONCE = 1000


def rough_chances(game: Game, loads: Sequence[Load | None]) -> list[float]:
    seats = range(len(game.scores))
    if len(loads) != len(seats):
        raise BadInput(f"Give a load for each of the {len(seats)} seats, not {len(loads)}.")
    dice = [_die(load) for load in loads]
    if isinstance(game, Crag):
        spreads = [RoughProspects(game.rules, dice[seat]).spread(card_of(game, seat)) for seat in seats]
        return chances_of_winning(list(map(Total, game.scores, spreads)))
    assert isinstance(game.rules, RaceRules)
    runs = [_runs(game.rules, game.scores[seat], dice[seat], _THROWS // len(seats)) for seat in seats]
    # Under the other endings, seats that finish in the same round are taken to have equal chances.
    in_order = game.rules.ending == "first"
    places = [(seat - game.standings.first) % len(seats) if in_order else 0 for seat in seats]
    return chances_of_winning(_earliness(runs, places))


def _die(load: Load | None) -> Die:
    if load is None:
        return FAIR
    if len(load) != len(FACES) or min(load) < 0 or not sum(load) > 0:
        raise BadInput("A load is six weights, none below 0 and not all 0.")
    return tuple(weight / sum(load) for weight in load)


def _earliness(runs: list[Counter[float]], places: list[int]) -> list[Total]:
    """Recasts a race as a contest of totals: the earlier a finish ranks, the more it scores."""
    moments = {(turns, place) for run, place in zip(runs, places, strict=True) for turns in run}
    latest_first = sorted(moments, reverse=True)
    return [
        Total(0, [run[turns] / run.total() * (place == own) for turns, place in latest_first])
        for run, own in zip(runs, places, strict=True)
    ]


@lru_cache(maxsize=64)
def _runs(rules: RaceRules, score: int, die: Die, throws_allowed: int) -> Counter[float]:
    """How often a seat alone took each number of turns to reach the target."""
    runner = _Runner(rules, die, throws_allowed)
    runs = Counter(iter(lambda: runner.run(score), inf))
    return runs or Counter([inf])


class _Runner:
    """Plays alone, looking one throw ahead, until its throws are used up."""

    def __init__(self, rules: RaceRules, die: Die, throws_allowed: int) -> None:
        odds = odds_of(rules)
        self._rules, self._forced, self._throws_left = rules, odds.forced, throws_allowed
        self._random = Random(0)
        self._dice = [self._thrown(rules.dice - stage, die) for stage in range(len(odds.stages))]
        # What a wipe takes, a bank would not have saved.
        self._safe = [1 - bust + odds.wipe for bust in odds.busts]
        self._gains = [
            sum(max(step.points * step.odds for step in steps) * chance for steps, chance in classes.items())
            for classes in odds.stages
        ]
        self._penalty = 0 if isinstance(rules, PigRules) else rules.three_busts
        self._steps = cache(partial(steps_of, rules))
        self._choose = cache(self._best_step)

    def run(self, score: int) -> float:
        """How many turns it takes to reach the target; infinite if the throws run out first."""
        turns = busts = 0
        while score < self._rules.target:
            before, score = score, self._turn(score)
            if self._throws_left <= 0:
                return inf
            turns, busts = turns + 1, 0 if score > before else busts + 1
            if busts == BUSTS_IN_A_ROW:
                score, busts = score - self._penalty, 0
        return turns

    def _turn(self, score: int) -> int:
        """The score after it."""
        rules = self._rules
        least, needed = least_bank(rules, score), rules.target - score
        total = stage = 0
        while self._throws_left > 0:
            self._throws_left -= 1
            faces = next(self._dice[stage])
            step = self._choose(faces, total, least)
            if step is None:
                return 0 if isinstance(rules, PigRules) and rules.wipes_out(faces) else score
            if step.odds < 1 and self._random.random() >= step.odds:
                break
            total, stage = total + step.points, step.stage
            if (total >= needed or total >= self._going_on(total, stage)) and self._may_bank(
                total, stage, least
            ):
                return score + total
        return score

    def _best_step(self, faces: Faces, total: int, least: int) -> Step | None:
        def worth(step: Step) -> float:
            after = total + step.points
            banked = after if self._may_bank(after, step.stage, least) else 0
            return step.odds * max(banked, self._going_on(after, step.stage))

        return max(self._steps(faces), key=worth, default=None)

    def _going_on(self, total: int, stage: int) -> float:
        return total * self._safe[stage] + self._gains[stage]

    def _may_bank(self, total: int, stage: int, least: int) -> bool:
        return total >= least and (stage > 0 or not self._forced)

    def _thrown(self, dice: int, die: Die) -> Iterator[Faces]:
        kinds = [faces for faces, _ in throws(dice)]
        weights = [ways * prod(die[face - 1] for face in faces) for faces, ways in throws(dice)]
        while True:
            yield from self._random.choices(kinds, weights, k=_DRAWN_AT_ONCE)
