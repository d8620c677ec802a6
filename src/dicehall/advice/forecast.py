"""What to expect of a game that has not begun: how long it will take, and who is likely to win."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from math import ceil, prod, sqrt
from typing import NamedTuple

from dicehall.advice.advisers import adviser_for
from dicehall.advice.loaded import Load, rough_chances
from dicehall.advice.race.graph import RaceRules, least_bank, odds_of
from dicehall.advice.race.pace import Finish, pace_of
from dicehall.advice.race.steady import steady
from dicehall.advice.race.tables import solvable
from dicehall.advice.shelf import Shelf
from dicehall.games import Game, Rules, kind_of, new_game
from dicehall.games.crag.rules import BOXES
from dicehall.games.ten_thousand.rules import BUSTS_IN_A_ROW, TenThousandRules

ENDLESS = 1e9
"""The most turns that a forecast gives. It stands for that many or more."""

_LENGTHS = {"Quick": 0.5, "Standard": 1, "Long": 2}
_ROUNDS_SAMPLED = 200
_LARGEST_CRAG_HEAD_START = 50
_AS_GOOD_AS_EVEN = 0.002
# Keeps a correction within bounds where a rough chance is too small to trust.
_LONG_SHOT = 0.005


class Length(NamedTuple):
    name: str
    set: dict[str, int]
    turns: float


def expected_turns(game: Game) -> float:
    """About how many turns good players take from a starting position, all seats together.

    >>> from dicehall.games import find_kind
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


def chances(game: Game, shelf: Shelf) -> tuple[float, ...]:
    """Each seat's chance, if all play well with fair dice."""
    return (1.0,) if len(game.scores) == 1 else adviser_for(game, shelf).values(game)


def loaded_chances(game: Game, shelf: Shelf, loads: Sequence[Load | None]) -> tuple[float, ...]:
    """An estimate of `chances` from a starting position, given each seat's weights for its six faces.

    A rough model is run with the loads and without, and the difference is applied to the fair chances.
    """
    fair = chances(game, shelf)
    with_loads, without = rough_chances(game, loads), rough_chances(game, [None] * len(loads))
    scaled = [
        chance + (loaded - plain) * (chance + _LONG_SHOT) / (plain + _LONG_SHOT)
        for chance, loaded, plain in zip(fair, with_loads, without, strict=True)
    ]
    kept = [max(0.0, chance) for chance in scaled]
    return tuple(chance / sum(kept) for chance in kept)


def head_start(game: Game, shelf: Shelf, loads: Sequence[Load | None] = ()) -> tuple[int, int] | None:
    """For two seats, the starting scores that come nearest to an even game with these dice."""
    if len(game.scores) != 2:
        return None
    rules, first = game.rules, game.standings.first
    if isinstance(rules, RaceRules):
        offers = range(0, rules.target, odds_of(rules).unit)
    else:
        offers = range(_LARGEST_CRAG_HEAD_START)

    def chances_from(scores: tuple[int, int]) -> tuple[float, ...]:
        start = new_game(rules, scores, first)
        return loaded_chances(start, shelf, loads) if any(loads) else chances(start, shelf)

    level = chances_from((0, 0))
    if min(level) > 0.5 - _AS_GOOD_AS_EVEN:
        return (0, 0)
    weaker = level.index(min(level))

    def scores(points: int) -> tuple[int, int]:
        return (0, points) if weaker else (points, 0)

    def edge(points: int) -> float:
        return chances_from(scores(points))[weaker] - 0.5

    enough = bisect_left(offers, 0.0, key=edge)
    return scores(min(offers[max(enough - 1, 0) : enough + 1], key=lambda points: abs(edge(points))))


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
