import pytest

from dicehall.advice import EmptyShelf
from dicehall.advice.forecast import ENDLESS, chances, expected_turns, head_start, lengths, loaded_chances
from dicehall.errors import BadInput
from dicehall.games import new_game
from dicehall.simulation import simulate
from tests.playing import start

SHELF = EmptyShelf()
NO_ONES = (0, 1, 1, 1, 1, 1)
MANY_ONES = (2, 1, 1, 1, 1, 1)


@pytest.mark.parametrize(
    "game",
    [
        start("pig"),
        start("pig", "two-dice", scores=(0, 0, 0), target=50, ending="full_round"),
        start("pig", scores=(0, 70), ending="last_turn"),
        start("10000", "zilch", target=4000),
        start("10000", "basic", scores=(0,), target=3000, opening=1000),
    ],
)
def test_a_game_takes_about_as_many_turns_as_forecast(game):
    played = simulate(game.rules, ["simple"] * len(game.scores), 150, seed=1, scores=game.scores, cores=1)

    assert expected_turns(game) == pytest.approx(played.mean_turns, rel=0.15)


def test_crag_is_thirteen_rounds_and_has_no_other_lengths():
    game = start("crag", scores=(0, 0, 0))

    assert (expected_turns(game), lengths(game.rules, 3)) == (39, [])


def test_wipeout_to_100_takes_about_a_hundred_turns():
    assert 90 < expected_turns(start("pig", wipeout=True)) < 110


@pytest.mark.parametrize(
    "game",
    [
        start("pig", wipeout=True, target=1000),
        start("pig", "two-dice", target=10_000),
        start("pig", scores=(-1_000_000,)),
        start("10000", opening=100_000),
        start("10000", "zilch", min_bank=2000, three_busts=10_000),
    ],
)
def test_a_game_that_would_hardly_end_is_forecast_as_huge(game):
    assert 10_000 < expected_turns(game) <= ENDLESS


def test_the_lengths_are_those_of_the_preset_whatever_target_is_set():
    rules = start("10000", "kingdom", target=10_000).rules

    offered = lengths(rules, 3)

    assert [length.set["target"] for length in offered] == [2000, 4000, 8000]
    assert [length.turns for length in offered] == [
        expected_turns(new_game(rules.changed(length.set), (0, 0, 0))) for length in offered
    ]
    assert offered[0].turns < offered[1].turns < offered[2].turns


@pytest.mark.parametrize("game", [start("pig"), start("pig", first=1), start("10000", "basic", target=3000)])
def test_a_head_start_goes_to_the_second_player_and_evens_the_game(game):
    first = game.standings.first

    scores = head_start(game, SHELF)

    assert scores[first] == 0 < scores[1 - first]
    assert chances(new_game(game.rules, scores, first), SHELF)[0] == pytest.approx(0.5, abs=0.01)


def test_only_two_seats_are_offered_a_head_start():
    assert head_start(start("crag"), SHELF) == (0, 0)
    assert head_start(start("pig", scores=(0, 0, 0)), SHELF) is None


@pytest.mark.parametrize("game", ["crag", "pig", "10000"])
def test_even_weights_change_nothing(game):
    game = start(game)

    assert loaded_chances(game, SHELF, [None, (3,) * 6]) == pytest.approx(chances(game, SHELF))


def test_more_ones_hurt_in_pig_and_help_in_dice_10000():
    assert loaded_chances(start("pig"), SHELF, [MANY_ONES, None])[0] < 0.2
    assert loaded_chances(start("10000"), SHELF, [MANY_ONES, None])[0] > 0.8


def test_a_die_that_cannot_bust_wins_wipeout_on_its_first_turn():
    game = start("pig", wipeout=True, scores=(0, 0, 0), target=1000)

    assert loaded_chances(game, SHELF, [None, NO_ONES, NO_ONES]) == pytest.approx((0, 1, 0), abs=0.01)


def test_nothing_but_sixes_loses_at_crag():
    assert loaded_chances(start("crag"), SHELF, [(0, 0, 0, 0, 0, 1), None])[0] < 0.01


@pytest.mark.parametrize("loads", [[None], [None, (1, 1)], [None, (0,) * 6], [None, (-1, 1, 1, 1, 1, 1)]])
def test_a_load_is_six_weights_for_each_seat(loads):
    with pytest.raises(BadInput, match="load"):
        loaded_chances(start("pig"), SHELF, loads)
