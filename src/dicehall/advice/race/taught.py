"""What the solver has been taught about each rule. Any other rule makes its answers estimates.

Most rules need only be named here, since a turn's stages are read off the game itself. That holds for any
rule whose effect within a turn does not depend on the scores or the turn total.
"""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from dicehall.games.race import RaceRules

_READ_OFF_THE_GAME = """
    dice wipeout doubles
    one five three_ones triple many_alike four_alike five_alike six_alike straight low_run high_run
    three_pairs four_and_pair two_triples full_house nothing
    chase hot_dice instant_win keep_all confirm add_to_sets blank_penalty floor opening min_bank
"""
_BETWEEN_TURNS: dict[str, Any] = {
    "ending": "first",
    "exact_target": False,
    "piggyback": False,
    "three_busts": 0,
    "rounds": 0,
}
"""The rules that the solver knows by name, each with the value that switches it off."""

_BY_THE_SCORE: dict[str, Any] = {"target": 10**18, "opening": 0, "min_bank": 0, "floor": False}
"""The rules that look at the score or the turn total, each with a value that never gets in the way."""

TAUGHT = frozenset({"target", *_READ_OFF_THE_GAME.split(), *_BETWEEN_TURNS})


def _with(rules: RaceRules, values: dict[str, Any]) -> RaceRules:
    """Not every race has every option."""
    return replace(rules, **{name: value for name, value in values.items() if name in rules.options()})


@lru_cache(maxsize=256)
def without(rules: RaceRules, *names: str) -> RaceRules:
    return _with(rules, {name: _BETWEEN_TURNS[name] for name in names})


@lru_cache(maxsize=256)
def at_any_score(rules: RaceRules) -> RaceRules:
    """A turn's dice fall alike under all rules that give the same here, so they can share its working."""
    return _with(rules, _BY_THE_SCORE)


def for_points(rules: RaceRules) -> RaceRules:
    """These rules with nothing between turns: points are all that a turn can be played for."""
    return without(rules, *_BETWEEN_TURNS)


@lru_cache(maxsize=256)
def plain(rules: RaceRules) -> RaceRules:
    """These rules with nothing but a turn's own odds."""
    return at_any_score(for_points(rules))


def more_points_can_hurt(rules: RaceRules) -> bool:
    """They can pass an exact target, be handed on, or begin the last turn with too small a lead."""
    return without(rules, "exact_target", "piggyback") != rules or rules.ending == "last_turn"


def stops_at_zero(rules: RaceRules) -> bool:
    return bool(getattr(rules, "floor", False))


def only_needs_matter(rules: RaceRules) -> bool:
    """Whether two scores are as good as each other if as many of the game's steps take each to the target."""
    return rules.ending == "first" and not stops_at_zero(rules) and not getattr(rules, "opening", 0)
