"""How long a game that has not begun will take."""

from dataclasses import replace
from functools import lru_cache
from math import ceil, prod, sqrt
from typing import NamedTuple

from dicehall.advice.race.graph import RaceRules, least_bank
from dicehall.advice.race.pace import Finish, pace_of
from dicehall.advice.race.steady import steady
from dicehall.advice.race.tables import solvable
from dicehall.games import Game, Rules, kind_of
from dicehall.games.crag.rules import BOXES
from dicehall.games.ten_thousand.rules import BUSTS_IN_A_ROW, TenThousandRules

ENDLESS = 1e9
"""The most turns that a forecast gives. It stands for that many or more."""

_LENGTHS = {"Quick": 0.5, "Standard": 1, "Long": 2}
_ROUNDS_SAMPLED = 200


class Length(NamedTuple):
    name: str
    set: dict[str, int]
    turns: float


def expected_turns(game: Game) -> float:
    """About how many turns good players take from a starting position, all seats together.

    >>> from dicehall.games import find_kind, new_game
    >>> round(expected_turns(new_game(find_kind("pig").rules(None, {"wipeout": True}))), -1)
    100.0
    """
    seats, first = len(game.scores), game.standings.first
    if not isinstance(game.rules, RaceRules):
        return float(len(BOXES) * seats)
    return _race_turns(game.rules, game.scores[first:] + game.scores[:first])


def lengths(rules: Rules, seats: int) -> list[Length]:
    """Targets for a quick, a standard and a long game. Crag has none."""
    if not isinstance(rules, RaceRules):
        return []
    presets = [preset.rules for preset in kind_of(rules).presets.values()]
    nearest = min(presets, key=lambda preset: len(rules.differences(preset).keys() - {"target"}))
    changes = {name: {"target": round(int(nearest.values()["target"]) * by)} for name, by in _LENGTHS.items()}
    return [
        Length(name, change, _race_turns(rules.changed(change), (0,) * seats))
        for name, change in changes.items()
    ]


@lru_cache(maxsize=256)
def _race_turns(rules: RaceRules, scores: tuple[int, ...]) -> float:
    """`scores` are in the order of play."""
    gain_kept = _gain_kept(rules)
    if gain_kept <= 0:
        return ENDLESS
    pace = pace_of(_paced(rules))
    finishes = [pace.finish(score, setback=rules.target - pace.rules.target) for score in scores]
    turns = _turns_until_first(finishes, rules.ending) / gain_kept
    return min(turns + (len(scores) - 1 if rules.ending == "last_turn" else 0), ENDLESS)


def _paced(rules: RaceRules) -> RaceRules:
    """In Dice 10000, one pace serves every target, which spares working it out for each."""
    if isinstance(rules, TenThousandRules):
        return solvable(replace(rules, target=TenThousandRules().target))
    return solvable(rules)


def _turns_until_first(finishes: list[Finish], ending: str) -> float:
    """A turn is played unless someone has finished before it."""
    quickest = min(finishes)
    if quickest.mean > ENDLESS:
        return ENDLESS
    horizon = ceil(quickest.mean + 8 * sqrt(quickest.variance)) + 1
    stride = ceil(horizon / _ROUNDS_SAMPLED)
    rounds = range(stride // 2, horizon, stride)
    before = [finish.unfinished(rounds) for finish in finishes]
    after = (
        before if ending == "full_round" else [each.unfinished([r + 1 for r in rounds]) for each in finishes]
    )
    return stride * sum(
        prod(chances_of_going_on)
        for seat in range(len(finishes))
        for chances_of_going_on in zip(*after[:seat], *before[seat:], strict=True)
    )


def _gain_kept(rules: RaceRules) -> float:
    """The share of its points that a seat keeps after penalties for busts in a row."""
    if not (isinstance(rules, TenThousandRules) and rules.three_busts):
        return 1.0

    def share(score: int) -> float:
        turn = steady(_paced(rules), least_bank(rules, score))
        bust = sum(chance for _, chance in turn.busts)
        penalties = bust**BUSTS_IN_A_ROW / sum(bust**run for run in range(BUSTS_IN_A_ROW))
        return 1 - penalties * rules.three_busts / turn.mean

    # A seat that sinks while it has yet to open may never come back.
    return share(1) if share(0) > 0 else 0.0
