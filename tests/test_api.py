from pathlib import Path
from random import Random

import pytest

import dicehall


def test_every_public_name_exists_and_is_in_the_manual():
    manual = (Path(__file__).parent.parent / "docs" / "python.md").read_text()
    for name in dicehall.__all__:
        assert getattr(dicehall, name)
        assert f"`{name}" in manual


def test_a_game_takes_its_rules_from_a_file_and_then_from_keywords(tmp_path):
    (tmp_path / "ours.toml").write_text('game = "pig"\ntarget = 40\ndice = 2')
    game = dicehall.new_game("pig", tmp_path / "ours.toml", seats=3, target=30)
    assert (game.scores, game.to_throw, dicehall.view(game)["rules"]["target"]) == ((0, 0, 0), 2, 30)


def test_a_seeded_throw_repeats():
    game = dicehall.new_game("10000")
    assert (
        dicehall.throw(game, Random(1)) == dicehall.throw(game, Random(1)) != dicehall.throw(game, Random(2))
    )


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: dicehall.new_game("pig", taget=5),
        lambda: dicehall.new_game("pig", first=2),
        lambda: dicehall.new_game("crag").apply("roll 123").apply(dicehall.Box("zz")),
        lambda: dicehall.new_game("pig", seats=3, scores=[0, 0]),
        lambda: dicehall.solve(dicehall.new_game("pig", seats=3)),
        lambda: dicehall.simulate(dicehall.new_game("pig"), ["simple"], 1),
        lambda: dicehall.advise(dicehall.new_game("pig").apply(dicehall.Resign())),
    ],
)
def test_a_mistake_raises_a_refusal(mistake):
    with pytest.raises(dicehall.Refusal):
        mistake()


def test_faces_and_scores_are_whole_numbers_in_any_sequence():
    assert dicehall.Roll([1, 5]) == dicehall.Roll((1, 5))
    for mistake in (lambda: dicehall.Roll((3.0,)), lambda: dicehall.new_game(10000, scores=[1.5, 2])):
        with pytest.raises(TypeError, match="integer"):
            mistake()
