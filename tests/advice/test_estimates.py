from statistics import fmean

import pytest

from benchmarks.estimates import (
    against_best_replies,
    against_the_solution,
    against_wins,
    crag_turn,
    race_turn,
)
from dicehall.advice import NoSolutions, coach
from dicehall.advice.forecast import expected_turns
from dicehall.games.standings import ENDINGS
from tests.playing import play, start
from tests.sampling import sample

NONE = NoSolutions()
THREE = (0, 0, 0)


def reasons(game):
    return {line["move"]: line["why"] for line in coach(game, NONE)["moves"]}


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize(
    ("game", "target", "error"), [("pig", 6, 0.01), pytest.param("10000", 500, 0.015, marks=pytest.mark.slow)]
)
def test_one_of_three_gains_little_by_replying_best(game, target, error, ending):
    lost, errors = against_best_replies(
        start(game, target=target, scores=THREE, ending=ending), games=sample(10)
    )

    assert -1e-9 < min(lost) <= max(lost) < 0.003
    assert fmean(errors) < error


@pytest.mark.parametrize("ending", ENDINGS)
def test_the_chances_of_three_match_their_wins(ending):
    game = start("pig", target=60, scores=THREE, ending=ending)

    assert against_wins(game, race_turn, games=sample(20))[0] < 0.01


def test_the_chances_of_three_match_their_wins_at_crag():
    assert against_wins(start("crag", scores=THREE), crag_turn, games=sample(4))[0] < 0.01


@pytest.mark.parametrize(
    "changes",
    [
        {"exact_target": True, "target": 1000},
        {"piggyback": True},
        {"three_busts": 500, "min_bank": 300, "floor": True},
        {"blank_penalty": 1000, "floor": True, "instant_win": "any"},
    ],
    ids=" ".join,
)
def test_an_estimate_and_a_forecast_know_the_rule(changes):
    game = start("10000", "basic", **{"target": 1500, **changes})

    lost, errors, turns = against_the_solution(game, games=25)

    assert lost < 0.005
    assert fmean(errors) < 0.02
    assert expected_turns(game) == pytest.approx(turns, rel=0.25)


def test_a_large_bank_is_taken_over_and_a_small_one_is_left():
    game = start("10000", "basic", scores=THREE, piggyback=True)

    assert next(iter(reasons(play(game, "roll 1 1 1 2 3 4; bank")))) == "take"
    assert next(iter(reasons(play(game, "roll 2 2 2 5 5 3; bank")))) == "roll"


def test_the_coach_names_what_an_exact_target_still_needs():
    game = start("10000", "basic", scores=(9750, 0, 0), exact_target=True)

    why = reasons(play(game, "roll 1 2 3 4 6 6; keep 1"))

    assert why["roll"].endswith("you need exactly 150 more")
    assert why["bank"] == "bank 100; you would need exactly 150"


def test_the_coach_names_a_penalty_and_an_instant_win():
    game = start("10000", "basic", scores=(800, 0, 0), blank_penalty=1000, floor=True, instant_win="any")

    assert reasons(game)["roll"] == "3% to bust, 3% to lose 800, 0.01% to win at once; you are 800 ahead"
