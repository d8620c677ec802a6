"""Advice where the rounds are limited, beside the oracle and beside games that are played out."""

from math import sqrt
from random import Random
from unittest.mock import ANY

import pytest
from pytest import approx

from benchmarks.oracle import Oracle
from dicehall.advice import FixedSolutions, NoSolutions, advise, adviser_for, coach, problems, review
from dicehall.advice.challenges import ordinary_odds, perfect_odds
from dicehall.advice.forecast import expected_turns, lengths
from dicehall.advice.matchup import chances, head_start
from dicehall.advice.race.rounds.alone import perfect_play
from dicehall.api.simulation import simulate
from dicehall.games import KINDS, Bank, rule_of_thumb
from dicehall.games.crag.rules import BOXES
from dicehall.language.refusals import BadInput
from dicehall.solvers.race import best_mean_turn
from dicehall.solvers.shipping import problems_to_ship
from dicehall.solvers.summary import solve_game
from dicehall.table.facts.moves import facts_of
from dicehall.table.npcs import choose
from dicehall.table.npcs.cast import REGULARS
from tests import crag
from tests.playing import play, start
from tests.races import at_random
from tests.sampling import sample

NONE = NoSolutions()
SMALL = {"dice": 5, "one": 1, "five": 0, "three_ones": 0, "triple": 0, "full_house": 0, "keep_all": True}
"""A turn can hardly run far under these, so the oracle can follow it to its end."""


def alone(game, score=0, **changes):
    return start(game, scores=(score,), **changes)


def agrees(game, solutions, highest_total, lowest=0):
    oracle = Oracle(game, highest_total, lowest)
    for seed in range(sample(6)):
        record = at_random(game, seed, 40)
        for each, _, _ in record.steps():
            if each.turn_total <= highest_total / 2:
                advice = advise(each, solutions)
                assert advice.exact
                assert advice.unit == ("chance" if game.is_challenge else "points")
                assert advice.choices[0].value == approx(oracle.value(each), abs=1e-6), each
            # The oracle does not follow a turn that throws on past a winning bank.
            if game.is_challenge and each.has_enough():
                break


@pytest.mark.parametrize(
    "changes",
    [
        {"target": 25, "rounds": 3},
        {"target": 12, "rounds": 3, "wipeout": True, "score": -3},
        {"target": 20, "rounds": 3, "dice": 2, "ending": "last_turn"},
        {"target": 0, "rounds": 2, "wipeout": True},
    ],
    ids=str,
)
def test_pig_matches_the_oracle(changes):
    agrees(alone("pig", **changes), NONE, highest_total=70, lowest=-3)


@pytest.mark.parametrize(
    "changes",
    [
        {"target": 150, "rounds": 2, "dice": 5, "instant_win": "any"},
        {"target": 150, "rounds": 2, "dice": 5, "exact_target": True, "piggyback": True},
        {**SMALL, "target": 4, "rounds": 4, "three_busts": 1, "opening": 2, "floor": True},
        {**SMALL, "target": 3, "rounds": 3, "blank_penalty": 1, "hot_dice": "forced", "min_bank": 2},
    ],
    ids=range(4),
)
def test_challenges_of_dice_10000_match_the_oracle(changes):
    game = alone("10000", many_alike="none", **changes)
    agrees(game, NONE, highest_total=2 * game.target, lowest=-10)


def test_points_in_dice_10000_match_the_oracle():
    game = alone("10000", **SMALL, many_alike="none", target=0, rounds=2, opening=2, blank_penalty=1)
    agrees(game, NONE, highest_total=12, lowest=-10)


@pytest.mark.parametrize(("target", "third_box"), [(20, "even_straight"), (20, "ones"), (0, "ones")])
def test_crag_matches_the_oracle(target, third_box, crag_solutions):
    # Each open box multiplies the oracle's walk.
    wasted = (f"roll 1 1 2; box {box}" for box in BOXES if box not in (third_box, "twos", "odd_straight"))
    game = play(alone("crag", rounds=12, target=target), "; ".join(wasted))
    for moves in ("roll 1 2 6", "roll 1 3 4; keep 1 3", "roll 2 2 5; box twos", "roll 1 1 1; roll 1 2 2"):
        for each in (game, play(game, moves)):
            advice = advise(each, crag_solutions)
            assert advice.exact and advice.choices[0].value == approx(crag.oracle(each)[0], abs=1e-6)


def test_one_round_for_points_is_the_best_mean_turn():
    game = alone("10000", target=0, rounds=1)
    assert adviser_for(game, NONE).values(game)[0] == approx(best_mean_turn(game.rules), abs=1e-4)


CHALLENGES = [
    ("pig", {"target": 30, "rounds": 3, "dice": 2}),
    ("10000", {"target": 1500, "rounds": 3}),
    ("10000", {"target": 1200, "rounds": 4, "opening": 500, "three_busts": 300, "hot_dice": "forced"}),
    ("crag", {"target": 45, "rounds": 3}),
]


@pytest.mark.parametrize(("game", "changes"), CHALLENGES, ids=str)
def test_the_odds_of_a_challenge_match_simulation(game, changes, crag_solutions):
    game = alone(game, **changes)
    perfect, ordinary = perfect_odds(game.rules, crag_solutions), ordinary_odds(game.rules)
    assert perfect.exact and ordinary.exact and ordinary.chance < perfect.chance
    best = adviser_for(game, crag_solutions).best_move
    for odds, strategy, games in ((perfect, best, sample(400)), (ordinary, rule_of_thumb, sample(1000))):
        [won] = simulate(game, [strategy], games, seed=1, cores=1).chances
        assert won == approx(odds.chance, abs=3 * sqrt(0.25 / games))
    assert chances(game, crag_solutions) == approx([perfect.chance])


def test_odds_that_are_not_worked_out_say_so():
    assert not ordinary_odds(alone("10000", target=500, rounds=2, exact_target=True).rules).exact
    assert not perfect_odds(alone("crag", target=45, rounds=3).rules, NONE).exact
    assert not perfect_odds(alone("10000", target=200_000, rounds=300).rules, NONE).exact
    with pytest.raises(BadInput, match="both a target and rounds"):
        ordinary_odds(alone("pig").rules)


def test_a_solution_gives_what_working_on_the_spot_does(crag_solutions):
    game = alone("10000", preset="farkle", target=4000, rounds=5)
    perfect_play.cache_clear()
    on_the_spot = perfect_odds(game.rules, NONE)
    [problem] = problems(game)
    assert problem in problems_to_ship([KINDS["10000"].rules("farkle")])
    shipped = FixedSolutions({problem.name: bytes(crag_solutions.solve(problem))})
    perfect_play.cache_clear()
    assert perfect_odds(game.rules, shipped) == approx(on_the_spot)
    far = game.rules.changed({"target": 10_000})
    assert (perfect_odds(far, shipped).exact, perfect_odds(far, NONE).exact) == (True, False)


def test_solving_alone_gives_a_chance_or_a_mean(crag_solutions):
    def solved(game, **changes):
        return solve_game(KINDS[game].rules(None, changes), 1, crag_solutions)

    assert solved("pig", target=2, rounds=2) == {"chance": approx(35 / 36), "exact": True, "seconds": ANY}
    assert solved("pig", target=0, rounds=10)["mean"] == approx(81.418, abs=1e-3)
    assert solved("crag", target=77, rounds=2)["chance"] == 0 < solved("crag", target=76, rounds=2)["chance"]


@pytest.mark.parametrize("game", KINDS)
@pytest.mark.parametrize("target", [0, 100])
def test_a_review_alone_is_exact_and_ends_on_the_result(game, target, crag_solutions):
    record = at_random(alone(game, target=target, rounds=3), 2, 200)
    verdict = review(record, crag_solutions)
    assert verdict["exact"] and verdict["finished"]
    assert verdict["unit"] == ("chance" if target else "points")
    assert verdict["players"][0]["result"] == (len(record.end.winners) if target else record.end.scores[0])


def test_against_rivals_the_last_round_is_played_for_the_score_to_beat():
    game = start("pig", scores=(40, 0, 0), target=0, rounds=1)
    second = play(game, "roll 1" + "; roll 6" * 5)
    advice = advise(second, NONE)
    assert (str(advice.choices[0].move), advice.exact) == ("roll", False)
    last = play(game, "roll 1; roll 1" + "; roll 6" * 7)
    assert advise(last, NONE).exact
    assert coach(last, NONE)["moves"][0] == {"move": "bank", "win": approx(1), "why": "bank 42 and win"}


@pytest.mark.parametrize("game", KINDS)
@pytest.mark.parametrize("seats", [2, 3])
def test_against_rivals_every_position_has_advice(game, seats, crag_solutions):
    for target in {"pig": (0, 12), "10000": (0, 600), "crag": (0,)}[game]:
        changes = {"ending": "last_turn"} if target else {}
        first = start(game, scores=(0,) * seats, rounds=5 if target else 3, target=target, **changes)
        assert not advise(first, crag_solutions).exact
        for each, _, _ in at_random(first, 1, 60).steps():
            assert sum(adviser_for(each, crag_solutions).values(each)) == approx(1, abs=1e-3)
            assert coach(each, crag_solutions)["moves"]


def test_forecasts_count_the_rounds():
    game = start("10000", preset="ten-rounds")
    assert expected_turns(game) == 20
    assert expected_turns(start("crag", preset="short")) == 10
    assert expected_turns(start("pig", rounds=3)) == 6 < expected_turns(start("pig", rounds=50)) < 30
    assert [length.set for length in lengths(game.rules, 2)] == [{"rounds": n} for n in (5, 10, 20)]
    loads = [(3, 1, 1, 1, 1, 1), None]
    assert chances(game, NONE, loads)[0] > 0.7
    assert head_start(game, NONE, strengths=[0.3, 0.5])[0] > 0


def test_the_regulars_never_bank_short_on_the_last_turn_of_a_challenge():
    game, random = play(alone("pig", target=60, rounds=1), "roll 6; roll 6; roll 6; roll 6"), Random(1)
    moves = {str(choose(regular, game, NONE, random)) for regular in REGULARS.values() for _ in range(10)}
    assert moves == {"roll"}


@pytest.mark.parametrize(
    ("moves", "told"),
    [
        ("roll 6; roll 5", "Ada wins the challenge with 11"),
        ("roll 6", "Ada loses the challenge, 4 short of 10"),
    ],
)
def test_the_log_says_how_a_challenge_ended(moves, told):
    before = play(alone("pig", target=10, rounds=1), moves)
    assert facts_of(before, Bank(), before.apply(Bank()), ["Ada"])[-1].told()["text"] == told
