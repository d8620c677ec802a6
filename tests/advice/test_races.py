from concurrent.futures import ThreadPoolExecutor
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from dicehall.advice import NoSolutions, advise, adviser_for, best_move, coach
from dicehall.advice.race.estimate.turn import estimated_turn
from dicehall.advice.race.turn.recent import RecentTurns
from dicehall.games import Roll, new_game
from dicehall.language.refusals import IllegalMove
from tests.playing import house_rules, play, start
from tests.races import NO_TABLES, at_random, played, ranking, solved
from tests.sampling import sample

EITHER_GAME = house_rules("pig") | house_rules("10000")


@settings(max_examples=sample(20))
@given(EITHER_GAME, st.integers(1, 5))
def test_every_legal_move_is_ranked_and_the_chances_add_up(rules, seats):
    game = new_game(rules, (0,) * seats)
    for each, _, _ in at_random(game, most_moves=20).steps():
        advice, values = advise(each, NO_TABLES), adviser_for(each, NO_TABLES).values(each)
        ranked = [choice.value for choice in advice.choices]

        assert sorted(str(choice.move) for choice in advice.choices) == sorted(map(str, each.legal()))
        assert ranked == sorted(ranked, reverse=seats > 1)
        assert advice.choices[0].move == best_move(each, NO_TABLES)
        assert values[each.turn] == ranked[0]
        assert advice.exact == (each.standings.last_turns == (each.turn,))
        assert advice.swing > 0
        assert seats == 1 or (sum(values) == approx(1) and min(values) >= 0)
        assert all(line["why"] for line in coach(each, NO_TABLES)["moves"])


@pytest.mark.parametrize(
    ("game", "games", "most_lost"),
    [
        (start("pig"), sample(15), 0.005),
        (start("pig", "two-dice"), sample(10), 0.006),
        (start("10000", target=2000), sample(25), 0.005),
    ],
    ids=["pig", "two dice", "10000"],
)
def test_with_no_table_an_estimate_gives_away_little(game, games, most_lost):
    lost = 0.0
    for seed in range(games):
        for before, _, _ in played(game, lambda each: best_move(each, NO_TABLES), seed).steps():
            truth = {choice.move: choice.value for choice in advise(before, solved()).choices}
            guess = advise(before, NO_TABLES).choices[0]
            lost += max(truth.values()) - truth[guess.move]
            assert guess.value == approx(max(truth.values()), abs=0.07)

    assert lost / games / 2 < most_lost


@pytest.mark.parametrize("changes", [{}, {"opening": 500, "hot_dice": "forced"}, {"nothing": 500}])
def test_the_best_move_is_the_first_that_is_advised(changes):
    for seed in range(sample(10)):
        for each, _, _ in at_random(start("10000", target=1000, **changes), seed, 40).steps():
            assert str(best_move(each, solved())) == ranking(each)[0]


def test_a_keep_is_worth_the_best_move_that_follows_it():
    thrown = play(start("10000", target=2000), "roll 1 1 5 2 3 3")

    for line in coach(thrown, solved())["moves"]:
        if line["move"].startswith(("keep", "chase")):
            following = coach(play(thrown, line["move"]), solved())["moves"][0]
            assert (line["win"], line.get("then", "roll")) == (following["win"], following["move"])


def test_a_throw_is_worth_the_mean_of_what_it_may_bring():
    game = play(start("10000", target=2000), "roll 1 1 1 5 2 3; keep 1 1 1 5")
    adviser = adviser_for(game, solved())

    outcomes = [adviser.values(game.apply(Roll(faces)))[0] for faces in product(range(1, 7), repeat=2)]

    [roll] = [choice for choice in adviser.advise(game).choices if choice.move == Roll()]
    assert (roll.value, roll.risk) == approx((sum(outcomes) / 36, 16 / 36))


def test_the_coach_says_why():
    game = play(start("10000", target=2000, scores=(200, 1400)), "roll 1 1 5 2 3 3; keep 1 1 5")

    assert {line["move"]: line["why"] for line in coach(game, solved())["moves"]} == {
        "roll": "28% to bust; you are 1,200 behind",
        "bank": "bank 250; you would be 950 behind",
    }


@pytest.mark.parametrize(
    "game",
    [
        start("pig", target=20, scores=(0, 0, 0)),
        start("10000", target=500, min_bank=2000, three_busts=10_000),
        start("10000", one=101),
    ],
)
def test_what_is_not_solved_says_that_it_is_an_estimate(game):
    assert not advise(game, solved()).exact


def test_two_who_are_left_after_a_resignation_play_exactly():
    left = play(start("pig", scores=(41, 90, 49)), "resign 1")
    chance = advise(start("pig", scores=(41, 49)), solved()).choices[0].value

    assert advise(left, solved()).exact
    assert adviser_for(left, solved()).values(left) == approx((chance, 0, 1 - chance))


@pytest.mark.parametrize("solutions", [solved, NoSolutions])
def test_a_last_turn_goes_on_until_it_passes_the_score_to_beat(solutions):
    last_turn = play(start("pig", target=40, scores=(39, 10), ending="last_turn"), "roll 6; bank")
    behind = play(last_turn, "; ".join(["roll 6"] * 5))

    assert ranking(behind, solutions()) == ["roll", "bank"]
    assert coach(behind, solutions())["moves"][0]["why"].endswith("you need 5 more to draw level")
    assert advise(behind, solutions()).choices[1].value == 0
    assert ranking(play(behind, "roll 6"), solutions()) == ["bank", "roll"]


@pytest.mark.parametrize("solutions", [solved, NoSolutions])
def test_reaching_the_target_is_not_enough_when_a_close_rival_has_a_last_turn(solutions):
    just_there = play(start("pig", target=40, scores=(38, 39), ending="last_turn"), "roll 2")

    assert ranking(just_there, solutions()) == ["roll", "bank"]


def test_a_third_bust_in_a_row_makes_a_player_careful():
    def after(turns):
        busts = "; ".join(["roll 1 2 3 4 6 6; keep 1; roll 2 2 3 4 6"] * turns)
        game = play(start("10000", "zilch", target=3000, three_busts=1000), busts)
        return ranking(play(game, "roll 1 1 2 3 4 6; keep 1 1; roll 1 2 3 4; keep 1"), NO_TABLES)[0]

    assert (after(1), after(4)) == ("roll", "bank")


@pytest.mark.parametrize("solutions", [solved, NoSolutions])
def test_a_win_is_banked_even_when_the_next_throw_cannot_bust(solutions):
    game = play(start("10000", target=1000, nothing=500, chase=False), "roll 1 2 3 4 5 6")

    assert ranking(game, solutions())[0] == ranking(play(game, "keep 1 2 3 4 5 6"), solutions())[0] == "bank"


@pytest.mark.parametrize(
    "game",
    [
        start("pig", target=10_000, scores=(0, 9_000)),
        start("pig", target=10_000, scores=(9_000, -1_000_000, 0)),
        start("10000", target=1_000_000, scores=(0, 990_000)),
        start("10000", target=1_000_000, scores=(900_000, 0), one=101, ending="last_turn"),
    ],
)
def test_a_game_that_is_all_but_decided_is_still_played_for_points(game):
    record = played(game, lambda each: best_move(each, NO_TABLES), most_moves=60)

    banked = [
        after.outcome.points
        for _, _, after in record.steps()
        if after.outcome and after.outcome.kind == "bank"
    ]
    assert banked
    assert min(banked) >= (20 if game.rules.game == "pig" else 300)


@pytest.mark.parametrize(
    "game",
    [
        start("pig", "wipeout", target=10_000),
        start("pig", "two-dice", target=10_000, scores=(-1_000_000,)),
        start("10000", min_bank=100_000, one=1, five=0, scores=(0, 0, 0)),
        start("10000", opening=100_000, target=1, three_ones=100_000),
        start("10000", "basic", dice=5, one=0, five=0, opening=5000, scores=(0, 50), ending="full_round"),
    ],
)
def test_endless_games_still_get_finite_advice(game):
    for each, _, _ in at_random(game, most_moves=sample(12)).steps():
        assert all(0 <= choice.value < float("inf") for choice in advise(each, NO_TABLES).choices)


def test_a_finished_game_has_no_advice():
    with pytest.raises(IllegalMove, match="over"):
        advise(play(start("pig", target=5), "roll 6; bank"), NO_TABLES)


def test_threads_that_share_an_adviser_get_the_same_advice():
    games = [each for seed in range(6) for each, _, _ in at_random(start("pig", target=30), seed, 30).steps()]
    shared, own = NoSolutions(), NoSolutions()

    with ThreadPoolExecutor(4) as threads:
        together = list(threads.map(lambda game: advise(game, shared), games))

    assert together == [advise(game, own) for game in games]


def test_the_oldest_resolved_turns_make_way():
    memory = RecentTurns(most_bytes=100_000)
    turn = estimated_turn(start("pig"))
    for key in range(50):
        memory.keep(key, turn)

    assert [key for key in range(50) if memory.get(key)] == [48, 49]
