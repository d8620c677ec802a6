"""A turn of a race, found by playing every throw and every move of it through the game itself.

Before each throw a turn is at a *stage*, such as "two dice aside". The throw offers *steps*, each of which
adds points and leads to a stage. A turn that is not banked meets a *fate*: a bust, a worse bust, or a win.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import cached_property, lru_cache
from math import gcd
from operator import itemgetter
from typing import NamedTuple

from dicehall.advice.race.taught import at_any_score, without
from dicehall.games import Bank, Move, Roll, Take, new_game
from dicehall.games.dice import FACES, Faces, throws
from dicehall.games.race import Race, RaceRules
from dicehall.games.standings import Standings

BUST = 0
"""The first fate is always the ordinary bust."""

# The walk has this score and this turn total, so that every penalty shows.
_PLENTY = 10**9
_BANK = Bank()


class Step(NamedTuple):
    stage: int
    points: int
    may_bank: bool
    odds: float = 1.0
    """The chance that it comes off: below 1 for a chase, and 0 where the turn just ends."""
    fate: int = BUST
    """What happens otherwise."""


def ending_in(fate: int) -> Step:
    return Step(0, 0, False, 0.0, fate)


Classes = dict[frozenset[Step], float]
"""Throws that offer the same steps are one class. This is the chance of each."""


class Stages:
    """Get one from `stages_of`."""

    def __init__(self, start: Race) -> None:
        self._start = replace(start, standings=start.standings._replace(scores=(_PLENTY, _PLENTY)))
        self._positions: list[Race] = []
        self._fates: dict[Standings, tuple[Race, Move] | None] = {self._start.after_busting(): None}
        self.index: dict[Hashable, int] = {}
        """Each stage's number, by the game's own `stage`."""
        self.gambles: dict[Hashable, Step] = {}
        """Likewise the positions that stake all on one throw, such as a chase. They count as steps."""
        self.choices: list[dict[Faces, dict[Move, Step]]] = []
        """By stage and throw, where each move leads. A throw that leaves no choice is listed as a roll."""
        self.handed_on: dict[int, int] = {}
        """For each stage at which a bank may be taken over, the stage that the taker starts from."""
        self._banked: dict[int, Race] = {}
        self._walk_from(self._start)
        # These come last, so that stages have the same numbers whether or not banks are handed on.
        for stage, _ in enumerate(self._positions):
            if (banked := self._banked.get(stage)) and Take() in banked.legal():
                self.handed_on[stage] = self._walk_from(banked.apply(Take()))

    def at(self, stage: int, game: Race) -> Race:
        """That stage of this game's turn."""
        return replace(self._positions[stage], rules=game.rules, standings=game.standings)

    def fates(self, game: Race) -> list[Standings]:
        """What each fate would make of this game's standings."""
        replayed = (
            replace(before, rules=game.rules, standings=game.standings).apply(move).standings
            for before, move in filter(None, self._fates.values())
        )
        return [game.after_busting(), *replayed]

    @cached_property
    def classes(self) -> list[Classes]:
        by_stage: list[Classes] = [defaultdict(float) for _ in self.choices]
        for position, choices, classes in zip(self._positions, self.choices, by_stage, strict=True):
            for faces, chance in _throws(position):
                classes[frozenset(choices[faces].values())] += chance
        return [dict(classes) for classes in by_stage]

    @cached_property
    def steps(self) -> list[frozenset[Step]]:
        """By stage, all the steps that can score."""
        return [frozenset(step for steps in each for step in steps if step.odds) for each in self.classes]

    @cached_property
    def busts(self) -> list[float]:
        """By stage, the chance of a throw with nothing to keep."""
        return [
            sum(chance for steps, chance in each.items() if all(self._may_lose(step) for step in steps))
            for each in self.classes
        ]

    @cached_property
    def losses(self) -> list[int]:
        """By fate, the points taken off the score, unless that is all of them."""
        return [(_PLENTY - after.scores[0]) % _PLENTY for after in self._fates]

    @cached_property
    def wins(self) -> list[bool]:
        """By fate, whether it wins the game."""
        return [bool(after.winners) for after in self._fates]

    @cached_property
    def wipes(self) -> list[bool]:
        """By fate, whether it takes the whole score."""
        return [not after.scores[0] for after in self._fates]

    @cached_property
    def wipe_chance(self) -> float:
        """Of a turn's first throw."""
        return sum(
            chance for steps, chance in self.classes[0].items() if any(self.wipes[s.fate] for s in steps)
        )

    @cached_property
    def run_of_busts(self) -> list[int]:
        """What each ordinary bust in a row costs, until the count starts again."""
        game = self._start
        costs: list[int] = []
        while not costs or game.standings.busts_in_a_row:
            after = game.after_busting()
            costs.append(game.score - after.scores[0])
            game = replace(game, standings=after._replace(turn=0))
        return costs

    @cached_property
    def unit(self) -> int:
        """Every change to a score is a multiple of this."""
        return gcd(*(step.points for steps in self.steps for step in steps), *self.losses, *self.run_of_busts)

    def _may_lose(self, step: Step) -> bool:
        return step.odds < 1 and not self.wins[step.fate]

    def _walk_from(self, start: Race) -> int:
        stage = self._number(start)
        while len(self.choices) < len(self._positions):
            position = self._positions[len(self.choices)]
            self.choices.append({faces: self._choices(position, faces) for faces, _ in _throws(position)})
        return stage

    def _choices(self, position: Race, faces: Faces) -> dict[Move, Step]:
        thrown = position.apply(Roll(faces))
        if not thrown.waiting:
            return {Roll(): self._step(position, Roll(faces))}
        return {move: self._step(thrown, move) for move in thrown.legal() if move != _BANK}

    def _step(self, before: Race, move: Move) -> Step:
        after = before.apply(move)
        if after.standings is not before.standings:
            self._fates.setdefault(after.standings, (before, move))
            return ending_in(list(self._fates).index(after.standings))
        if after.turn_total == before.turn_total:
            return self._gamble(after)
        stage, may_bank = self._number(after), not after.why_not_bank()
        if may_bank and stage not in self._banked:
            self._banked[stage] = after.apply(_BANK)
        return Step(stage, after.turn_total - before.turn_total, may_bank)

    def _gamble(self, position: Race) -> Step:
        if position.stage not in self.gambles:
            # It either comes off or does not, so one throw of each kind tells all.
            seen: set[Step] = set()
            likeliest = iter(sorted(throws(position.to_throw), key=itemgetter(1), reverse=True))
            while len(seen) < 2:
                seen.add(self._step(position, Roll(next(likeliest)[0])))
            missed, made = sorted(seen, key=lambda step: step.odds)
            # Rounding lets gambles that are alike be seen to be.
            odds = round(1 - position.bust_chance, 15)
            self.gambles[position.stage] = made._replace(odds=odds, fate=missed.fate)
        return self.gambles[position.stage]

    def _number(self, position: Race) -> int:
        if position.stage not in self.index:
            self.index[position.stage] = len(self._positions)
            self._positions.append(replace(position, standings=self._start.standings, turn_total=_PLENTY))
        return self.index[position.stage]


def _throws(position: Race) -> Iterator[tuple[Faces, float]]:
    dice = position.to_throw
    return ((faces, ways / len(FACES) ** dice) for faces, ways in throws(dice))


@lru_cache(maxsize=256)
def stages_of(rules: RaceRules) -> Stages:
    """
    >>> from dicehall.games import find_kind
    >>> pig, dice_10000 = (stages_of(find_kind(game).rules()) for game in ("pig", "10000"))
    >>> len(pig.steps[0]), len(dice_10000.steps), dice_10000.unit
    (5, 6, 50)
    """
    far_off = at_any_score(without(rules, "ending", "exact_target", "rounds"))
    if rules != far_off:
        return stages_of(far_off)
    start = new_game(rules, (1, 1))
    assert isinstance(start, Race)
    return Stages(start)
