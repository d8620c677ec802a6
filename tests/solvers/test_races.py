from math import sqrt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from benchmarks.plain import solve_plainly
from dicehall.advice import advise, adviser_for, best_move, orders
from dicehall.advice.race.graph import graph_of
from dicehall.advice.race.sweep import BARRED, resolve_plainly
from dicehall.games import new_game
from dicehall.solvers.race import best_mean_turn
from dicehall.solvers.race.kernel import resolve_compiled
from tests.playing import house_rules, play, start
from tests.races import at_random, played, ranking, solved


@pytest.mark.parametrize(
    ("game", "chance", "digits"),
    [
        (start("pig"), 0.530592725, 8),
        (start("pig", target=30), 0.567915, 6),
        (start("pig", target=20), 0.615559, 6),
        (start("10000", target=2000), 0.586660014, 8),
        (start("10000", "basic"), 0.536953032, 8),
    ],
)
def test_the_first_player_wins_as_often_as_published(game, chance, digits):
    assert adviser_for(game, solved()).values(game) == approx((chance, 1 - chance), abs=10**-digits)


@pytest.mark.parametrize(
    ("game", "mean"),
    [(start("pig"), 8.141794894), (start("10000", "basic"), 446.571440), (start("10000"), 803.198695)],
)
def test_the_best_mean_turn_is_as_published(game, mean):
    assert best_mean_turn(game.rules) == approx(mean, rel=1e-9)


def test_pig_at_41_to_49_banks_22_but_rolls_on_27():
    at_22 = play(start("pig", scores=(41, 49)), "roll 6; roll 6; roll 6; roll 4")

    assert (ranking(at_22), ranking(play(at_22, "roll 5"))) == (["bank", "roll"], ["roll", "bank"])


def agrees_with_plain_iteration(game):
    plain = solve_plainly(game.rules, game.scores)
    positions = [before for seed in range(3) for before, _, _ in at_random(game, seed, 40).steps()]
    for each in positions:
        if not getattr(each, "throw", None) and not getattr(each, "chasing", None):
            aside, rival = each.rules.dice - each.to_throw, each.scores[1 - each.turn]
            advice = advise(each, solved())
            assert advice.exact
            assert advice.choices[0].value == approx(
                plain.chance(each.score, rival, each.turn_total, aside), abs=2e-6
            )


@settings(max_examples=15)
@given(house_rules("pig", ending="first"), st.integers(-9, 0))
def test_pig_matches_plain_iteration_under_any_options(rules, handicap):
    agrees_with_plain_iteration(new_game(rules, (0, handicap)))


@settings(max_examples=10)
@given(house_rules("10000", ending="first", three_busts=0), st.integers(1, 300), st.sampled_from([0, 0, -75]))
def test_dice_10000_matches_plain_iteration_under_any_options(rules, target, handicap):
    agrees_with_plain_iteration(new_game(rules.changed({"target": target}), (0, handicap)))


@pytest.mark.slow
@settings(max_examples=150)
@given(house_rules("10000", ending="first", three_busts=0), st.integers(300, 700), st.integers(-4, 4))
def test_longer_games_of_dice_10000_match_plain_iteration(rules, target, handicap):
    agrees_with_plain_iteration(new_game(rules.changed({"target": target}), (0, 25 * handicap)))


@pytest.mark.parametrize(
    "game",
    [
        start("10000", target=320, opening=200, scores=(0, 25)),
        start("10000", target=200, opening=150, scores=(-175, 0)),
        start("10000", target=300, min_bank=1000, hot_dice="forced"),
        start("10000", target=500, nothing=500, dice=6, hot_dice="forced", one=0),
        start("10000", target=18, one=7, five=3, dice=5),
        start("pig", "two-dice", target=45),
    ],
    ids=["off the grid", "below zero", "bank above target", "nothing", "odd points", "two dice"],
)
def test_awkward_rules_match_plain_iteration(game):
    agrees_with_plain_iteration(game)


def test_wipeout_is_a_race_to_one_unbroken_run():
    reaches = dict.fromkeys(range(-5, 1), 1.0)
    for need in range(1, 61):
        reaches[need] = sum(reaches[need - face] for face in range(2, 7)) / 6
    run, game, alone = (
        reaches[60],
        start("pig", "wipeout", target=60),
        start("pig", "wipeout", (0,), target=60),
    )

    assert advise(game, solved()).choices[0].value == approx(1 / (2 - run), abs=1e-7)
    assert advise(alone, solved()).choices[0].value == approx(1 / run)


def test_pig_alone_takes_the_published_number_of_turns():
    advice = advise(start("pig", scores=(0,)), solved())

    assert (advice.unit, advice.exact, advice.choices[0].value) == ("turns", True, approx(12.545, abs=1e-3))


@pytest.mark.parametrize(
    "game", [start("pig", target=45), start("10000", target=1000, opening=350)], ids=["pig", "10000"]
)
def test_best_wins_as_often_as_the_solver_says(game):
    games, shelf = 1500, solved()
    chance = advise(game, shelf).choices[0].value

    ends = [played(game, lambda each: best_move(each, shelf), seed).end for seed in range(games)]

    wins = sum(end.winners == (0,) for end in ends)
    assert wins / games == approx(chance, abs=3 * sqrt(chance * (1 - chance) / games))


def test_a_compiled_turn_is_the_same_as_a_plain_one():
    graph, banks = graph_of(start("10000", hot_dice="forced").rules, 50), [BARRED, *map(sqrt, range(40))]

    assert list(resolve_compiled(graph, banks, 0.0)) == approx(list(resolve_plainly(graph, banks, 0.0)))


def test_a_game_too_large_to_solve_is_exact_on_the_home_stretch():
    def at(*scores):
        return start("pig", target=10_000, scores=scores)

    assert orders(at(0, 9_900)) == ()
    assert advise(at(9_900, 9_900), solved()).choices[0].value == approx(0.530592725)
