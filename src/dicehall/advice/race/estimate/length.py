"""How long a race that has not begun will take."""

from dataclasses import replace
from functools import lru_cache
from math import ceil, expm1, inf, prod, sqrt
from operator import mul

from dicehall.advice.expert import ENDLESS, LONG, QUICK, STANDARD, Length
from dicehall.advice.race.estimate.offers import edge_of
from dicehall.advice.race.estimate.pace import Finish, pace_of
from dicehall.advice.race.estimate.stretch import stretch_of
from dicehall.advice.race.taught import for_points, plain, stops_at_zero, without
from dicehall.advice.race.turn.plans import natural_unit, steady
from dicehall.advice.race.turn.stages import stages_of
from dicehall.games import kind_of
from dicehall.games.race import Race, RaceRules

_LENGTHS = {QUICK: 0.5, STANDARD: 1, LONG: 2}
_ROUNDS_SAMPLED = 200
_MOST_FALLS = 50


def expected_turns(game: Race) -> float:
    first = game.standings.first
    return _race_turns(game.rules, game.scores[first:] + game.scores[:first])


def lengths(rules: RaceRules, seats: int) -> list[Length]:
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
    setback = rules.target - pace.rules.target + _landing_setback(rules)
    finishes = [pace.finish(score, setback) for score in scores]
    turns = _turns_until_first(finishes, rules.ending) / gain_kept / _gain_with_offers(rules, len(scores))
    if at_once := sum(map(mul, steady(plain(rules), rules.least_bank(1)).fates, stages_of(rules).wins)):
        turns = -expm1(-at_once * turns) / at_once
    return min(turns + (len(scores) - 1 if rules.ending == "last_turn" else 0), ENDLESS)


def _paced(rules: RaceRules) -> RaceRules:
    """Unless a score can be wiped out, one pace serves every target, which spares working it out for each."""
    if stages_of(rules).wipe_chance:
        return for_points(rules)
    return for_points(replace(rules, target=kind_of(rules).rules().values()["target"]))  # type: ignore[call-arg]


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


def _landing_setback(rules: RaceRules) -> int:
    """The points that take as long to make as landing on an exact target does."""
    if not rules.exact_target:
        return 0
    landing, passing = stretch_of(rules), stretch_of(without(rules, "exact_target"))
    delay = landing.turns_left(landing.top) - passing.turns_left(landing.top)
    return round(min(ENDLESS, max(0.0, delay)) * landing.mean_rows * landing.unit)


def _gain_with_offers(rules: RaceRules, seats: int) -> float:
    """How many times as fast points come where a bank may be taken over."""
    offered = set(stages_of(rules).handed_on.values())
    if not offered or seats == 1:
        return 1.0
    turn = steady(plain(rules), rules.least_bank(1))
    edges = (
        chance * max(0.0, edge_of(rules, seats, total, stage))
        for total, chance in turn.banks
        for stage in offered
    )
    return 1 + sum(edges) / len(offered) * natural_unit(plain(rules)) / turn.mean


def _gain_kept(rules: RaceRules) -> float:
    """The share of its points that a seat keeps after penalties."""
    stages = stages_of(rules)
    # Above a floor, a penalty takes only what a seat has: half the target, on average.
    most = rules.target / 2 if stops_at_zero(rules) else inf
    run, losses = ([min(cost, most) for cost in costs] for costs in (stages.run_of_busts, stages.losses))

    def share(score: int) -> float:
        turn = steady(plain(rules), rules.least_bank(score))
        bust = sum(turn.fates)
        for_runs = sum(cost * bust ** (n + 1) for n, cost in enumerate(run)) / sum(
            bust**n for n in range(len(run))
        )
        return 1 - (for_runs + sum(map(mul, turn.fates, losses))) / turn.mean

    if stops_at_zero(rules) and (falls := min(_MOST_FALLS, 2 * (1 - share(1)))) > 0:
        # This is exact where every penalty takes all, and near it for small ones.
        return falls / expm1(falls)
    # A seat that sinks while it has yet to open may never come back.
    return share(1) if share(0) > 0 else 0.0
